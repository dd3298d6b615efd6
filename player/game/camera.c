#include "player/game/game.h"

#include "common/maths.h"
#include "player/game/easing.h"
#include "player/game/maps.h"

#include <math.h>

enum { EDGE_WIDTH = 48, EDGE_SPEED = 420 };

static Point keep_on_background(const Game *game, Point place) {
    const BackgroundAsset *backdrop = game->scene.assets.backdrop;
    Point extent = maps_extent(game);
    if (backdrop)
        extent = (Point){fmax(extent.x, backdrop->strips.background.width),
                         fmax(extent.y, backdrop->strips.background.height)};
    return (Point){double_clamp(place.x, 0, fmax(0, extent.x - game->title->stage_width)),
                   double_clamp(place.y, 0, fmax(0, extent.y - game->title->stage_height))};
}

static void put(Game *game, Point place) {
    Camera *camera = &game->scene.camera;
    camera->place = keep_on_background(game, place);
    camera->left = (int)lround(camera->place.x);
    camera->top = (int)lround(camera->place.y);
}

static void stop(Game *game) {
    Camera *camera = &game->scene.camera;
    timing_end(game, &camera->slide);
    camera->followed = 0;
    camera->coasting = (Point){0, 0};
}

CallOutcome camera_slide(Game *game, Point to, double seconds, Ticket ticket) {
    Camera *camera = &game->scene.camera;
    stop(game);
    if (!timing_start(game, &camera->slide, seconds, ticket)) {
        put(game, to);
        return CALL_DONE;
    }
    camera->slide_from = camera->place;
    camera->slide_to = keep_on_background(game, to);
    return CALL_SLEEP;
}

void camera_follow(Game *game, ObjectRef object) {
    stop(game);
    game->scene.camera.followed = object;
}

static void slide(Game *game, double seconds) {
    Camera *camera = &game->scene.camera;
    if (timing_advance(&camera->slide, seconds)) {
        put(game, camera->slide_to);
        stop(game);
        return;
    }
    double progress = easing_apply(EASE_SMOOTH, timing_fraction(&camera->slide));
    put(game, point_between(camera->slide_from, camera->slide_to, progress));
}

static void follow(Game *game, const Object *object, double seconds) {
    const Camera *camera = &game->scene.camera;
    Pose pose = pose_of(game, object);
    Point centred = {camera->left + pose.x - game->title->stage_width / 2.0,
                     camera->top + pose.y - game->title->stage_height / 2.0};
    put(game, point_between(camera->place, keep_on_background(game, centred),
                            1 - maths_exp(-6 * seconds)));
}

/* From -1 at one edge of the stage, through 0 away from both, to 1 at the other. */
static double edge_push(int place, int length) {
    return double_clamp(place - (length - 1 - EDGE_WIDTH), 0, EDGE_WIDTH) / EDGE_WIDTH -
           double_clamp(EDGE_WIDTH - place, 0, EDGE_WIDTH) / EDGE_WIDTH;
}

static void obey_pointer(Game *game, double seconds) {
    Camera *camera = &game->scene.camera;
    const Pointer *pointer = &game->scene.pointer;
    Point moved = {camera->coasting.x * seconds, camera->coasting.y * seconds};
    if (camera->by_drag && pointer->down && !pointer->dragged) {
        moved = (Point){-pointer->swept.x, -pointer->swept.y};
        Point speed = {moved.x / seconds, moved.y / seconds};
        camera->coasting = point_between(camera->coasting, speed, 1 - maths_exp(-20 * seconds));
    } else {
        camera->coasting =
            point_between(camera->coasting, (Point){0, 0}, 1 - maths_exp(-5 * seconds));
        if (camera->by_edge && pointer->known) {
            moved.x += edge_push(pointer->x, game->title->stage_width) * EDGE_SPEED * seconds;
            moved.y += edge_push(pointer->y, game->title->stage_height) * EDGE_SPEED * seconds;
        }
    }
    put(game, (Point){camera->place.x + moved.x, camera->place.y + moved.y});
}

void camera_advance(Game *game, double seconds) {
    Camera *camera = &game->scene.camera;
    const Object *followed = stage_object(game, camera->followed);
    if (camera->slide.ticket && !vm_is_sleeping(game->vm, camera->slide.ticket))
        stop(game);
    if (camera->slide.ticket)
        slide(game, seconds);
    else if (followed)
        follow(game, followed, seconds);
    else if (camera->by_drag || camera->by_edge)
        obey_pointer(game, seconds);
}
