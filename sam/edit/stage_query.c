/* Where things are in a stage view, and what is under the mouse. */
#include "sam/edit/stage_view_state.h"

#include "player/game/fields.h"
#include "player/game/maps.h"
#include "player/game/render.h"

#include <math.h>

enum { MARKER_REACH = 12, LEAST_ALPHA = 8 };

static Pose world_pose(const StageView *view, const Object *object) {
    Pose pose = object->pose;
    pose.x += view->game->scene.camera.left;
    pose.y += view->game->scene.camera.top;
    return pose;
}

Point stage_view_world_size(const StageView *view) {
    const Scene *scene = &view->game->scene;
    const BackgroundAsset *backdrop = scene->assets.backdrop;
    Point size = {0, 0};
    if (backdrop)
        size = (Point){backdrop->strips.background.width, backdrop->strips.background.height};
    for (size_t i = 0; i < scene->stage.objects.count; i++) {
        const Object *object = object_at(view, i);
        if (!object->map || object->parent || view->truths[i].parallax != 1)
            continue;
        Box box = stage_view_box(view, i);
        size = (Point){fmax(size.x, box.right), fmax(size.y, box.bottom)};
    }
    return size;
}

bool stage_view_grid(const StageView *view, size_t index, TileGrid *grid) {
    const Object *object = object_at(view, index);
    Pose pose = world_pose(view, object);
    if (object->map)
        *grid = map_grid(object, &pose);
    return object->map != NULL;
}

bool stage_view_draws_tile(const StageView *view, size_t object, int tile) {
    return object_at(view, object)->map->animations[tile - 1] != NULL;
}

Point stage_view_centre(const StageView *view, size_t object) {
    Pose pose = world_pose(view, object_at(view, object));
    return (Point){pose.x, pose.y};
}

static Box box_of(const StageView *view, Object *object) {
    Pose pose = world_pose(view, object);
    if (object->layer) {
        const Background *picture = &object->layer->strips.background;
        return (Box){pose.x, pose.y, pose.x + picture->width, pose.y + picture->height};
    }
    Box box = object_bounds(view->game, object, &pose);
    if (box.right - box.left < 1 || box.bottom - box.top < 1)
        box = box_grown(box, MARKER_REACH, MARKER_REACH);
    return box;
}

Box stage_view_box(const StageView *view, size_t object) {
    return box_of(view, object_at(view, object));
}

bool stage_view_is_blank(const StageView *view, size_t index) {
    const Object *object = object_at(view, index);
    return !object->sprite && !object->layer && !object->map && !object->label.text &&
           !object->texture;
}

static bool is_painted_at(const StageView *view, Object *object, Point place) {
    const Camera *camera = &view->game->scene.camera;
    Drawing drawing;
    TileGrid grid;
    if (stage_view_grid(view, object->serial, &grid))
        return tile_map_tile(grid.map, tile_grid_cell_at(&grid, place)) != NULL;
    return object->label.text ||
           (render_sprite_drawing(view->game, object, &drawing) &&
            drawing_alpha_at(&drawing, (int)floor(place.x) - camera->left,
                             (int)floor(place.y) - camera->top) >= LEAST_ALPHA);
}

/* Paint wins, then the smallest box, so that a hot spot hides nothing. A layer would cover all, and
 * is picked from the list of objects instead; a map is picked only by its tiles. */
static int pick_among(const StageView *view, Point place, bool visible) {
    const Stage *stage = &view->game->scene.stage;
    int best = -1;
    double least_area = INFINITY;
    for (size_t i = stage->painted.count; i-- > 0;) {
        Object *object = stage->painted.items[i];
        Box box = box_of(view, object);
        if (object->layer || view->truths[object->serial].visible != visible ||
            !boxes_overlap(box, (Box){place.x, place.y, place.x, place.y}))
            continue;
        double area = (box.right - box.left) * (box.bottom - box.top);
        if (is_painted_at(view, object, place))
            return best >= 0 && least_area < area && stage_view_is_blank(view, (size_t)best)
                       ? best
                       : (int)object->serial;
        if (area < least_area && !object->map) {
            least_area = area;
            best = (int)object->serial;
        }
    }
    return best;
}

int stage_view_pick(const StageView *view, Point place) {
    int shown = pick_among(view, place, true), hidden = pick_among(view, place, false);
    return hidden < 0 || (shown >= 0 && is_painted_at(view, object_at(view, (size_t)shown), place))
               ? shown
               : hidden;
}

Value stage_view_field(const StageView *view, size_t object, FieldId field) {
    const Truth *truth = &view->truths[object];
    Value value = field_get(view->game, object_at(view, object), field);
    switch (field) {
    case FIELD_X: return value_number(value.number - truth->shift.x);
    case FIELD_Y: return value_number(value.number - truth->shift.y);
    case FIELD_PARALLAX: return value_number(truth->parallax);
    case FIELD_ALPHA: return value_number(truth->alpha);
    case FIELD_VISIBLE: return value_boolean(truth->visible);
    default: return value;
    }
}

static Pose space_of(const StageView *view, size_t index) {
    const Object *parent = object_at(view, index)->parent;
    Point shift = view->truths[index].shift;
    return parent ? world_pose(view, parent) : (Pose){.x = shift.x, .y = shift.y, .scale = 1};
}

Point stage_view_to_world(const StageView *view, size_t object, Point own) {
    Pose space = space_of(view, object);
    return pose_to_stage(&space, own);
}

Point stage_view_from_world(const StageView *view, size_t object, Point place) {
    Pose space = space_of(view, object);
    return pose_from_stage(&space, place);
}

double stage_view_scale(const StageView *view, size_t object) {
    return object_at(view, object)->pose.scale;
}
