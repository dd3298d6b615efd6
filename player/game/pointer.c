#include "player/game/game.h"

#include "common/maths.h"
#include "player/game/hit_test.h"
#include "player/game/tween.h"
#include "player/game/walk.h"

#include <math.h>

/* A small child's tap slides a little. */
enum { TAP_SLIDE = 10 };

static void notify(Game *game, ObjectRef object, EventId event) {
    if (object)
        vm_raise(game->vm, object, event, (Value){0});
}

void pointer_update_hover(Game *game) {
    Pointer *pointer = &game->scene.pointer;
    if (!game->scene.stage.watches_hover || !pointer->known)
        return;
    const Object *object = hit_test_press(game, pointer->x, pointer->y);
    ObjectRef hovered = object ? object->ref : 0;
    if (hovered == pointer->hovered)
        return;
    notify(game, pointer->hovered, EVENT_LEAVE);
    notify(game, hovered, EVENT_ENTER);
    pointer->hovered = hovered;
}

static Object *still_draggable(const Game *game, ObjectRef ref) {
    Object *object = stage_object(game, ref);
    return object && object->draggable && object->touchable && pose_of(game, object).visible
               ? object
               : NULL;
}

static void carry(Game *game, Object *object, Point grip) {
    const Pointer *pointer = &game->scene.pointer;
    tweens_stop_field(game, object, FIELD_X);
    tweens_stop_field(game, object, FIELD_Y);
    walk_stop(game, object);
    object_place_on_stage(game, object, (Point){pointer->x + grip.x, pointer->y + grip.y});
    game->scene.stage.arranged = false;
}

static void carry_dragged(Game *game) {
    Pointer *pointer = &game->scene.pointer;
    Object *object = still_draggable(game, pointer->dragged);
    if (object)
        carry(game, object, pointer->grip);
    else
        pointer->dragged = 0;
}

void pointer_move(Game *game, int x, int y) {
    Pointer *pointer = &game->scene.pointer;
    Point last = pointer->travelled ? (Point){pointer->x, pointer->y} : pointer->pressed_at;
    bool moved = x != pointer->x || y != pointer->y;
    pointer->x = x;
    pointer->y = y;
    pointer->known = true;
    if (!pointer->down || !moved)
        return;

    notify(game, pointer->pressed, EVENT_DRAG);
    if (!pointer->travelled && maths_length(x - last.x, y - last.y) > TAP_SLIDE) {
        pointer->travelled = true;
        pointer->dragged = pointer->pressed;
    }
    if (pointer->travelled)
        pointer->swept = (Point){pointer->swept.x + x - last.x, pointer->swept.y + y - last.y};
    carry_dragged(game);
}

/* A child aims the thing, not the pointer, so its centre counts where the pointer misses. */
static void drop(Game *game, Object *object) {
    const Pointer *pointer = &game->scene.pointer;
    const Object *target = hit_test_drop(game, pointer->x, pointer->y, object);
    if (!target)
        target = hit_test_drop(game, (int)object->pose.x, (int)object->pose.y, object);
    vm_raise(game->vm, object->ref, EVENT_DROP, value_object(target ? target->ref : 0));
}

static void drop_ended_waits(Game *game) {
    Pointer *pointer = &game->scene.pointer;
    size_t kept = 0;
    for (size_t i = 0; i < pointer->waits.count; i++)
        if (vm_is_sleeping(game->vm, pointer->waits.items[i].ticket))
            pointer->waits.items[kept++] = pointer->waits.items[i];
    pointer->waits.count = kept;
}

static void click(Game *game, const Object *object) {
    Pointer *pointer = &game->scene.pointer;
    pointer->pressed = object->ref;
    pointer->grip = (Point){object->pose.x - pointer->x, object->pose.y - pointer->y};
    notify(game, object->ref, EVENT_CLICK);
    for (size_t i = 0; i < pointer->waits.count; i++)
        if (pointer->waits.items[i].object == object->ref)
            vm_wake(game->vm, pointer->waits.items[i].ticket, value_object(object->ref));
    drop_ended_waits(game);
}

void pointer_pass_press(Game *game, const Object *object) {
    Pointer *pointer = &game->scene.pointer;
    while (object->parent && !hit_test_wants_presses(game, object))
        object = object->parent;
    if (pointer->down && !pointer->pressed)
        click(game, object);
}

void pointer_press(Game *game, int x, int y) {
    Pointer *pointer = &game->scene.pointer;
    pointer_release(game, x, y);
    pointer_update_hover(game);
    pointer->down = true;
    pointer->presses++;
    pointer->pressed_at = (Point){x, y};

    const Object *object = hit_test_press(game, x, y);
    Object *picked = still_draggable(game, pointer->picked);
    pointer->picked = 0;
    if (picked && picked != object) {
        carry(game, picked, (Point){0, 0});
        drop(game, picked);
    } else if (object) {
        click(game, object);
    }
}

void pointer_release(Game *game, int x, int y) {
    Pointer *pointer = &game->scene.pointer;
    pointer_move(game, x, y);
    notify(game, pointer->pressed, EVENT_RELEASE);
    Object *dragged = still_draggable(game, pointer->dragged);
    if (dragged)
        drop(game, dragged);
    else if (!pointer->travelled && still_draggable(game, pointer->pressed))
        pointer->picked = pointer->pressed;
    pointer->down = pointer->travelled = false;
    pointer->pressed = pointer->dragged = 0;
}

void pointer_finish_frame(Game *game) {
    Pointer *pointer = &game->scene.pointer;
    pointer->swept = (Point){0, 0};
    carry_dragged(game);
    if (!still_draggable(game, pointer->picked))
        pointer->picked = 0;
    drop_ended_waits(game);
}

CallOutcome pointer_wait_for_click(Game *game, Value objects, Ticket ticket, Error *error) {
    Pointer *pointer = &game->scene.pointer;
    size_t before = pointer->waits.count;
    if (!ARRAY_RESERVE(&pointer->waits, before + objects.count)) {
        error_no_memory(error);
        return CALL_FAULT;
    }
    for (uint32_t i = 0; i < objects.count; i++)
        if (stage_object(game, objects.items[i].object))
            pointer->waits.items[pointer->waits.count++] =
                (ClickWait){objects.items[i].object, ticket};
    if (pointer->waits.count > before)
        return CALL_SLEEP;
    error_set(error, "WaitForClick has nothing to wait for: there is no object in its list");
    return CALL_FAULT;
}

bool pointer_awaits(const Game *game, const Object *object) {
    const Pointer *pointer = &game->scene.pointer;
    for (size_t i = 0; i < pointer->waits.count; i++)
        if (pointer->waits.items[i].object == object->ref)
            return true;
    return false;
}

/* The waits of one ticket are neighbours. */
void pointer_forget_destroyed(Game *game) {
    const ClickWait *waits = game->scene.pointer.waits.items;
    size_t count = game->scene.pointer.waits.count;
    bool any_left = false;
    for (size_t i = 0; i < count; i++) {
        any_left = any_left || stage_object(game, waits[i].object);
        if (i + 1 < count && waits[i + 1].ticket == waits[i].ticket)
            continue;
        if (!any_left)
            vm_wake(game->vm, waits[i].ticket, value_object(0));
        any_left = false;
    }
}

Pointer pointer_leave_scene(Pointer *pointer) {
    ARRAY_FREE(&pointer->waits);
    return (Pointer){.x = pointer->x, .y = pointer->y, .known = pointer->known};
}
