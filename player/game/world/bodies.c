/* Bodies move one at a time, each swept against the rest where they then are, so no move ever
 * makes an overlap. One that is in the way and has yet to move goes first, which lets a queue or a
 * pushed crate move as one. */
#include "player/game/world/bodies.h"

#include "player/game/world/neighbours.h"

enum { MOST_IMPACTS = 6, LONGEST_CHAIN = 32 };

typedef struct {
    Impact impact;
    Body *other; /* NULL when the way is clear */
} Stop;

bool body_is_met(const Body *obstacle, Box box, Point by, Impact *first) {
    if (obstacle->grid.map)
        return tile_grid_sweep(&obstacle->grid, TILES_FOR_BODIES, box, by, first);
    return (obstacle->is_wall ? sweep_wall : sweep_box)(box, by, obstacle->box, obstacle->one_way,
                                                        first);
}

static bool is_stopped_by(const Body *body, const Body *other) {
    return !other->ghost && (other->is_wall || (!body->ghost && !body->one_way));
}

static Stop find_stop(const Bodies *bodies, const Body *body, Point by, const Body *ignored) {
    Stop stop = {NO_IMPACT, NULL};
    for (uint32_t i = 0; i < body->neighbour_count; i++) {
        Body *other = neighbour_of(bodies, body, i);
        if (other != ignored && is_stopped_by(body, other) &&
            body_is_met(other, body->box, by, &stop.impact))
            stop.other = other;
    }
    if (box_contains(bodies->reaches.items[body - bodies->all.items], box_swept(body->box, by)))
        return stop;
    for (size_t i = 0; i < bodies->walls.count; i++) {
        Body *wall = &bodies->all.items[bodies->walls.items[i]];
        if (wall != ignored && !bodies_are_kin(bodies, body, wall) &&
            body_is_met(wall, body->box, by, &stop.impact))
            stop.other = wall;
    }
    return stop;
}

/* Goes as far as the stop allows, and notes what it passes through and what it ends against. */
static void go(Bodies *bodies, Body *body, Point by, Stop stop) {
    by = point_times(by, stop.impact.time);
    for (uint32_t i = 0; i < body->neighbour_count; i++) {
        const Body *other = neighbour_of(bodies, body, i);
        if (!other->grid.map && !is_stopped_by(body, other) &&
            sweep_box(body->box, by, other->box, false, &NO_IMPACT))
            meetings_note(bodies, body, other, 0);
    }
    body->box = box_moved(body->box, by);
    if (stop.other)
        meetings_note(bodies, body, stop.other, stop.impact.side);
}

static void nudge(Bodies *bodies, Body *body, Point by, const Body *ignored) {
    if (by.x != 0 || by.y != 0)
        go(bodies, body, by, find_stop(bodies, body, by, ignored));
}

/* A nudge that cannot be refused, except by a wall: the bodies in the way are shoved too. */
static void shove(Bodies *bodies, Body *body, Point by, int *shoves_left) {
    Stop stop = find_stop(bodies, body, by, NULL);
    while (stop.other && !stop.other->is_wall && (*shoves_left)-- > 0) {
        Stop before = stop;
        shove(bodies, stop.other, point_times(by, 1 - stop.impact.time), shoves_left);
        stop = find_stop(bodies, body, by, NULL);
        if (stop.other == before.other)
            break;
    }
    go(bodies, body, by, stop);
}

static Point along(Point point, Side side) {
    return side_is_level(side) ? (Point){point.x, 0} : (Point){0, point.y};
}

static void move_wall(Bodies *bodies, Body *wall) {
    for (uint32_t i = 0; !wall->ghost && i < wall->neighbour_count; i++) {
        Body *body = neighbour_of(bodies, wall, i);
        Impact impact = NO_IMPACT;
        if (body->is_wall || !body_is_met(wall, body->box, point_times(wall->travel, -1), &impact))
            continue;
        Point rest = along(point_times(wall->travel, 1 - impact.time), impact.side);
        meetings_note(bodies, body, wall, impact.side);
        shove(bodies, body, rest, &(int){LONGEST_CHAIN});
    }
    wall->box = box_moved(wall->box, wall->travel);
    wall->grid.corner = point_plus(wall->grid.corner, wall->travel);
}

/* For a body that a script has put inside something, or that has grown. */
static void escape_overlaps(Bodies *bodies, Body *body) {
    for (uint32_t i = 0; i < body->neighbour_count; i++) {
        Body *other = neighbour_of(bodies, body, i);
        if (!is_stopped_by(body, other) || other->one_way || !box_is_inside(body->box, other->box))
            continue;
        Point out = way_out(body->box, other->box);
        if (other->grid.map) {
            nudge(bodies, body, tile_grid_way_out(&other->grid, body->box), other);
        } else if (other->is_wall) {
            nudge(bodies, body, out, NULL);
        } else {
            double share = other->mass / (body->mass + other->mass);
            nudge(bodies, body, point_times(out, share), NULL);
            nudge(bodies, other, point_times(out, share - 1), NULL);
        }
    }
}

static void add_speed(Body *body, Side side, double speed) {
    body->speed = point_plus(body->speed, point_times(side_direction(side), speed));
}

/* A hop too low to see would go on for ever, so it is dropped. */
static double rebound(const Bodies *bodies, const Body *body, Side side, double speed) {
    double least = side_is_level(side) ? 0 : fabs(body->gravity) * fmax(bodies->seconds, 1.0 / 30);
    return speed < least ? 0 : speed;
}

static void collide(const Bodies *bodies, Body *body, Body *other, Side side) {
    Point toward = side_direction(side);
    unsigned bit = 1u << side;
    body->blocked |= bit;
    if (side == SIDE_DOWN && body->gravity > 0)
        body->ground = other;
    if (other->is_wall || other->braced & bit) {
        double speed = point_dot(body->speed, toward);
        body->braced |= bit;
        add_speed(body, side, -speed);
        add_speed(body, side, -rebound(bodies, body, side, speed * body->bounce));
        return;
    }
    double closing = point_dot(point_minus(body->speed, other->speed), toward);
    if (closing <= 0)
        return;
    double change =
        closing + rebound(bodies, body, side, closing * fmax(body->bounce, other->bounce));
    add_speed(body, side, -change * other->mass / (body->mass + other->mass));
    add_speed(other, side, change * body->mass / (body->mass + other->mass));
}

static void advance(Bodies *bodies, Body *body, int chain);

/* Ground that rises has shoved its rider already. */
static void ride(Bodies *bodies, Body *body, int chain) {
    Body *ground = body->ground;
    body->ground = NULL;
    if (!ground)
        return;
    if (!ground->moved && chain < LONGEST_CHAIN)
        advance(bodies, ground, chain + 1);
    Point gone = point_minus((Point){ground->box.left, ground->box.top}, ground->start);
    nudge(bodies, body, (Point){gone.x, 0}, NULL);
    if (gone.y > 0 && body->speed.y >= 0)
        nudge(bodies, body, (Point){0, gone.y}, NULL);
}

static void advance(Bodies *bodies, Body *body, int chain) {
    body->moved = true;
    double seconds = bodies->seconds;
    /* Speed that it is given counts from the next frame, or it would leave its neighbours behind.
     * The limit is 0 on an axis where it leans on a body that has had its turn. */
    Point limit = {fabs(body->speed.x), fabs(body->speed.y)};
    ride(bodies, body, chain);
    for (int impacts = 0; impacts < MOST_IMPACTS;) {
        Point by = {double_clamp(body->speed.x, -limit.x, limit.x) * seconds,
                    double_clamp(body->speed.y, -limit.y, limit.y) * seconds};
        if (by.x == 0 && by.y == 0)
            return;
        Stop stop = find_stop(bodies, body, by, NULL);
        if (stop.other && !stop.other->moved && chain < LONGEST_CHAIN) {
            advance(bodies, stop.other, chain + 1);
            continue;
        }
        go(bodies, body, by, stop);
        if (!stop.other)
            return;
        Side side = stop.impact.side;
        collide(bodies, body, stop.other, side);
        if (point_dot(body->speed, side_direction(side)) > 0)
            limit = point_minus(limit, along(limit, side));
        seconds *= 1 - stop.impact.time;
        impacts++;
    }
}

bool bodies_step(Bodies *bodies, double seconds) {
    bodies->seconds = seconds;
    bodies->meetings.count = 0;
    bodies->out_of_memory = false;
    if (!neighbours_find(bodies))
        return false;
    Body *all = bodies->all.items;
    size_t count = bodies->all.count;
    for (size_t i = 0; i < count; i++) {
        all[i].start = (Point){all[i].box.left, all[i].box.top};
        all[i].blocked = all[i].braced = 0;
        all[i].moved = all[i].is_wall;
    }
    for (size_t i = 0; i < count; i++)
        if (all[i].travel.x != 0 || all[i].travel.y != 0)
            move_wall(bodies, &all[i]);
    for (size_t i = 0; i < count; i++)
        if (!all[i].is_wall)
            escape_overlaps(bodies, &all[i]);
    for (size_t i = 0; i < count; i++)
        if (!all[i].moved)
            advance(bodies, &all[i], 0);
    meetings_finish(bodies);
    return !bodies->out_of_memory;
}

void bodies_free(Bodies *bodies) {
    broad_phase_free(&bodies->search);
    ARRAY_FREE(&bodies->all);
    ARRAY_FREE(&bodies->meetings);
    ARRAY_FREE(&bodies->reaches);
    ARRAY_FREE(&bodies->neighbours);
    ARRAY_FREE(&bodies->walls);
}
