#include "player/system/storage/backup.h"

#include "common/folder.h"
#include "common/os.h"
#include "player/system/clock.h"
#include "player/system/save_folder.h"

#include <errno.h>
#include <string.h>

enum { SECONDS_BETWEEN_COPIES = 5 * 60 };

bool backup_prepare(Backup *backup, const char *folder, void (*log)(const char *text),
                    Arena *arena) {
    *backup = (Backup){.folder = folder,
                       .database_path = path_join(arena, folder, DATABASE_NAME),
                       .path = path_join(arena, folder, DATABASE_NAME ".backup"),
                       .unfinished_path = path_join(arena, folder, DATABASE_NAME ".copying"),
                       .log = log,
                       .last_started = clock_seconds()};
    return backup->database_path && backup->path && backup->unfinished_path;
}

static bool put_in_place(const char *unfinished, const char *path, Error *error) {
    FILE *file = fopen(unfinished, "r+b");
    bool ok = file && os_flush_to_disk(file);
    if (file)
        ok = fclose(file) == 0 && ok;
    return (ok && os_rename(unfinished, path)) ||
           error_set(error, "%s: cannot write it: %s", path, strerror(errno));
}

/* The unfinished file has one name, so that a crash leaves no old copies of a child's records. */
static bool copy_and_close(const Backup *backup, sqlite3 *source, const char *path, Error *error) {
    remove(backup->unfinished_path);
    bool ok = save_folder_check_writable(backup->folder, error) &&
              database_copy(source, backup->unfinished_path, error);
    sqlite3_close(source);
    ok = ok && put_in_place(backup->unfinished_path, path, error);
    if (!ok)
        remove(backup->unfinished_path);
    return ok;
}

static bool is_sound(const char *path) {
    sqlite3 *database;
    database_open(&database, path, false, &(Error){0});
    sqlite3_close(database);
    return database != NULL;
}

/* Leaves `database` NULL for one that is missing, empty, or damaged and now set aside. One that
 * cannot be read twice over, on a disk that can give its backup, is on a bad part of the disk. */
static bool open_or_set_aside(const Backup *backup, sqlite3 **database, const char *path,
                              Arena *arena, Error *damage, Error *error) {
    *database = NULL;
    if (!save_folder_may_have(path))
        return true;
    DatabaseOutcome outcome = database_open(database, path, false, error);
    if (outcome == DATABASE_UNREADABLE)
        outcome = database_open(database, path, false, error);
    if (outcome == DATABASE_UNREADABLE && path != backup->path && is_sound(backup->path))
        outcome = DATABASE_DAMAGED;
    if (outcome != DATABASE_DAMAGED)
        return outcome == DATABASE_OPENED;
    Error cause = *error;
    const char *aside = save_folder_set_aside(path, arena, error);
    if (aside)
        error_format(damage, "%s%s%s. It is now %s", damage->message, *damage->message ? ". " : "",
                     cause.message, path_name(aside));
    return aside != NULL;
}

static bool restore(const Backup *backup, Arena *arena, Error *loss, Error *error) {
    /* SQLite would play the lost database's journal into the one that takes its name. */
    const char *journal = arena_format(arena, "%s-journal", backup->database_path);
    sqlite3 *copy;
    if (!journal)
        return error_no_memory(error);
    if (!open_or_set_aside(backup, &copy, backup->path, arena, loss, error))
        return false;
    if (!copy) {
        if (*loss->message)
            error_format(loss, "%s, and the records start afresh", loss->message);
        return true;
    }
    remove(journal);
    if (!copy_and_close(backup, copy, backup->database_path, error))
        return false;
    if (!*loss->message)
        error_format(loss, "%s: it is missing or empty", backup->database_path);
    error_format(loss, "%s, and the last backup takes its place", loss->message);
    return true;
}

sqlite3 *backup_open_database(Backup *backup, Arena *arena, Error *loss, Error *error) {
    sqlite3 *database;
    if (!open_or_set_aside(backup, &database, backup->database_path, arena, loss, error))
        return NULL;
    /* The last run may have been cut short before its copy. */
    if (database)
        backup->need = BACKUP_AT_ONCE;
    else if (restore(backup, arena, loss, error))
        database_open(&database, backup->database_path, true, error);
    return database;
}

/* Opening checks it, so a good copy is never replaced by a damaged one. */
static bool make_copy(void *context, Error *error) {
    const Backup *backup = context;
    sqlite3 *database;
    return database_open(&database, backup->database_path, false, error) == DATABASE_OPENED &&
           (!database || copy_and_close(backup, database, backup->path, error));
}

void backup_note_change(Backup *backup, BackupNeed need) {
    if (need > backup->need)
        backup->need = need;
}

static void finish_copy(Backup *backup) {
    Error error;
    if (job_is_idle(&backup->copier))
        return;
    bool ok = job_finish(&backup->copier, &error);
    if (!ok)
        backup_note_change(backup, BACKUP_IN_TIME);
    if (!ok && !backup->has_failed) {
        error_prefix(&error, "warning: no backup was made");
        backup->log(error.message);
    }
    backup->has_failed = !ok;
}

void backup_advance(Backup *backup) {
    if (job_is_working(&backup->copier))
        return;
    finish_copy(backup);
    bool is_time = clock_seconds() - backup->last_started >= SECONDS_BETWEEN_COPIES;
    if (backup->need < (is_time ? BACKUP_IN_TIME : BACKUP_AT_ONCE))
        return;
    backup->need = BACKUP_UP_TO_DATE;
    backup->last_started = clock_seconds();
    job_start(&backup->copier, make_copy, backup);
}

void backup_finish(Backup *backup) {
    finish_copy(backup);
    if (backup->need != BACKUP_UP_TO_DATE)
        job_start(&backup->copier, make_copy, backup);
    finish_copy(backup);
}
