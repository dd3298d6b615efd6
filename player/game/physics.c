#include "player/game/physics.h"

#include "player/game/game.h"

bool physics_moves(const Game *game, const Object *object) {
    return (object->vx != 0 || object->vy != 0 || object->gravity != 0 || object->mass > 0 ||
            object->force_x != 0 || object->force_y != 0 || object->walk) &&
           object->ref != game->scene.pointer.dragged;
}

static Point slowed(Point speed, double loss) {
    return point_sized(speed, fmax(0, point_length(speed) - loss));
}

static Point after_friction(const Object *object, Point speed, double seconds) {
    double loss = object->friction * seconds;
    if (object->gravity == 0)
        return slowed(speed, loss);
    if (object->footing.blocked & 1 << (object->gravity > 0 ? SIDE_DOWN : SIDE_UP))
        speed.x = slowed((Point){speed.x, 0}, loss).x;
    return speed;
}

/* What walks keeps up its own speed, so only `agility` limits it. */
void physics_accelerate(Object *object, double seconds) {
    double mass = physics_mass(object);
    Point speed = {object->vx + object->force_x / mass * seconds,
                   object->vy + (object->force_y / mass + object->gravity) * seconds};
    if (object->friction > 0 && !object->walk)
        speed = after_friction(object, speed, seconds);
    if (object->damping > 0 && !object->walk)
        speed = point_times(speed, 1 / (1 + object->damping * seconds));
    object->vx = within_reach(speed.x);
    object->vy = within_reach(speed.y);
}

void physics_fly(Object *object, double seconds) {
    physics_accelerate(object, seconds / 2);
    object->x = within_reach(object->x + object->vx * seconds);
    object->y = within_reach(object->y + object->vy * seconds);
    physics_accelerate(object, seconds / 2);
}
