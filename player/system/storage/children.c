#include "player/system/storage/child_name.h"
#include "player/system/storage/state.h"

#include <string.h>
#include <time.h>

Profile *profile_add(Storage *storage, const char *key, const char *name, const char *badge) {
    Arena *arena = &storage->arena;
    Profile *profile = ARENA_NEW(arena, Profile, 1);
    if (!profile)
        return NULL;
    profile->key = arena_string(arena, key);
    profile->child =
        (Child){.name = arena_string(arena, name), .badge = arena_string(arena, badge)};
    bool whole = profile->key && profile->child.name && profile->child.badge;
    return whole && ARRAY_PUSH_IN(arena, &storage->profiles, profile) ? profile : NULL;
}

Profile *profile_find(const Storage *storage, const char *key) {
    for (size_t i = 0; i < storage->profiles.count; i++)
        if (strcmp(storage->profiles.items[i]->key, key) == 0)
            return storage->profiles.items[i];
    return NULL;
}

Tally *profile_tally(Storage *storage, Profile *profile, const char *scene, const char *skill) {
    Child *child = &profile->child;
    for (size_t i = 0; i < child->tallies.count; i++) {
        Tally *tally = &child->tallies.items[i];
        if (strcmp(tally->skill, skill) == 0 && strcmp(tally->scene, scene) == 0)
            return tally;
    }
    Arena *arena = &storage->arena;
    Tally tally = {.scene = arena_string(arena, scene), .skill = arena_string(arena, skill)};
    return tally.scene && tally.skill && ARRAY_PUSH_IN(arena, &child->tallies, tally)
               ? &child->tallies.items[child->tallies.count - 1]
               : NULL;
}

static bool note_change(Storage *storage, ChangeKind kind, Parameters parameters, Error *error) {
    return !storage->database || batch_add(&storage->gathering, kind, parameters, error);
}

size_t storage_child_count(const Storage *storage) {
    return storage->profiles.count - 1;
}

const Child *storage_child(const Storage *storage, size_t index) {
    return &storage->profiles.items[index + 1]->child;
}

const Child *storage_find_child(const Storage *storage, const char *name) {
    ChildName read = {.key = ""};
    if (*name && !child_name_read(&read, name, &(Error){0}))
        return NULL;
    return (const Child *)profile_find(storage, read.key);
}

const Child *storage_add_child(Storage *storage, const char *name, const char *badge,
                               Error *error) {
    ChildName read;
    if (!child_name_read(&read, name, error))
        return NULL;
    Profile *profile = profile_find(storage, read.key);
    if (profile && (!*badge || strcmp(badge, profile->child.badge) == 0))
        return &profile->child;
    if (!note_change(storage, CHANGE_CHILD, (Parameters){.texts = {read.key, read.shown, badge}},
                     error))
        return NULL;

    if (!profile) {
        profile = profile_add(storage, read.key, read.shown, "");
        /* The disk may still hold the values of a namesake who has just been deleted. */
        if (profile)
            profile->values_are_loaded = true;
    }
    const char *kept_badge = arena_string(&storage->arena, badge);
    if (!profile || !kept_badge) {
        error_no_memory(error);
        return NULL;
    }
    profile->child.badge = kept_badge;
    return &profile->child;
}

bool storage_delete_child(Storage *storage, const Child *child, Error *error) {
    Profile *profile = (Profile *)child, **profiles = storage->profiles.items;
    if (profile == profiles[0])
        return error_set(error, "a child's name cannot be empty");
    if (!note_change(storage, CHANGE_DELETE_CHILD, (Parameters){.texts = {profile->key}}, error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < storage->profiles.count; i++)
        if (profiles[i] != profile)
            profiles[kept++] = profiles[i];
    storage->profiles.count = kept;
    values_free(&profile->values);
    if (storage->signed_in == profile)
        storage->signed_in = NULL;
    return true;
}

const Child *storage_signed_in(const Storage *storage) {
    return (const Child *)storage->signed_in;
}

StoredLookup storage_get(const Storage *storage, const StorageKey *key, Bytes *value) {
    return storage->signed_in ? values_get(&storage->signed_in->values, key, value) : STORED_ABSENT;
}

bool storage_put(Storage *storage, const StorageKey *key, Bytes value, Error *error) {
    if (value.size > STORED_VALUE_LARGEST)
        return error_set(error, "it is larger than %d MB", STORED_VALUE_LARGEST >> 20);
    return !storage->signed_in || values_set(&storage->signed_in->values, key, value, error);
}

bool storage_record(Storage *storage, const Answer *answer, Error *error) {
    Profile *profile = storage->signed_in;
    if (!profile)
        return true;
    Tally *tally = profile_tally(storage, profile, answer->scene, answer->skill);
    if (!tally)
        return error_no_memory(error);
    Parameters row = {.texts = {profile->key, storage->options.title_id, answer->scene,
                                answer->skill, storage->options.title_name, answer->skill_name},
                      .flag = answer->correct,
                      .time = time(NULL)};
    if (!note_change(storage, CHANGE_ANSWER, row, error))
        return false;
    tally->tries++;
    tally->correct += answer->correct;
    return true;
}
