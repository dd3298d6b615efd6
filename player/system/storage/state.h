/* What storage.c, which deals with the disk, shares with children.c, which deals with memory. */
#pragma once

#include "player/system/job.h"
#include "player/system/storage/backup.h"
#include "player/system/storage/batch.h"
#include "player/system/storage/values.h"

typedef struct {
    Child child; /* first, so that a Child's address is its Profile's */
    const char *key;
    Values values;
    bool values_are_loaded;
} Profile;

struct Storage {
    StorageOptions options;
    Arena arena;                  /* profiles and their texts */
    ARRAY_OF(Profile *) profiles; /* the first is nobody's */
    Profile *signed_in;

    sqlite3 *database; /* NULL when nothing can be stored; the writer's while it works */
    Batch gathering;   /* all but values, which join it as it is committed */
    Batch writing;     /* kept until it has been written */
    Job writer;
    Backup backup;
    Error problem, loss; /* "" when there is none */
};

/* These change only memory. */
Profile *profile_add(Storage *storage, const char *key, const char *name, const char *badge);
Profile *profile_find(const Storage *storage, const char *key);
Tally *profile_tally(Storage *storage, Profile *profile, const char *scene, const char *skill);
