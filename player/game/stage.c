#include "player/game/game.h"

#include "player/game/fields.h"
#include "player/game/flourish.h"
#include "player/game/label.h"
#include "player/game/maps.h"
#include "player/game/surface.h"
#include "player/game/tween.h"
#include "player/game/view_cone.h"
#include "player/game/walk.h"

#include <string.h>

static void free_object(Object *object) {
    tweens_free(object);
    label_free(&object->label);
    surface_free(object->surface);
    walk_free(object->walk);
    view_cone_free(object->cone);
    free(object->map);
    free(object);
}

/* Also makes room in both lists, so that nothing can fail once the VM knows the object. */
static Object *allocate(Stage *stage, Error *error) {
    size_t count = stage->objects.count + 1;
    if (count > STAGE_MAX_OBJECTS) {
        error_set(error, "the stage is full: it holds at most %d objects", STAGE_MAX_OBJECTS);
        return NULL;
    }
    Object *object = ARRAY_RESERVE(&stage->objects, count) && ARRAY_RESERVE(&stage->painted, count)
                         ? calloc(1, sizeof *object)
                         : NULL;
    if (!object)
        error_no_memory(error);
    return object;
}

static Object *enlist(Game *game, Object *object, ObjectRef ref) {
    if (!ref) {
        free_object(object);
        return NULL;
    }
    Stage *stage = &game->scene.stage;
    bool hovers = vm_handles(game->vm, ref, EVENT_ENTER) || vm_handles(game->vm, ref, EVENT_LEAVE);
    object->ref = ref;
    object->serial = stage->next_serial++;
    object->listens = hovers || vm_handles(game->vm, ref, EVENT_CLICK) ||
                      vm_handles(game->vm, ref, EVENT_RELEASE) ||
                      vm_handles(game->vm, ref, EVENT_DRAG);
    if (object->parent)
        object->parent->child_count++;
    stage->watches_hover |= hovers;
    stage->objects.items[stage->objects.count++] = object;
    stage->painted.items[stage->painted.count++] = object;
    stage->arranged = false;
    return object;
}

Object *stage_add(Game *game, ObjectName name, const char *script, Error *error) {
    Object *object = allocate(&game->scene.stage, error);
    if (!object)
        return NULL;
    object->name = name;
    fields_give_first_values(object);
    return enlist(game, object, vm_add_object(game->vm, script, object, error));
}

Object *stage_clone(Game *game, Object *original, Error *error) {
    if (!original->clone_count)
        original->clone_count = ARENA_NEW(&game->scene.assets.arena, unsigned, 1);
    if (!original->clone_count) {
        error_no_memory(error);
        return NULL;
    }
    Object *object = allocate(&game->scene.stage, error);
    if (!object)
        return NULL;
    *object = *original;
    object->clone_number = ++*original->clone_count;
    object->child_count = 0;
    object->tweens = NULL;
    object->surface = NULL;
    object->walk = NULL;
    object->cone = NULL;
    object->footing = (Footing){0};
    object->flourish = (Flourish){0};
    object->playback.ticket = 0;
    bool copied = label_copy(&object->label, &original->label, error);
    copied &= map_duplicate(game, object, error);
    object =
        enlist(game, object, copied ? vm_clone_object(game->vm, original->ref, object, error) : 0);
    if (object && object->rate > 0)
        vm_set_rate(game->vm, object->ref, object->rate);
    const KeyPath *path = tweens_looping_path(original);
    if (object && path && tween_follow(game, object, path, 0, error) == CALL_FAULT)
        game_fail(game, error);
    return object;
}

void stage_spend(const Game *game, size_t work_each) {
    vm_spend(game->vm, game->scene.stage.objects.count * work_each);
}

/* Tasks of other objects may be waiting on what this one was doing. */
static void destroy_one(Game *game, Object *object) {
    tweens_stop(game, object);
    walk_stop(game, object);
    animation_stop(game, object);
    flourish_end(game, object);
    surface_store(game, object);
    vm_remove_object(game->vm, object->ref);
    object->destroyed = true;
    if (object->parent)
        object->parent->child_count--;
}

void stage_destroy(Game *game, Object *object) {
    Stage *stage = &game->scene.stage;
    bool has_children = object->child_count > 0;
    stage_spend(game, has_children);
    destroy_one(game, object);
    for (size_t i = 0; has_children && i < stage->objects.count; i++) {
        Object *other = stage->objects.items[i];
        if (!other->destroyed && object_is_within(other, object))
            destroy_one(game, other);
    }
    stage->has_destroyed = true;
}

static size_t close_gaps(Object **objects, size_t count, void (*release)(Object *)) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (!objects[i]->destroyed)
            objects[kept++] = objects[i];
        else if (release)
            release(objects[i]);
    }
    return kept;
}

void stage_sweep(Game *game) {
    Stage *stage = &game->scene.stage;
    if (!stage->has_destroyed)
        return;
    stage->painted.count = close_gaps(stage->painted.items, stage->painted.count, NULL);
    stage->objects.count = close_gaps(stage->objects.items, stage->objects.count, free_object);
    stage->has_destroyed = false;
    pointer_forget_destroyed(game);
}

void stage_free(Stage *stage) {
    for (size_t i = 0; i < stage->objects.count; i++)
        free_object(stage->objects.items[i]);
    ARRAY_FREE(&stage->objects);
    ARRAY_FREE(&stage->painted);
}

Object *stage_object(const Game *game, ObjectRef ref) {
    return vm_object_data(game->vm, ref);
}

Object *stage_named(const Game *game, const char *name, const Object *after) {
    const Stage *stage = &game->scene.stage;
    char folded[NAME_SIZE];
    if (!text_fold_name(name, folded))
        return NULL;
    for (size_t i = 0; i < stage->objects.count; i++) {
        Object *object = stage->objects.items[i];
        vm_spend(game->vm, 1);
        if (!object->destroyed && (!after || object->serial > after->serial) &&
            strcmp(object->name.folded, folded) == 0)
            return object;
    }
    return NULL;
}

bool stage_explain_missing(const Game *game, const char *name, Error *error) {
    const Stage *stage = &game->scene.stage;
    Suggestion suggestion = {.wanted = name};
    char phrase[NAME_SIZE];
    for (size_t i = 0; i < stage->objects.count; i++)
        suggestion_offer(&suggestion, stage->objects.items[i]->name.written);
    return error_set(error, "there is no object '%s' in the scene '%s'.%s", name, game->scene.name,
                     suggestion_phrase(&suggestion, phrase));
}

bool object_is_within(const Object *object, const Object *other) {
    while (object && object != other)
        object = object->parent;
    return object != NULL;
}

bool objects_are_kin(const Object *object, const Object *other) {
    return object_is_within(object, other) || object_is_within(other, object);
}

static int depth_of(const Object *object) {
    int depth = 0;
    for (; object; object = object->parent)
        depth++;
    return depth;
}

/* How many generations the object and what it carries make. */
static int generations_of(const Stage *stage, const Object *object) {
    int deepest = depth_of(object);
    for (size_t i = 0; object->child_count && i < stage->objects.count; i++)
        if (object_is_within(stage->objects.items[i], object))
            deepest = int_max(deepest, depth_of(stage->objects.items[i]));
    return deepest - depth_of(object) + 1;
}

bool stage_set_parent(Game *game, Object *object, Object *parent, Error *error) {
    if (object_is_within(parent, object))
        return error_set(error, "'%s' cannot be carried by itself, or by something that it carries",
                         object->name.written);
    stage_spend(game, object->child_count > 0);
    if (depth_of(parent) + generations_of(&game->scene.stage, object) > STAGE_MAX_DEPTH)
        return error_set(error, "parents can be at most %d deep", STAGE_MAX_DEPTH);
    if (object->parent)
        object->parent->child_count--;
    object->parent = parent;
    if (parent)
        parent->child_count++;
    return true;
}

/* What the child is dragging passes over everything else. */
static int compare_painting_order(const void *a, const void *b) {
    const Object *first = *(Object *const *)a, *second = *(Object *const *)b;
    if (first->pose.held != second->pose.held)
        return first->pose.held ? 1 : -1;
    if (first->pose.z != second->pose.z)
        return first->pose.z < second->pose.z ? -1 : 1;
    return (first->serial > second->serial) - (first->serial < second->serial);
}

void stage_arrange(Game *game) {
    Stage *stage = &game->scene.stage;
    if (stage->arranged)
        return;
    Object **painted = stage->painted.items;
    bool in_order = true;
    for (size_t i = 0; i < stage->painted.count; i++) {
        painted[i]->pose = pose_of(game, painted[i]);
        in_order = in_order && (i == 0 || compare_painting_order(painted + i - 1, painted + i) < 0);
    }
    if (!in_order)
        qsort(painted, stage->painted.count, sizeof(Object *), compare_painting_order);
    stage->arranged = true;
}

void stage_raise(Game *game, EventId event, Value parameter) {
    const Stage *stage = &game->scene.stage;
    for (size_t i = 0; i < stage->objects.count; i++)
        vm_raise(game->vm, stage->objects.items[i]->ref, event, parameter);
}
