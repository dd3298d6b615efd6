#include "player/game/scene.h"

#include "common/scene_file.h"
#include "player/game/fields.h"
#include "player/game/surface.h"
#include "player/system/clock.h"

#include <math.h>

/* The sound of the press that leaves a scene is heard out in the next. */
enum { RING_OUT_SECONDS = 2 };

/* In a scene file an object is its place in the scene, which is the stage's order too. */
static Value resolve_object(const Stage *stage, Value value) {
    if (value.kind == VALUE_OBJECT && value.object)
        value.object = stage->objects.items[value.object - 1]->ref;
    return value;
}

static bool resolve_list(Scene *scene, Value *list, Error *error) {
    Value *items = ARENA_NEW(&scene->assets.arena, Value, list->count);
    if (!items)
        return error_no_memory(error);
    for (uint32_t i = 0; i < list->count; i++)
        items[i] = resolve_object(&scene->stage, list->items[i]);
    list->items = items;
    return true;
}

static bool apply_setting(Game *game, Object *object, const SceneSetting *setting, Error *error) {
    Value value = resolve_object(&game->scene.stage, setting->value);
    if (value.kind == VALUE_LIST && !resolve_list(&game->scene, &value, error))
        return false;
    if (setting->is_property)
        return vm_set_property(game->vm, object->ref, setting->name, value, error);
    FieldId field = field_find(setting->name);
    if (field == FIELD_COUNT || object_fields[field].kind != value.kind)
        return error_set(error, "this player has no field '%s' of that type", setting->name);
    return field_set(game, object, field, value, error);
}

/* All are made before any is set up, since one may refer to a later one. */
static bool make_objects(Game *game, const SceneFile *file, Error *error) {
    for (size_t i = 0; i < file->object_count; i++) {
        const SceneObject *written = &file->objects[i];
        ObjectName name = {written->written_name, written->name};
        if (!stage_add(game, name, written->script, error))
            return false;
    }
    for (size_t i = 0; i < file->object_count; i++) {
        const SceneObject *written = &file->objects[i];
        for (size_t s = 0; s < written->setting_count; s++)
            if (!apply_setting(game, game->scene.stage.objects.items[i], &written->settings[s],
                               error))
                return error_prefix(error, "object '%s'", written->written_name);
    }
    return true;
}

bool scene_enter(Game *game, const PakEntry *entry, Error *error) {
    double started = clock_seconds();
    Scene *scene = &game->scene;
    scene->name = entry->name;
    game->scenes_entered++;
    game_trace(game, "scene %s", entry->name);

    Bytes bytes;
    if (!pak_read(game->pak, entry, &scene->assets.arena, &bytes, error))
        return false;
    if (!scene_file_open(&scene->file, bytes, &scene->assets.arena, error))
        return assets_blame(game, entry, error);
    if (!scene_assets_load(game, &scene->file, error))
        return false;
    cursor_reset(game);
    if (!make_objects(game, &scene->file, error))
        return assets_blame(game, entry, error);
    game->longest_load_seconds = fmax(game->longest_load_seconds, clock_seconds() - started);
    return true;
}

void scene_leave(Game *game) {
    Scene *scene = &game->scene;
    surfaces_store(game);
    vm_remove_all_objects(game->vm);
    saves_leave_scene(game);
    speech_hush(game);
    caption_free(&game->caption);
    audio_stop_effects(game->audio, RING_OUT_SECONDS);
    frame_cache_clear(&game->frames);
    stage_free(&scene->stage);
    notes_free(&scene->notes);
    particles_free(&scene->particles);
    collisions_free(&scene->collisions);
    way_finder_free(&scene->way_finder);
    ARRAY_FREE(&scene->screens);
    ARRAY_FREE(&scene->result);
    ARRAY_FREE(&scene->marker_waits);
    scene_assets_free(&scene->assets);
    Pointer pointer = pointer_leave_scene(&scene->pointer);
    *scene = (Scene){.pointer = pointer};
}
