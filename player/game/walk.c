#include "player/game/walk.h"

#include "player/game/game.h"
#include "player/game/tween.h"
#include "player/game/ways.h"

#define NEAR_ENOUGH 0.5
#define SECONDS_A_PLAN 0.4
enum { SECONDS_HELD_UP = 2, ESCAPE_ROUTES = 16, ESCAPE_LOOK_AHEAD = 80 };
/* Past the first of these, other walkers wait for the next frame to plan. The second makes one
 * whose plans are costly keep each for longer. */
enum { STEPS_A_FRAME = 250000, STEPS_A_SECOND = 250000 };

struct Walk {
    WalkPlan plan;
    Way way;
    size_t next; /* the point of the way that it heads for */
    double plan_seconds_left;
    Point last_progress;
    double seconds_without_progress;
};

typedef enum { WALK_GOES_ON, WALK_ARRIVED, WALK_FAILED } WalkState;

/* Where it heads in this frame, from where it is. */
typedef struct {
    Point by;
    bool brakes; /* for a goal or a corner, which with little `agility` it would overshoot */
} Aim;

void walk_free(Walk *walk) {
    if (walk)
        ARRAY_FREE(&walk->way);
    free(walk);
}

/* Its speed is left alone, so that one walk can flow into the next. */
static void end(Game *game, Object *object, bool arrived) {
    if (!object->walk)
        return;
    vm_wake(game->vm, object->walk->plan.ticket, value_boolean(arrived));
    walk_free(object->walk);
    object->walk = NULL;
}

static void halt(Game *game, Object *object, bool arrived) {
    end(game, object, arrived);
    object->vx = object->vy = 0;
}

void walk_stop(Game *game, Object *object) {
    if (object->walk)
        halt(game, object, false);
}

CallOutcome walk_start(Game *game, Object *object, const WalkPlan *plan, Error *error) {
    Walk *walk = malloc(sizeof *walk);
    if (!walk) {
        error_no_memory(error);
        return CALL_FAULT;
    }
    end(game, object, false);
    tweens_stop_field(game, object, FIELD_X);
    tweens_stop_field(game, object, FIELD_Y);
    *walk = (Walk){*plan, .last_progress = traveller_of(game, object, NULL).place};
    walk->plan.speed = double_clamp(plan->speed, 0, 1e9);
    object->walk = walk;
    return CALL_SLEEP;
}

static bool can_go_straight(const Game *game, const Traveller *traveller, Point to) {
    return way_clear_part(game, traveller, point_minus(to, traveller->place)) == 1;
}

static bool leans_on_wall(const Game *game, const Traveller *traveller, Point by) {
    return way_clear_part(game, traveller, point_sized(by, fmin(point_length(by), 0.05))) < 1;
}

/* Against a wall it goes along it. That lines it up exactly with a gap that it only just fits. */
static Point along_walls(const Game *game, const Traveller *traveller, Point by) {
    Point open = by;
    if (traveller->object->solid && leans_on_wall(game, traveller, (Point){by.x, 0}))
        open.x = 0;
    if (traveller->object->solid && leans_on_wall(game, traveller, (Point){0, by.y}))
        open.y = 0;
    return open;
}

static WalkState aim_for(Game *game, Walk *walk, const Traveller *traveller, Point goal, Aim *aim) {
    *aim = (Aim){point_minus(goal, traveller->place), walk->plan.kind == WALK_TO};
    if (can_go_straight(game, traveller, goal))
        return WALK_GOES_ON;
    size_t *steps = &game->scene.way_steps.of_walks, before = *steps;
    if (walk->plan_seconds_left <= 0 && before > STEPS_A_FRAME) {
        *aim = (Aim){0};
    } else if (walk->plan_seconds_left <= 0) {
        WayOutcome outcome = way_plan(game, traveller, goal, true, &walk->way, steps);
        if (outcome == WAY_NO_MEMORY)
            game_fail_no_memory(game);
        if (outcome != WAY_FOUND)
            return WALK_FAILED;
        walk->next = 0;
        walk->plan_seconds_left = fmax(SECONDS_A_PLAN, (double)(*steps - before) / STEPS_A_SECOND);
    }
    const Point *points = walk->way.items;
    while (walk->next < walk->way.count &&
           (point_length(point_minus(points[walk->next], traveller->place)) <= NEAR_ENOUGH ||
            (walk->next + 1 < walk->way.count &&
             can_go_straight(game, traveller, points[walk->next + 1]))))
        walk->next++;
    if (walk->next < walk->way.count)
        *aim = (Aim){
            along_walls(game, traveller, point_minus(points[walk->next], traveller->place)), true};
    return WALK_GOES_ON;
}

/* Of the straight runs that are open, the one that ends furthest from the threat. Its present
 * heading counts for a little, or it would dither between two that are as good. */
static Aim aim_away(const Game *game, const Traveller *traveller, Point threat) {
    Point heading = point_sized((Point){traveller->object->vx, traveller->object->vy}, 0.25);
    Aim best = {0};
    double best_worth = -INFINITY;
    for (int i = 0; i < ESCAPE_ROUTES; i++) {
        Point by = point_heading(360.0 * i / ESCAPE_ROUTES, ESCAPE_LOOK_AHEAD);
        by = point_times(by, way_clear_part(game, traveller, by));
        double worth = point_length(point_minus(point_plus(traveller->place, by), threat)) +
                       point_dot(by, heading);
        if (worth > best_worth) {
            best.by = by;
            best_worth = worth;
        }
    }
    return best;
}

static WalkState choose_aim(Game *game, Walk *walk, const Traveller *traveller, Aim *aim) {
    const WalkPlan *plan = &walk->plan;
    if (plan->kind == WALK_TO)
        return point_length(point_minus(plan->goal, traveller->place)) <= NEAR_ENOUGH
                   ? WALK_ARRIVED
                   : aim_for(game, walk, traveller, plan->goal, aim);
    Object *other = stage_object(game, plan->other);
    if (!other)
        return plan->kind == WALK_AWAY ? WALK_ARRIVED : WALK_FAILED;
    Traveller them = traveller_of(game, other, NULL);
    if (plan->kind == WALK_AFTER)
        return boxes_overlap(box_grown(traveller->box, NEAR_ENOUGH, NEAR_ENOUGH), them.box)
                   ? WALK_ARRIVED
                   : aim_for(game, walk, traveller, them.place, aim);
    if (point_length(point_minus(them.place, traveller->place)) >= plan->distance)
        return WALK_ARRIVED;
    *aim = aim_away(game, traveller, them.place);
    return WALK_GOES_ON;
}

/* Turns aside from the nearest body just ahead. Two that meet head on both turn to their right. */
static Point avoid_bodies(const Game *game, const Traveller *traveller, Point by) {
    const Bodies *bodies = &game->scene.collisions.bodies;
    Box box = traveller->box;
    double look = fmin(point_length(by), fmax(box.right - box.left, box.bottom - box.top));
    Point ahead = point_sized(by, look);
    Impact impact = NO_IMPACT;
    const Body *nearest = NULL;
    for (size_t i = 0; i < bodies->all.count; i++) {
        const Body *body = &bodies->all.items[i];
        if (!body->is_wall && traveller_minds(traveller, body) &&
            body_is_met(body, box, ahead, &impact))
            nearest = body;
    }
    if (!nearest)
        return by;
    Point aside = {-ahead.y, ahead.x};
    if (point_dot(aside, point_minus(box_centre(nearest->box), box_centre(box))) > look)
        aside = point_times(aside, -1);
    if (way_clear_part(game, traveller, aside) < 0.25)
        aside = point_times(aside, -1);
    return point_plus(ahead, point_times(aside, 1.5 * (1 - impact.time)));
}

/* Drift to the side is put right first, or it would swing to and fro before a narrow gap. */
static Point limit_change(Point change, Point heading, double most) {
    double ahead = point_dot(change, heading);
    Point aside = point_minus(change, point_times(heading, ahead));
    double turn = fmin(point_length(aside), most), left = sqrt(most * most - turn * turn);
    return point_plus(point_sized(aside, turn),
                      point_times(heading, double_clamp(ahead, -left, left)));
}

static void steer(const Game *game, Object *object, const Traveller *traveller, Aim aim,
                  double seconds) {
    double distance = point_length(aim.by);
    double speed = fmin(object->walk->plan.speed, distance / seconds);
    if (aim.brakes && object->agility > 0)
        speed = fmin(speed, sqrt(object->agility * distance));
    if (object->solid && !object->ghost)
        aim.by = avoid_bodies(game, traveller, aim.by);
    Point change = point_minus(point_sized(aim.by, speed), (Point){object->vx, object->vy});
    if (object->agility > 0)
        change = limit_change(change, point_sized(aim.by, 1), object->agility * seconds);
    object->vx = within_reach(object->vx + change.x);
    object->vy = within_reach(object->vy + change.y);
}

static bool is_held_up(Walk *walk, Point place, double seconds) {
    walk->seconds_without_progress += seconds;
    if (point_length(point_minus(place, walk->last_progress)) > fmin(8, walk->plan.speed / 2)) {
        walk->last_progress = place;
        walk->seconds_without_progress = 0;
    }
    return time_is_up(walk->seconds_without_progress, SECONDS_HELD_UP);
}

static void advance(Game *game, Object *object, double seconds) {
    Walk *walk = object->walk;
    Traveller traveller = traveller_of(
        game, object, walk->plan.kind == WALK_AFTER ? stage_object(game, walk->plan.other) : NULL);
    walk->plan_seconds_left -= seconds;
    Aim aim = {0};
    WalkState state = vm_is_sleeping(game->vm, walk->plan.ticket)
                          ? choose_aim(game, walk, &traveller, &aim)
                          : WALK_FAILED;
    if (state == WALK_GOES_ON && !is_held_up(walk, traveller.place, seconds))
        steer(game, object, &traveller, aim, seconds);
    else
        halt(game, object, state == WALK_ARRIVED);
}

void walks_steer(Game *game, double seconds) {
    const Stage *stage = &game->scene.stage;
    bool listed = false;
    for (size_t i = 0; i < stage->objects.count; i++) {
        if (!stage->objects.items[i]->walk)
            continue;
        if (!listed && !(listed = collisions_list_bodies(game))) {
            game_fail_no_memory(game);
            return;
        }
        advance(game, stage->objects.items[i], seconds);
    }
}
