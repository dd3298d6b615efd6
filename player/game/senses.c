#include "player/game/senses.h"

#include "player/game/game.h"
#include "player/game/maps.h"

/* Never wholly in one ear, which is unpleasant in headphones. */
#define WIDEST_PAN 0.8

enum { WORK_A_SCREEN = 50 };

static bool is_screen(const Object *object, const Object *one, const Object *other) {
    return object->map ||
           (object->opaque && !objects_are_kin(object, one) && !objects_are_kin(object, other));
}

bool senses_list_screens(Game *game, const Object *one, const Object *other) {
    Scene *scene = &game->scene;
    scene->screens.count = 0;
    stage_spend(game, 2);
    for (size_t i = 0; i < scene->stage.objects.count; i++) {
        Object *object = scene->stage.objects.items[i];
        if (object->destroyed || !is_screen(object, one, other))
            continue;
        Pose pose = pose_in_world(game, object);
        Body screen = {.box = object_bounds(game, object, &pose)};
        if (object->map)
            screen.grid = map_grid(object, &pose);
        if (pose.visible && !ARRAY_PUSH(&scene->screens, screen)) {
            game_fail_no_memory(game);
            return false;
        }
    }
    return true;
}

double senses_clear_part(const Game *game, unsigned kinds, Point from, Point by) {
    const Screens *screens = &game->scene.screens;
    Box eye = box_of_point(from);
    Impact impact = NO_IMPACT;
    vm_spend(game->vm, screens->count * WORK_A_SCREEN);
    for (size_t i = 0; i < screens->count; i++) {
        if (screens->items[i].grid.map)
            tile_grid_sweep(&screens->items[i].grid, kinds, eye, by, &impact);
        else
            sweep_box(eye, by, screens->items[i].box, false, &impact);
    }
    return impact.time;
}

static bool is_in_cone(const Object *watcher, Point by) {
    double distance = point_length(by);
    if (watcher->view_range > 0 && distance > watcher->view_range)
        return false;
    return watcher->view_angle >= 360 || point_dot(by, point_heading(watcher->facing, 1)) >=
                                             distance * maths_cosine(watcher->view_angle / 2);
}

bool senses_sees(Game *game, const Object *watcher, Object *other) {
    static const Point spots[] = {{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    Pose eye = pose_in_world(game, watcher), pose = pose_in_world(game, other);
    Box box = object_bounds(game, other, &pose);
    bool listed = false;
    for (size_t i = 0; pose.visible && i < COUNT_OF(spots); i++) {
        Point offset = {spots[i].x * (box.right - box.left) / 4,
                        spots[i].y * (box.bottom - box.top) / 4};
        Point by = point_minus(point_plus(box_centre(box), offset), pose_place(eye));
        if (!is_in_cone(watcher, by))
            continue;
        listed = listed || senses_list_screens(game, watcher, other);
        if (senses_clear_part(game, TILES_OPAQUE, pose_place(eye), by) == 1)
            return true;
    }
    return false;
}

void senses_make_noise(Game *game, const Object *source, double range) {
    const Stage *stage = &game->scene.stage;
    Pose from = pose_in_world(game, source);
    stage_spend(game, 4);
    for (size_t i = 0; i < stage->objects.count; i++) {
        const Object *listener = stage->objects.items[i];
        if (listener == source || listener->destroyed || listener->hearing == 0 ||
            !vm_handles(game->vm, listener->ref, EVENT_HEAR))
            continue;
        Pose ear = pose_in_world(game, listener);
        Point by = point_minus(pose_place(ear), pose_place(from));
        double distance = point_length(by), reach = range * listener->hearing;
        if (distance <= reach / 2 ||
            (distance <= reach && senses_list_screens(game, source, listener) &&
             senses_clear_part(game, 1 << TILE_WALL, pose_place(from), by) == 1))
            vm_raise(game->vm, listener->ref, EVENT_HEAR, value_object(source->ref));
    }
}

Earful senses_earful(const Game *game, const Object *source) {
    Point half = {game->title->stage_width / 2.0, game->title->stage_height / 2.0};
    const Object *listener = stage_object(game, game->scene.listener);
    Pose from = pose_of(game, source);
    Pose ear = listener ? pose_of(game, listener) : (Pose){.x = half.x, .y = half.y};
    Point by = point_minus(pose_place(from), pose_place(ear));
    double outside = maths_length(fmax(0, fabs(by.x) - half.x), fmax(0, fabs(by.y) - half.y));
    double nearness = fmax(0, 1 - outside / game->title->stage_width);
    return (Earful){nearness * nearness, double_clamp(by.x / half.x, -1, 1) * WIDEST_PAN};
}
