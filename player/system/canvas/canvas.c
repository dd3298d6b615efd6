#include "player/system/canvas/sheet.h"

#include "player/system/draw/paint.h"

#include <math.h>
#include <string.h>

static size_t plane_size(const Image *image) {
    return (size_t)image->stride * (size_t)image->height;
}

static Rect all_of(const Canvas *canvas) {
    return (Rect){0, 0, canvas->image.width, canvas->image.height};
}

Canvas *canvas_create(int width, int height, Error *error) {
    if (width < 1 || height < 1 || width > CANVAS_MAX_SIDE || height > CANVAS_MAX_SIDE) {
        error_format(error, "a canvas cannot be %d by %d pixels: each side must be 1 to %d", width,
                     height, CANVAS_MAX_SIDE);
        return NULL;
    }
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (canvas && (canvas->cel = cel_create(width, height, true, error))) {
        canvas->image = *cel_image(canvas->cel);
        canvas->changed = all_of(canvas);
        canvas->marks = calloc(plane_size(&canvas->image), 1);
    }
    if (canvas && canvas->marks)
        return canvas;
    canvas_free(canvas);
    error_no_memory(error);
    return NULL;
}

void canvas_free(Canvas *canvas) {
    if (!canvas)
        return;
    cel_free(canvas->cel);
    free(canvas->marks);
    free(canvas);
}

const Image *canvas_image(const Canvas *canvas) {
    return &canvas->image;
}

const Cel *canvas_cel(Canvas *canvas, Error *error) {
    if (!cel_commit_area(canvas->cel, canvas->changed, error))
        return NULL;
    canvas->changed = (Rect){0};
    return canvas->cel;
}

void canvas_clear_marks(Canvas *canvas) {
    Rect area = canvas->marked;
    for (int y = area.y; y < area.y + area.height; y++)
        memset(canvas->marks + y * canvas->image.stride + area.x, 0, (size_t)area.width);
    canvas->marked = (Rect){0};
}

void canvas_clear(Canvas *canvas) {
    canvas_clear_marks(canvas);
    memset(canvas->image.colour, 0, plane_size(&canvas->image) * sizeof(Colour));
    memset(canvas->image.alpha, 0, plane_size(&canvas->image));
    canvas->changed = all_of(canvas);
}

typedef struct {
    double x, y, run, rise;
} Segment;

static double distance_from(Segment segment, double x, double y) {
    double length_squared = segment.run * segment.run + segment.rise * segment.rise;
    x -= segment.x;
    y -= segment.y;
    double along = length_squared > 0 ? (x * segment.run + y * segment.rise) / length_squared : 0;
    along = double_clamp(along, 0, 1);
    x -= along * segment.run;
    y -= along * segment.rise;
    return sqrt(x * x + y * y);
}

/* Adds only what the stroke has not already put on this pixel. */
static void cover(Canvas *canvas, int at, Paint paint, int coverage) {
    int before = canvas->marks[at];
    if (coverage <= before)
        return;
    canvas->marks[at] = (uint8_t)coverage;
    paint_shift(&canvas->image, at, paint_at(&canvas->image, at), paint,
                (coverage - before) * 255 / (255 - before));
}

static double within_reach(double place) {
    return double_clamp(place, -4 * CANVAS_MAX_SIDE, 4 * CANVAS_MAX_SIDE);
}

Rect canvas_stroke(Canvas *canvas, Brush brush, double from_x, double from_y, double to_x,
                   double to_y) {
    if (from_x != canvas->end_x || from_y != canvas->end_y ||
        brush.colour != canvas->brush.colour || brush.erases != canvas->brush.erases)
        canvas_clear_marks(canvas);
    canvas->brush = brush;
    canvas->end_x = to_x;
    canvas->end_y = to_y;
    Segment line = {.x = within_reach(from_x), .y = within_reach(from_y)};
    line.run = within_reach(to_x) - line.x;
    line.rise = within_reach(to_y) - line.y;
    double reach = double_clamp(brush.width, 1, CANVAS_MAX_SIDE) / 2 + 0.5;
    Rect area = {(int)(line.x + fmin(line.run, 0) - reach) - 1,
                 (int)(line.y + fmin(line.rise, 0) - reach) - 1,
                 (int)(fabs(line.run) + 2 * reach) + 3, (int)(fabs(line.rise) + 2 * reach) + 3};
    area = rect_intersection(area, all_of(canvas));
    if (rect_is_empty(area))
        return area;
    Paint paint = paint_of(brush.colour, brush.erases ? 0 : ALPHA_OPAQUE);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            double inside = reach - distance_from(line, x + 0.5, y + 0.5);
            if (inside > 0)
                cover(canvas, y * canvas->image.stride + x, paint, (int)(fmin(inside, 1) * 255));
            else
                x += (int)-inside; /* nothing nearer than that can be inside */
        }
    canvas->marked = rect_union(canvas->marked, area);
    canvas->changed = rect_union(canvas->changed, area);
    return area;
}

/* The compositor draws only on what is solid. On black it gives a drawing's colours times their
 * alpha, and what white adds to that is how much shows through. */
bool canvas_stamp(Canvas *canvas, const Drawing *drawing, Error *error) {
    Placement placement = placement_of(drawing);
    Rect area = rect_intersection(placement.bounds, all_of(canvas));
    if (rect_is_empty(area))
        return true;
    Image both;
    if (!image_create(&both, area.width, 2 * area.height, false, error))
        return false;
    Painter painter = {&both, draw_path_fastest()};
    for (int half = 0; half < 2; half++) {
        Rect place = {0, half * area.height, area.width, area.height};
        Placement moved = placement_moved(placement, -area.x, place.y - area.y);
        paint_fill(&painter, half ? 0x7FFF : 0, 255, place);
        paint_drawing(&painter, drawing, &moved, place);
    }
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            Colour on_black = both.colour[y * both.stride + x];
            int through = (both.colour[(area.height + y) * both.stride + x] & 31) - (on_black & 31);
            int at = (area.y + y) * canvas->image.stride + area.x + x;
            Paint under = paint_at(&canvas->image, at), result = paint_of(on_black, ALPHA_OPAQUE);
            result.parts[PAINT_ALPHA] -= 31 * through;
            for (int i = 0; i < 4; i++)
                result.parts[i] += under.parts[i] * through / 31;
            if (through < 31)
                paint_shift(&canvas->image, at, under, result, 255);
        }
    image_free(&both);
    canvas_clear_marks(canvas);
    canvas->changed = rect_union(canvas->changed, area);
    return true;
}
