/* What outlives the program: the children, their saved values, and their answers in one title.
 *
 * Reads and changes touch only memory. storage_commit gives all the changes so far to a writing
 * thread, which stores them together or not at all. Nothing that goes wrong on disk stops play: it
 * is logged, and storage_problem says what it is. The Storage owns everything that it returns,
 * which is valid until its next change. Call it from one thread. */
#pragma once

#include "common/array.h"
#include "common/error.h"

typedef struct Storage Storage;

typedef struct {
    const char *folder; /* made if need be; NULL keeps everything in memory */
    const char *title_id, *title_name;
    void (*log)(const char *text);
} StorageOptions;

/* Fails only when memory runs out. The options' strings must outlive it. Nobody is signed in. */
Storage *storage_open(const StorageOptions *options, Error *error);
/* Writes what is left first. */
void storage_close(Storage *storage);

/* Why things are not being saved, or were lost, in words for a grown-up; or "". */
const char *storage_problem(const Storage *storage);

/* Whether storage_commit would start a write now. It never waits. */
bool storage_is_ready(Storage *storage);
void storage_commit(Storage *storage);
/* Waits for the write that is under way, unless writes are failing. */
void storage_wait(Storage *storage);
/* Commits, and waits until everything is on disk or has failed to get there. */
void storage_flush(Storage *storage);

/* Children. Names that differ only in letter case, Unicode form or spacing are one child's. The
 * child "" always exists, is not listed, and stands for nobody. */

enum { CHILD_NAME_LONGEST = 64 }; /* in code points */

typedef struct {
    const char *scene, *skill;
    int64_t tries, correct;
} Tally;

typedef struct {
    const char *name, *badge;
    ARRAY_OF(Tally) tallies;
} Child;

/* In the order in which they were added. */
size_t storage_child_count(const Storage *storage);
const Child *storage_child(const Storage *storage, size_t index);
const Child *storage_find_child(const Storage *storage, const char *name);
bool child_name_check(const char *name, Error *error);
/* Gives the child of that name, new or not. A badge other than "" replaces theirs. */
const Child *storage_add_child(Storage *storage, const char *name, const char *badge, Error *error);
/* With all of theirs, in every title. If they were signed in, nothing more is kept until the next
 * storage_sign_in. */
bool storage_delete_child(Storage *storage, const Child *child, Error *error);

/* May read the disk, so it belongs with the loading of a scene. */
void storage_sign_in(Storage *storage, const Child *child);
/* NULL once that child has been deleted. */
const Child *storage_signed_in(const Storage *storage);

/* The signed-in child's values and answers. */

typedef struct {
    const char *scene; /* "" for a library's */
    const char *owner; /* an object or a library */
    const char *name, *type;
} StorageKey;

enum { STORED_VALUE_LARGEST = 64 << 20 };

typedef enum { STORED_ABSENT, STORED_FOUND, STORED_OTHER_TYPE } StoredLookup;

StoredLookup storage_get(const Storage *storage, const StorageKey *key, Bytes *value);
/* The same for any child, which may read the disk. */
StoredLookup storage_get_of(Storage *storage, const Child *child, const StorageKey *key,
                            Bytes *value);
bool storage_put(Storage *storage, const StorageKey *key, Bytes value, Error *error);

typedef struct {
    const char *scene, *skill;
    const char *skill_name; /* what a report calls the skill, or "" */
    bool correct;
} Answer;

bool storage_record(Storage *storage, const Answer *answer, Error *error);
