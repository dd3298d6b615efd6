#include "player/game/game.h"

/* Bodies that were pushed apart still touch, so one at rest on a floor is hit once, not always. */
#define SKIN 0.01

static bool gather_bodies(Game *game) {
    Collisions *collisions = &game->scene.collisions;
    const Stage *stage = &game->scene.stage;
    collisions->bodies.count = collisions->reaches.count = 0;
    for (size_t i = 0; i < stage->objects.count; i++) {
        Object *object = stage->objects.items[i];
        if (!object->solid)
            continue;
        Pose pose = pose_of(game, object);
        if (!pose.visible)
            continue;
        Box box = object_bounds(game, object, &pose);
        Box reach = {box.left - SKIN, box.top - SKIN, box.right + SKIN, box.bottom + SKIN};
        if (!ARRAY_PUSH(&collisions->bodies, (Body){object, box}) ||
            !ARRAY_PUSH(&collisions->reaches, reach))
            return false;
    }
    return true;
}

static bool comes_before(Contact a, Contact b) {
    return a.first != b.first ? a.first < b.first : a.second < b.second;
}

static bool resolve_pairs(Game *game) {
    Collisions *collisions = &game->scene.collisions;
    const Contacts *earlier = &collisions->earlier;
    size_t known = 0;
    for (size_t i = 0; i < collisions->search.pairs.count; i++) {
        BoxPair pair = collisions->search.pairs.items[i];
        Body *first = &collisions->bodies.items[pair.first];
        Body *second = &collisions->bodies.items[pair.second];
        if (object_is_within(first->object, second->object) ||
            object_is_within(second->object, first->object))
            continue;

        Contact contact = {first->object->serial, second->object->serial};
        while (known < earlier->count && comes_before(earlier->items[known], contact))
            known++;
        if (known == earlier->count || comes_before(contact, earlier->items[known])) {
            vm_raise(game->vm, first->object->ref, EVENT_HIT, value_object(second->object->ref));
            vm_raise(game->vm, second->object->ref, EVENT_HIT, value_object(first->object->ref));
        }
        physics_separate(game, first, second);
        if (!ARRAY_PUSH(&collisions->contacts, contact))
            return false;
    }
    return true;
}

void collisions_update(Game *game) {
    Collisions *collisions = &game->scene.collisions;
    Contacts spare = collisions->earlier;
    collisions->earlier = collisions->contacts;
    collisions->contacts = spare;
    collisions->contacts.count = 0;
    if (!gather_bodies(game) ||
        !broad_phase_search(&collisions->search, collisions->reaches.items,
                            collisions->reaches.count) ||
        !resolve_pairs(game))
        game_fail_no_memory(game);
}

void collisions_free(Collisions *collisions) {
    broad_phase_free(&collisions->search);
    ARRAY_FREE(&collisions->bodies);
    ARRAY_FREE(&collisions->reaches);
    ARRAY_FREE(&collisions->contacts);
    ARRAY_FREE(&collisions->earlier);
}
