#include "player/game/pose.h"

#include "common/maths.h"
#include "player/game/flourish.h"
#include "player/game/game.h"
#include "player/game/label.h"
#include "player/game/maps.h"

#include <math.h>

static Point turn(Point point, double degrees) {
    if (degrees == 0)
        return point;
    double sine = maths_sine(degrees), cosine = maths_cosine(degrees);
    return (Point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Point pose_to_stage(const Pose *pose, Point local) {
    Point scaled = {local.x * (pose->flip ? -pose->scale : pose->scale), local.y * pose->scale};
    Point turned = turn(scaled, pose->angle);
    return (Point){within_reach(pose->x + turned.x), within_reach(pose->y + turned.y)};
}

Point pose_from_stage(const Pose *pose, Point on_stage) {
    Point turned = turn((Point){on_stage.x - pose->x, on_stage.y - pose->y}, -pose->angle);
    return (Point){within_reach(turned.x / (pose->flip ? -pose->scale : pose->scale)),
                   within_reach(turned.y / pose->scale)};
}

/* The view moves by whole pixels, so that objects never shimmer against the background. */
static Point view_offset(const Game *game, double parallax) {
    const Camera *camera = &game->scene.camera;
    return (Point){camera->left * parallax, camera->top * parallax};
}

static Pose find_pose(const Game *game, const Object *object, bool as_shown) {
    Pose pose = {.z = object->z,
                 .scale = object->scale,
                 .angle = object->angle,
                 .alpha = object->alpha,
                 .flip = object->flip,
                 .visible = object->visible,
                 .held = object->ref == game->scene.pointer.dragged};
    if (as_shown && object->flourish.kind != FLOURISH_NONE)
        pose.scale *= flourish_scale(&object->flourish);
    if (!object->parent) {
        Point view = view_offset(game, as_shown ? object->parallax : object->parallax - 1);
        pose.x = within_reach(object->x - view.x);
        pose.y = within_reach(object->y - view.y);
        return pose;
    }

    Pose parent = find_pose(game, object->parent, as_shown);
    Point place = pose_to_stage(&parent, (Point){object->x, object->y});
    return (Pose){.x = place.x,
                  .y = place.y,
                  .z = parent.z + pose.z,
                  .scale = within_reach(parent.scale * pose.scale),
                  .angle = parent.angle + (parent.flip ? -pose.angle : pose.angle),
                  .alpha = parent.alpha * pose.alpha,
                  .flip = parent.flip != pose.flip,
                  .visible = parent.visible && pose.visible,
                  .held = parent.held || pose.held};
}

Pose pose_of(const Game *game, const Object *object) {
    return find_pose(game, object, true);
}

Pose pose_in_world(const Game *game, const Object *object) {
    return find_pose(game, object, false);
}

void object_shift(const Game *game, Object *object, Point by) {
    if (object->parent) {
        Pose parent = pose_in_world(game, object->parent);
        by = pose_from_stage(&parent, point_plus(pose_place(parent), by));
    }
    object->x = within_reach(object->x + by.x);
    object->y = within_reach(object->y + by.y);
}

void object_place_on_stage(const Game *game, Object *object, Point on_stage) {
    Point view = view_offset(game, object->parallax);
    Point place = {within_reach(on_stage.x + view.x), within_reach(on_stage.y + view.y)};
    if (object->parent) {
        Pose parent = pose_of(game, object->parent);
        place = pose_from_stage(&parent, on_stage);
    }
    object->x = place.x;
    object->y = place.y;
}

bool object_has_box(const Object *object) {
    return object->width >= 0 || object->height >= 0;
}

static Point natural_size(Game *game, Object *object) {
    if (object->map) {
        const TileMap *tiles = &object->map->tiles;
        return (Point){tiles->columns * tiles->size, tiles->rows * tiles->size};
    }
    if (object->playback.showing) {
        const Sprite *sprite = &object->playback.showing->sprite;
        return (Point){sprite->width, sprite->height};
    }
    Cel *text = label_cel(game, object);
    return text ? (Point){cel_image(text)->width, cel_image(text)->height} : (Point){0, 0};
}

Point object_size(Game *game, Object *object) {
    if (object->width >= 0 && object->height >= 0)
        return (Point){object->width, object->height};
    Point natural = natural_size(game, object);
    return (Point){object->width < 0 ? natural.x : object->width,
                   object->height < 0 ? natural.y : object->height};
}

static Box local_box(Game *game, Object *object) {
    if (object_has_box(object) || !object->playback.showing) {
        Point size = object_size(game, object);
        return (Box){-size.x / 2, -size.y / 2, size.x / 2, size.y / 2};
    }
    const Sprite *sprite = &object->playback.showing->sprite;
    double left = sprite->bounds.x - sprite->width / 2.0;
    double top = sprite->bounds.y - sprite->height / 2.0;
    return (Box){left, top, left + sprite->bounds.width, top + sprite->bounds.height};
}

Box object_bounds(Game *game, Object *object, const Pose *pose) {
    if (object->map) {
        TileGrid grid = map_grid(object, pose);
        return tile_grid_box(&grid);
    }
    Box local = local_box(game, object);
    Point centre = pose_to_stage(
        pose, (Point){(local.left + local.right) / 2, (local.top + local.bottom) / 2});
    Point across = turn((Point){(local.right - local.left) / 2 * pose->scale, 0}, pose->angle);
    Point down = turn((Point){0, (local.bottom - local.top) / 2 * pose->scale}, pose->angle);
    double half_width = within_reach(fabs(across.x) + fabs(down.x));
    double half_height = within_reach(fabs(across.y) + fabs(down.y));
    return (Box){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                 centre.y + half_height};
}
