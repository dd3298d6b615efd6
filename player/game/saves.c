#include "player/game/game.h"
#include "player/game/surface.h"
#include "player/system/save_folder.h"

#define COMMIT_SECONDS 0.5
#define COMMIT_SECONDS_FOR_A_REPORT 0.1

static void choose_folder(Saves *saves, const GameOptions *options) {
    saves->folder = options->save_folder;
    if (saves->folder || !options->use_usual_save_folder)
        return;
    saves->folder = save_folder_default(&saves->arena, &saves->problem);
    if (!saves->folder)
        options->log(saves->problem.message);
}

bool saves_open(Game *game, Error *error) {
    Saves *saves = &game->saves;
    const GameOptions *options = &game->options;
    choose_folder(saves, options);
    saves->storage = storage_open(&(StorageOptions){.folder = saves->folder,
                                                    .title_id = game->title->id,
                                                    .title_name = game->title->name,
                                                    .log = options->log},
                                  error);
    if (saves->storage)
        saves->settings_file = settings_open(saves->folder, options->log, error);
    if (!saves->settings_file)
        return false;
    game->settings = settings_of(saves->settings_file);
    if (!options->child || !*options->child)
        return true;
    const Child *child = storage_add_child(saves->storage, options->child, "", error);
    if (child)
        storage_sign_in(saves->storage, child);
    return child != NULL;
}

/* Whatever changes without telling the storage tells it here, so that a commit is one moment's. */
static void gather(Game *game) {
    if (game->vm)
        vm_store_saved(game->vm);
}

void saves_close(Game *game) {
    Saves *saves = &game->saves;
    gather(game);
    report_queue_free(&saves->reports);
    if (saves->storage)
        storage_close(saves->storage);
    if (saves->settings_file)
        settings_close(saves->settings_file);
    buffer_free(&saves->creation_path);
    arena_free(&saves->arena);
}

void saves_finish_frame(Game *game) {
    Saves *saves = &game->saves;
    if (!time_is_up(game->time, saves->due) || !storage_is_ready(saves->storage))
        return;
    report_queue_advance(game);
    surfaces_store(game);
    gather(game);
    storage_commit(saves->storage);
    settings_commit(saves->settings_file);
    saves->due =
        game->time + (saves->reports.requests.count ? COMMIT_SECONDS_FOR_A_REPORT : COMMIT_SECONDS);
}

void saves_keep_pace(Game *game) {
    storage_wait(game->saves.storage);
    job_wait(&game->saves.reports.job);
}

void saves_flush(Game *game) {
    surfaces_store(game);
    gather(game);
    storage_flush(game->saves.storage);
    settings_flush(game->saves.settings_file);
}

bool saves_change_child(Game *game, const Child *child, Error *error) {
    Saves *saves = &game->saves;
    saves->arriving = child == storage_signed_in(saves->storage) ? NULL : child;
    if (!saves->arriving || game->next_scene)
        return true;
    game->next_scene = assets_find_entry(game, ASSET_SCENE, game->scene.name, error);
    return game->next_scene != NULL;
}

void saves_leave_scene(Game *game) {
    Saves *saves = &game->saves;
    if (!saves->arriving)
        return;
    gather(game);
    vm_reset_libraries(game->vm);
    storage_sign_in(saves->storage, saves->arriving);
    game_trace(game, "child %s", saves->arriving->name);
    saves->arriving = NULL;
}

void saves_apply_volumes(Game *game) {
    for (int bus = 0; bus < AUDIO_BUS_COUNT; bus++)
        audio_set_volume(game->audio, (AudioBus)bus, game->settings->volumes[bus]);
}

bool saves_change_setting(Game *game, const char *key, const char *value, Error *error) {
    if (!settings_change(game->saves.settings_file, key, value, error))
        return false;
    saves_apply_volumes(game);
    return true;
}

typedef struct {
    StorageKey key;
    char clone_name[NAME_SIZE + 16];
} Place;

/* Clones share a name, so the second one made in a visit is "duck[2]", which no scene can call an
 * object. */
static bool find_place(const Game *game, const SavedKey *key, Place *place) {
    place->key = (StorageKey){"", key->library, key->variable, key->type};
    if (key->library)
        return true;
    const Object *object = stage_object(game, key->object);
    if (!object)
        return false;
    place->key.scene = game->scene.name;
    place->key.owner = object->clone_number ? place->clone_name : object->name.folded;
    if (object->clone_number)
        snprintf(place->clone_name, sizeof place->clone_name, "%s[%u]", object->name.folded,
                 object->clone_number);
    return true;
}

SavedLookup saves_load(void *game, const SavedKey *key, Bytes *stored) {
    Place place;
    if (!find_place(game, key, &place))
        return SAVED_ABSENT;
    switch (storage_get(((Game *)game)->saves.storage, &place.key, stored)) {
    case STORED_FOUND: return SAVED_FOUND;
    case STORED_OTHER_TYPE: return SAVED_OTHER_TYPE;
    default: return SAVED_ABSENT;
    }
}

bool saves_store(void *game, const SavedKey *key, Bytes stored) {
    const Game *played = game;
    Place place;
    Error error;
    if (!find_place(game, key, &place) ||
        storage_put(played->saves.storage, &place.key, stored, &error))
        return true;
    error_prefix(&error, "warning: '%s' of '%s' was not saved", key->variable, place.key.owner);
    played->options.log(error.message);
    return !error_is_no_memory(&error);
}

const char *saves_child_name(const Game *game) {
    const Child *child = storage_signed_in(game->saves.storage);
    return child ? child->name : "";
}
