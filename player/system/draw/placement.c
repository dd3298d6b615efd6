#include "player/system/draw/placement.h"

#include "player/system/draw/sine.h"

/* Together these keep every fixed-point sum within 63 bits. */
enum { FURTHEST = 1 << 20, LARGEST_SCALE = 1 << 10 };

static bool within_reach(float value) {
    return fabsf(value) <= FURTHEST; /* false for not-a-number too */
}

static int round_down(double value) {
    int whole = (int)value;
    return whole - (whole > value);
}

static int sharp_edge(float place, float pivot, int size, bool mirrored) {
    return round_down((double)place - (mirrored ? (double)size - pivot : pivot) + 0.5);
}

static Placement place_sharply(const Drawing *drawing) {
    const Image *image = &drawing->cel->image;
    bool mirror_x = drawing->scale_x < 0, mirror_y = drawing->scale_y < 0;
    Rect bounds = {sharp_edge(drawing->x, drawing->pivot_x, image->width, mirror_x),
                   sharp_edge(drawing->y, drawing->pivot_y, image->height, mirror_y), image->width,
                   image->height};
    return (Placement){.bounds = bounds, .sharp = true, .mirror_x = mirror_x, .mirror_y = mirror_y};
}

static CelPoint fixed_point(double x, double y) {
    return (CelPoint){(int64_t)floor(x * PLACEMENT_ONE + 0.5),
                      (int64_t)floor(y * PLACEMENT_ONE + 0.5)};
}

static int clamped_edge(double value) {
    return round_down(double_clamp(value, -FURTHEST, FURTHEST));
}

static Rect bounds_around(double x, double y, double reach_x, double reach_y) {
    int left = clamped_edge(x - reach_x), top = clamped_edge(y - reach_y);
    return (Rect){left, top, clamped_edge(x + reach_x + 1) - left,
                  clamped_edge(y + reach_y + 1) - top};
}

static Placement place_smoothly(const Drawing *drawing, double turns) {
    const Image *image = &drawing->cel->image;
    double scale_x = double_clamp(drawing->scale_x, -LARGEST_SCALE, LARGEST_SCALE);
    double scale_y = double_clamp(drawing->scale_y, -LARGEST_SCALE, LARGEST_SCALE);
    double sine = sine_of_turns(turns), cosine = cosine_of_turns(turns);

    /* Filtering spreads the cel by half of one of its pixels on every side. */
    double half_width = fabs(scale_x) * (image->width + 1) / 2;
    double half_height = fabs(scale_y) * (image->height + 1) / 2;
    double middle_x = (image->width / 2.0 - drawing->pivot_x) * scale_x;
    double middle_y = (image->height / 2.0 - drawing->pivot_y) * scale_y;
    Placement placement = {.bounds =
                               bounds_around(drawing->x + middle_x * cosine - middle_y * sine,
                                             drawing->y + middle_x * sine + middle_y * cosine,
                                             half_width * fabs(cosine) + half_height * fabs(sine),
                                             half_width * fabs(sine) + half_height * fabs(cosine))};

    double x = 0.5 - drawing->x, y = 0.5 - drawing->y;
    placement.origin = fixed_point(drawing->pivot_x - 0.5 + (x * cosine + y * sine) / scale_x,
                                   drawing->pivot_y - 0.5 + (y * cosine - x * sine) / scale_y);
    placement.right = fixed_point(cosine / scale_x, -sine / scale_y);
    placement.down = fixed_point(sine / scale_x, cosine / scale_y);
    return placement;
}

Placement placement_of(const Drawing *drawing) {
    if (!drawing->cel || !within_reach(drawing->x) || !within_reach(drawing->y) ||
        !within_reach(drawing->pivot_x) || !within_reach(drawing->pivot_y))
        return (Placement){0};
    double degrees = 0;
    if (drawing->angle != 0 && isfinite(drawing->angle))
        degrees = fmodf(drawing->angle, 360);
    float size_x = fabsf(drawing->scale_x), size_y = fabsf(drawing->scale_y);
    if (degrees == 0 && size_x == 1 && size_y == 1)
        return place_sharply(drawing);
    bool shows = size_x * LARGEST_SCALE >= 1 && size_y * LARGEST_SCALE >= 1 &&
                 drawing->cel->image.width > 0 && drawing->cel->image.height > 0;
    return shows ? place_smoothly(drawing, degrees / 360) : (Placement){0};
}

Drawing drawing_plain(const Cel *cel, int x, int y) {
    return (Drawing){.cel = cel,
                     .x = (float)x,
                     .y = (float)y,
                     .scale_x = 1,
                     .scale_y = 1,
                     .tint = TINT_NONE,
                     .opacity = 255};
}

Rect drawing_bounds(const Drawing *drawing) {
    return placement_of(drawing).bounds;
}

int drawing_alpha_at(const Drawing *drawing, int x, int y) {
    Placement placement = placement_of(drawing);
    if (!rect_contains(placement.bounds, x, y))
        return 0;
    const Image *image = &drawing->cel->image;
    Rect source = placement_source(&placement, (Rect){x, y, 1, 1});
    int64_t column = source.x, row = source.y;
    if (!placement.sharp) {
        CelPoint point = placement_point(&placement, x, y);
        column = (point.x + PLACEMENT_ONE / 2) >> PLACEMENT_BITS;
        row = (point.y + PLACEMENT_ONE / 2) >> PLACEMENT_BITS;
    }
    if (column < 0 || row < 0 || column >= image->width || row >= image->height)
        return 0;
    return image->alpha ? image->alpha[row * image->stride + column] : ALPHA_OPAQUE;
}
