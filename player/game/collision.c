#include "player/game/collision.h"

#include "player/game/game.h"
#include "player/game/maps.h"
#include "player/game/physics.h"

/* A script that changes a wall's x or y by more than this is putting it elsewhere. */
enum { LONGEST_STEP = 64 };

static bool is_solid(const Object *object) {
    return (object->solid || object->map) && !object->destroyed;
}

void collisions_note_jumps(Game *game) {
    const Stage *stage = &game->scene.stage;
    for (size_t i = 0; i < stage->objects.count; i++) {
        Object *object = stage->objects.items[i];
        if (!is_solid(object))
            continue;
        Footing *footing = &object->footing;
        Point now = pose_place(pose_in_world(game, object));
        if (!footing->was_body || point_length(point_minus(now, footing->place)) > LONGEST_STEP) {
            footing->place = now;
            footing->ground = 0;
        }
    }
}

static Body body_of(Game *game, Object *object, const Pose *pose) {
    Box box = object_bounds(game, object, pose);
    Box least = box_of_point(box_centre(box));
    Body body = {.owner = object,
                 .box = {fmin(box.left, least.left), fmin(box.top, least.top),
                         fmax(box.right, least.right), fmax(box.bottom, least.bottom)},
                 .is_wall = object->map || !physics_moves(game, object),
                 .one_way = object->one_way,
                 .ghost = object->ghost,
                 .mass = physics_mass(object),
                 .bounce = object->bounce,
                 .gravity = object->gravity};
    if (object->map)
        body.grid = map_grid(object, pose);
    return body;
}

bool collisions_list_bodies(Game *game) {
    Bodies *bodies = &game->scene.collisions.bodies;
    const Stage *stage = &game->scene.stage;
    bodies->all.count = 0;
    for (size_t i = 0; i < stage->objects.count; i++) {
        Object *object = stage->objects.items[i];
        object->footing.body = 0;
        if (!is_solid(object))
            continue;
        Pose pose = pose_in_world(game, object);
        if (!pose.visible)
            continue;
        if (!ARRAY_PUSH(&bodies->all, body_of(game, object, &pose)))
            return false;
        object->footing.body = (uint32_t)bodies->all.count;
    }
    return true;
}

/* A wall is already where it is going, so it is put back to be swept there. */
static void set_off(Game *game, Body *body, double seconds) {
    Object *object = body->owner;
    Point place = pose_place(pose_in_world(game, object));
    if (body->is_wall) {
        body->travel = point_minus(place, object->footing.place);
        body->box = box_moved(body->box, point_times(body->travel, -1));
        body->grid.corner = point_minus(body->grid.corner, body->travel);
    } else {
        const Object *ground = stage_object(game, object->footing.ground);
        if (ground && ground->footing.body)
            body->ground = &game->scene.collisions.bodies.all.items[ground->footing.body - 1];
        physics_accelerate(object, seconds / 2);
        body->speed = (Point){object->vx, object->vy};
    }
    object->footing.place = place;
}

/* So that what has landed is at 390, and not at 389.99999999999994. */
static double tidy(double place) {
    return round(place * 0x1p24) / 0x1p24;
}

static double unless_braced(const Body *body, double speed, Side backward, Side forward) {
    return body->braced & 1u << (speed < 0 ? backward : forward) ? 0 : speed;
}

static void arrive(Game *game, const Body *body, double seconds) {
    Object *object = body->owner;
    Footing *footing = &object->footing;
    footing->blocked = body->blocked;
    footing->ground = body->ground ? ((const Object *)body->ground->owner)->ref : 0;
    if (body->is_wall)
        return;
    Point gone = point_minus((Point){body->box.left, body->box.top}, body->start);
    footing->place = point_plus(footing->place, gone);
    object_shift(game, object, gone);
    if (body->blocked) {
        object->x = tidy(object->x);
        object->y = tidy(object->y);
    }
    object->vx = within_reach(body->speed.x);
    object->vy = within_reach(body->speed.y);
    physics_accelerate(object, seconds / 2);
    object->vx = unless_braced(body, object->vx, SIDE_LEFT, SIDE_RIGHT);
    object->vy = unless_braced(body, object->vy, SIDE_UP, SIDE_DOWN);
}

static bool comes_before(Contact a, Contact b) {
    if (a.first != b.first)
        return a.first < b.first;
    return a.second != b.second ? a.second < b.second : a.side < b.side;
}

static bool raise_hits(Game *game) {
    Collisions *collisions = &game->scene.collisions;
    Contacts earlier = collisions->contacts;
    collisions->contacts = collisions->earlier;
    collisions->earlier = earlier;
    collisions->contacts.count = 0;
    size_t known = 0;
    for (size_t i = 0; i < collisions->bodies.meetings.count; i++) {
        Meeting meeting = collisions->bodies.meetings.items[i];
        const Object *first = collisions->bodies.all.items[meeting.first].owner;
        const Object *second = collisions->bodies.all.items[meeting.second].owner;
        Contact contact = {first->serial, second->serial, meeting.side};
        while (known < earlier.count && comes_before(earlier.items[known], contact))
            known++;
        if (known == earlier.count || comes_before(contact, earlier.items[known])) {
            vm_raise(game->vm, first->ref, EVENT_HIT, value_object(second->ref));
            vm_raise(game->vm, second->ref, EVENT_HIT, value_object(first->ref));
        }
        if (!ARRAY_PUSH(&collisions->contacts, contact))
            return false;
    }
    return true;
}

static bool are_kin(const void *object, const void *other) {
    return objects_are_kin(object, other);
}

static bool move_bodies(Game *game, double seconds) {
    Bodies *bodies = &game->scene.collisions.bodies;
    bodies->are_kin = are_kin;
    for (size_t i = 0; i < bodies->all.count; i++)
        set_off(game, &bodies->all.items[i], seconds);
    if (!bodies_step(bodies, seconds))
        return false;
    for (size_t i = 0; i < bodies->all.count; i++)
        arrive(game, &bodies->all.items[i], seconds);
    return raise_hits(game);
}

static bool flies(const Game *game, const Object *object) {
    return (object->map || !object->solid || !pose_of(game, object).visible) &&
           physics_moves(game, object);
}

/* What flies goes first, since it may be carrying a wall. */
void collisions_advance(Game *game, double seconds) {
    const Stage *stage = &game->scene.stage;
    for (size_t i = 0; i < stage->objects.count; i++)
        if (flies(game, stage->objects.items[i]))
            physics_fly(stage->objects.items[i], seconds);
    if (!collisions_list_bodies(game) || !move_bodies(game, seconds))
        game_fail_no_memory(game);
    for (size_t i = 0; i < stage->objects.count; i++) {
        Footing *footing = &stage->objects.items[i]->footing;
        footing->was_body = footing->body != 0;
        if (!footing->was_body)
            footing->blocked = 0;
    }
}

void collisions_free(Collisions *collisions) {
    bodies_free(&collisions->bodies);
    ARRAY_FREE(&collisions->contacts);
    ARRAY_FREE(&collisions->earlier);
}
