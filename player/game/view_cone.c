#include "player/game/view_cone.h"

#include "player/game/game.h"
#include "player/game/senses.h"

#include <string.h>

enum { MOST_RAYS = 241, SIZE_STEP = 32, FAR_ALPHA = 16 };
#define DEGREES_A_RAY (360.0 / (MOST_RAYS - 1))

/* In pixels from the eye, which is the first corner. */
typedef struct {
    Point corners[MOST_RAYS + 1];
    int count;
    Rect area; /* the part that is on the stage */
    double range;
    Colour colour;
} Outline;

struct ViewCone {
    Cel *cel;
    Outline drawn;
};

void view_cone_free(ViewCone *cone) {
    if (cone)
        cel_free(cone->cel);
    free(cone);
}

static void trace(Game *game, const Object *object, Rect stage, Outline *outline) {
    Pose pose = pose_in_world(game, object);
    int gaps = int_max(1, (int)ceil(object->view_angle / DEGREES_A_RAY));
    Box bounds = {0};
    outline->count = gaps + 2;
    outline->corners[0] = (Point){0, 0};
    for (int i = 0; i <= gaps; i++) {
        Point by = point_heading(object->facing + object->view_angle * ((double)i / gaps - 0.5),
                                 outline->range);
        by = point_times(by, senses_clear_part(game, TILES_OPAQUE, pose_place(pose), by));
        outline->corners[i + 1] = by;
        bounds = (Box){fmin(bounds.left, by.x), fmin(bounds.top, by.y), fmax(bounds.right, by.x),
                       fmax(bounds.bottom, by.y)};
    }
    Rect area = {(int)floor(bounds.left), (int)floor(bounds.top),
                 (int)(bounds.right - bounds.left) + 2, (int)(bounds.bottom - bounds.top) + 2};
    outline->area = rect_intersection(area, stage);
}

/* Leaves a 1 in the alpha plane wherever a row passes into or out of the outline. */
static void mark_crossings(Image *image, Rect area, Point from, Point to) {
    double top = fmin(from.y, to.y) - area.y, bottom = fmax(from.y, to.y) - area.y;
    int last = int_min(area.height, (int)ceil(bottom - 0.5));
    for (int y = int_max(0, (int)ceil(top - 0.5)); y < last; y++) {
        double x = from.x + (to.x - from.x) * (area.y + y + 0.5 - from.y) / (to.y - from.y);
        int column = (int)fmax(0, ceil(x - area.x - 0.5));
        if (column < area.width)
            image->alpha[y * image->stride + column] ^= 1;
    }
}

static void paint(Image *image, const Outline *outline) {
    Rect area = outline->area;
    memset(image->alpha, 0, (size_t)image->stride * (size_t)image->height);
    for (int i = 0; i < outline->count; i++)
        mark_crossings(image, area, outline->corners[i],
                       outline->corners[(i + 1) % outline->count]);
    float fading = (float)((ALPHA_OPAQUE - FAR_ALPHA) / (outline->range * outline->range));
    for (int y = 0; y < area.height; y++) {
        uint8_t *alpha = image->alpha + (ptrdiff_t)y * image->stride;
        Colour *colour = image->colour + (ptrdiff_t)y * image->stride;
        float down = (float)(area.y + y);
        for (int x = 0, inside = 0; x < area.width; x++) {
            float across = (float)(area.x + x), faded = (across * across + down * down) * fading;
            inside ^= alpha[x];
            alpha[x] = inside ? (uint8_t)(ALPHA_OPAQUE - (int)fminf(faded, ALPHA_OPAQUE)) : 0;
            colour[x] = outline->colour;
        }
    }
}

static bool is_drawn(const ViewCone *cone, const Outline *outline) {
    const Outline *drawn = &cone->drawn;
    bool same = cone->cel && drawn->count == outline->count && drawn->range == outline->range &&
                drawn->colour == outline->colour &&
                memcmp(&drawn->area, &outline->area, sizeof(Rect)) == 0;
    for (int i = 0; same && i < outline->count; i++)
        same = point_length(point_minus(drawn->corners[i], outline->corners[i])) < 1e-6;
    return same;
}

static int rounded_up(int side) {
    return int_min((side + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP, CEL_MAX_SIDE);
}

static bool redraw(Object *object, const Outline *outline, Error *error) {
    if (!object->cone && !(object->cone = calloc(1, sizeof(ViewCone))))
        return error_no_memory(error);
    ViewCone *cone = object->cone;
    if (is_drawn(cone, outline))
        return true;
    Rect size = {0, 0, rounded_up(outline->area.width), rounded_up(outline->area.height)};
    if (!cone->cel || cel_bounds(cone->cel).width != size.width ||
        cel_bounds(cone->cel).height != size.height) {
        cel_free(cone->cel);
        if (!(cone->cel = cel_create(size.width, size.height, true, error)))
            return false;
    }
    paint(cel_image(cone->cel), outline);
    cone->drawn = *outline;
    return cel_commit(cone->cel, error);
}

void view_cone_draw(Game *game, Object *object) {
    enum { LONGEST_RANGE = 20000 };
    int width = game->title->stage_width, height = game->title->stage_height;
    Point eye = {floor(object->pose.x + 0.5), floor(object->pose.y + 0.5)};
    double endless = point_length(eye) + maths_length(width, height);
    Outline outline;
    outline.range =
        double_clamp(object->view_range > 0 ? object->view_range : endless, 1, LONGEST_RANGE);
    outline.colour = colour_from_number((uint32_t)object->view_tint);
    if (!boxes_overlap(box_grown(box_of_point(eye), outline.range, outline.range),
                       (Box){0, 0, width, height}) ||
        !senses_list_screens(game, object, NULL))
        return;
    trace(game, object, (Rect){-(int)eye.x, -(int)eye.y, width, height}, &outline);
    if (rect_is_empty(outline.area))
        return;
    Error error;
    if (!redraw(object, &outline, &error)) {
        game_fail(game, &error);
        return;
    }
    Drawing drawing =
        drawing_plain(object->cone->cel, (int)eye.x + outline.area.x, (int)eye.y + outline.area.y);
    drawing.opacity = (uint8_t)(object->view_alpha * object->pose.alpha * 255 + 0.5);
    compositor_draw(game->compositor, &drawing);
}
