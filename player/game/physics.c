#include "player/game/physics.h"

#include "player/game/game.h"

#include <math.h>

static bool is_moving(const Game *game, const Object *object) {
    return (object->vx != 0 || object->vy != 0 || object->gravity != 0) &&
           object->ref != game->scene.pointer.dragged;
}

/* The mean of the old and new speeds makes a throw the same at any frame rate. */
void physics_advance(Game *game, Object *object, double seconds) {
    if (!is_moving(game, object))
        return;
    double gained = object->gravity * seconds;
    object->x = within_reach(object->x + object->vx * seconds);
    object->y = within_reach(object->y + (object->vy + gained / 2) * seconds);
    object->vy = within_reach(object->vy + gained);
}

static void push(Game *game, Body *body, bool sideways, double distance) {
    Point by = sideways ? (Point){distance, 0} : (Point){0, distance};
    Pose pose = pose_of(game, body->object);
    object_place_on_stage(game, body->object, (Point){pose.x + by.x, pose.y + by.y});
    Box box = body->box;
    body->box = (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static double *speed_of(const Body *body, bool sideways) {
    return sideways ? &body->object->vx : &body->object->vy;
}

/* A hop too low to see would go on for ever, so it is dropped. */
static double rebound(const Body *body, bool sideways, double closing) {
    double speed = closing * body->object->bounce;
    return !sideways && fabs(speed) < fabs(body->object->gravity) / 30 ? 0 : speed;
}

void physics_separate(Game *game, Body *first, Body *second) {
    Box a = first->box, b = second->box;
    bool first_moves = is_moving(game, first->object);
    bool second_moves = is_moving(game, second->object);
    if ((!first_moves && !second_moves) || !boxes_overlap(a, b))
        return;

    /* The shortest way out for the first. */
    double out_x = b.right - a.left < a.right - b.left ? b.right - a.left : b.left - a.right;
    double out_y = b.bottom - a.top < a.bottom - b.top ? b.bottom - a.top : b.top - a.bottom;
    bool sideways = fabs(out_x) < fabs(out_y);
    double movers = first_moves + second_moves, out = (sideways ? out_x : out_y) / movers;

    double first_speed = first_moves ? *speed_of(first, sideways) : 0;
    double second_speed = second_moves ? *speed_of(second, sideways) : 0;
    double shared = movers > 1 ? (first_speed + second_speed) / 2 : 0;
    double closing = (first_speed - second_speed) / movers;
    if (first_moves) {
        push(game, first, sideways, out);
        if (closing * out < 0)
            *speed_of(first, sideways) = shared - rebound(first, sideways, closing);
    }
    if (second_moves) {
        push(game, second, sideways, -out);
        if (closing * out < 0)
            *speed_of(second, sideways) = shared + rebound(second, sideways, closing);
    }
}
