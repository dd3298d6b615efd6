#include "common/folder.h"
#include "player/system/save_folder.h"
#include "player/system/storage/state.h"

#include <signal.h>
#include <string.h>

static void warn(const Storage *storage, Error warning) {
    error_prefix(&warning, "warning");
    storage->options.log(warning.message);
}

static void note_problem(Storage *storage, Error cause) {
    error_prefix(&cause, "progress is not being saved");
    if (strcmp(cause.message, storage->problem.message) != 0)
        warn(storage, cause);
    storage->problem = cause;
}

/* What could not be read must not be written over, so this is for the rest of the run. */
static void give_up_on_database(Storage *storage, const Error *cause) {
    note_problem(storage, *cause);
    sqlite3_close(storage->database);
    storage->database = NULL;
    batch_free(&storage->gathering);
    batch_free(&storage->writing);
}

const char *storage_problem(const Storage *storage) {
    return *storage->problem.message ? storage->problem.message : storage->loss.message;
}

static bool open_database(Storage *storage, Error *error) {
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* a limit on file sizes is then one more full disk */
#endif
    const char *folder = storage->options.folder;
    if (!backup_prepare(&storage->backup, folder, storage->options.log, &storage->arena))
        return error_no_memory(error);
    if (!folder_create(folder, error))
        return false;
    storage->database =
        backup_open_database(&storage->backup, &storage->arena, &storage->loss, error);
    if (*storage->loss.message)
        warn(storage, storage->loss);
    /* A grown-up should hear of this before there is anything to lose. */
    if (!save_folder_check_writable(folder, error) ||
        (storage->database && !save_folder_check_writable(storage->backup.database_path, error)))
        note_problem(storage, *error);
    return storage->database != NULL;
}

typedef struct {
    Storage *storage;
    Profile *profile;
    Arena scratch;
} Loading;

static bool read_texts(Loading *loading, sqlite3_stmt *row, const char **texts, int count) {
    for (int i = 0; i < count; i++) {
        texts[i] = database_text(row, i, &loading->scratch);
        if (!texts[i])
            return false;
    }
    return true;
}

static bool read_child(void *context, sqlite3_stmt *row, Error *error) {
    Loading *loading = context;
    const char *texts[3];
    return (read_texts(loading, row, texts, 3) &&
            profile_add(loading->storage, texts[0], texts[1], texts[2])) ||
           error_no_memory(error);
}

static bool read_tally(void *context, sqlite3_stmt *row, Error *error) {
    Loading *loading = context;
    const char *texts[3];
    if (!read_texts(loading, row, texts, 3))
        return error_no_memory(error);
    Profile *profile = profile_find(loading->storage, texts[0]);
    Tally *tally = profile ? profile_tally(loading->storage, profile, texts[1], texts[2]) : NULL;
    if (!tally)
        return !profile || error_no_memory(error);
    tally->tries = sqlite3_column_int64(row, 3);
    tally->correct = sqlite3_column_int64(row, 4);
    return true;
}

static bool read_value(void *context, sqlite3_stmt *row, Error *error) {
    Loading *loading = context;
    const char *texts[4];
    Bytes value = {.data = sqlite3_column_blob(row, 4)};
    value.size = (size_t)sqlite3_column_bytes(row, 4);
    if (!read_texts(loading, row, texts, 4) || (value.size && !value.data))
        return error_no_memory(error);
    return values_set(&loading->profile->values,
                      &(StorageKey){texts[0], texts[1], texts[2], texts[3]}, value, error);
}

/* ?1 is the title, and ?2 the child. */
static void load(Storage *storage, Profile *profile, const char *sql, RowReader *reader) {
    Loading loading = {.storage = storage, .profile = profile};
    Parameters parameters = {.texts = {storage->options.title_id, profile ? profile->key : NULL}};
    Error error;
    if (storage->database &&
        !database_run(storage->database, sql, &parameters, reader, &loading, &error))
        give_up_on_database(storage, &error);
    arena_free(&loading.scratch);
}

Storage *storage_open(const StorageOptions *options, Error *error) {
    Storage *storage = calloc(1, sizeof *storage);
    if (!storage || !profile_add(storage, "", "", "")) {
        if (storage)
            storage_close(storage);
        error_no_memory(error);
        return NULL;
    }
    storage->options = *options;
    Error cause;
    if (options->folder && !open_database(storage, &cause))
        give_up_on_database(storage, &cause);
    load(storage, NULL, "SELECT child, name, badge FROM children ORDER BY place", read_child);
    load(storage, NULL,
         "SELECT child, scene, skill, tries, correct FROM tallies WHERE title = ?1 ORDER BY rowid",
         read_tally);
    storage_sign_in(storage, &storage->profiles.items[0]->child);
    return storage;
}

void storage_close(Storage *storage) {
    storage_flush(storage);
    backup_finish(&storage->backup);
    sqlite3_close(storage->database);
    batch_free(&storage->gathering);
    batch_free(&storage->writing);
    for (size_t i = 0; i < storage->profiles.count; i++)
        values_free(&storage->profiles.items[i]->values);
    arena_free(&storage->arena);
    free(storage);
}

static bool write_batch(void *context, Error *error) {
    Storage *storage = context;
    return batch_write(&storage->writing, storage->database, error);
}

static void finish_write(Storage *storage) {
    Error error;
    if (job_is_idle(&storage->writer))
        return;
    if (!job_finish(&storage->writer, &error)) {
        note_problem(storage, error);
        return;
    }
    /* A deleted child must not linger in the backup. */
    backup_note_change(&storage->backup, batch_has(&storage->writing, CHANGE_DELETE_CHILD)
                                             ? BACKUP_AT_ONCE
                                             : BACKUP_IN_TIME);
    batch_free(&storage->writing);
    if (*storage->problem.message)
        storage->options.log("progress is being saved again");
    storage->problem.message[0] = 0;
}

static bool gather_values(Storage *storage, Profile *profile, Error *error) {
    Values *values = &profile->values;
    for (size_t i = 0; values->changed && i < values->entries.count; i++) {
        const StoredValue *entry = values->entries.items[i];
        Parameters row = {.texts = {profile->key, storage->options.title_id, entry->key.scene,
                                    entry->key.owner, entry->key.name, entry->key.type},
                          .data = entry->value};
        if (entry->changed && !batch_add(&storage->gathering, CHANGE_VALUE, row, error))
            return false;
    }
    values_mark_written(values);
    return true;
}

static void seal_batch(Storage *storage) {
    Error error;
    for (size_t i = 0; i < storage->profiles.count; i++) {
        if (!gather_values(storage, storage->profiles.items[i], &error)) {
            note_problem(storage, error);
            return;
        }
    }
    batch_free(&storage->writing);
    storage->writing = storage->gathering;
    storage->gathering = (Batch){0};
}

bool storage_is_ready(Storage *storage) {
    if (job_is_working(&storage->writer))
        return false;
    finish_write(storage);
    return true;
}

/* A batch that failed is tried again as it was. Later values wait in memory, where each replaces
 * the last, so that hours with a full disk pile up nothing but answers. */
void storage_commit(Storage *storage) {
    if (!storage->database || !storage_is_ready(storage))
        return;
    backup_advance(&storage->backup);
    if (!storage->writing.changes.count)
        seal_batch(storage);
    if (storage->writing.changes.count)
        job_start(&storage->writer, write_batch, storage);
}

void storage_wait(Storage *storage) {
    if (!*storage->problem.message)
        finish_write(storage);
}

void storage_flush(Storage *storage) {
    finish_write(storage);
    bool is_behind = storage->writing.changes.count > 0;
    storage_commit(storage);
    finish_write(storage);
    if (is_behind && !storage->writing.changes.count) {
        storage_commit(storage);
        finish_write(storage);
    }
}

/* Keeps a classroom's canvases from piling up in memory. */
static void forget_written_values(Storage *storage) {
    if (!storage->database || storage->writing.changes.count || storage->gathering.changes.count)
        return;
    for (size_t i = 0; i < storage->profiles.count; i++) {
        Profile *profile = storage->profiles.items[i];
        if (!profile->values.changed && profile != storage->signed_in) {
            values_free(&profile->values);
            profile->values_are_loaded = false;
        }
    }
}

static void load_values(Storage *storage, Profile *profile) {
    if (profile->values_are_loaded)
        return;
    finish_write(storage);
    forget_written_values(storage);
    load(storage, profile,
         "SELECT scene, owner, name, type, value FROM saved WHERE title = ?1 AND child = ?2"
         " ORDER BY scene, owner, name, type",
         read_value);
    values_mark_written(&profile->values);
    profile->values_are_loaded = true;
}

void storage_sign_in(Storage *storage, const Child *child) {
    storage->signed_in = (Profile *)child;
    load_values(storage, storage->signed_in);
}

StoredLookup storage_get_of(Storage *storage, const Child *child, const StorageKey *key,
                            Bytes *value) {
    Profile *profile = (Profile *)child;
    load_values(storage, profile);
    return values_get(&profile->values, key, value);
}
