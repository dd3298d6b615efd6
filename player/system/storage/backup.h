/* The database's spare copy: making it on a thread of its own, and falling back on it. A zeroed
 * Backup does nothing. Call it from one thread. */
#pragma once

#include "player/system/job.h"
#include "player/system/storage/database.h"

/* How soon the copy should catch up with a change. */
typedef enum { BACKUP_UP_TO_DATE, BACKUP_IN_TIME, BACKUP_AT_ONCE } BackupNeed;

typedef struct {
    const char *folder, *database_path, *path, *unfinished_path;
    void (*log)(const char *text);
    BackupNeed need;
    double last_started;
    bool has_failed;
    Job copier;
} Backup;

/* The folder's name must outlive it, and the arena owns the other paths. False when memory runs
 * out. */
bool backup_prepare(Backup *backup, const char *folder, void (*log)(const char *text),
                    Arena *arena);

/* Opens the folder's database. One that is damaged is set aside, and the copy takes the place of
 * one that is damaged, empty or missing; `loss` then says so. NULL when there is none to use. */
sqlite3 *backup_open_database(Backup *backup, Arena *arena, Error *loss, Error *error);

void backup_note_change(Backup *backup, BackupNeed need);
/* Starts a copy if one is due. It never waits. */
void backup_advance(Backup *backup);
/* Brings the copy up to date, and waits for that. */
void backup_finish(Backup *backup);
