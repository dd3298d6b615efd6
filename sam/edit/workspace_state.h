/* What workspace.c, which keeps the history, shares with workspace_disk.c. */
#pragma once

#include "sam/edit/workspace.h"

typedef struct {
    char *path, *whole_path;
    GBytes *now, *saved; /* NULL where there is no file */
    uint64_t stamp;      /* of `saved` */
} File;

struct Workspace {
    char *folder;
    GHashTable *files; /* every one that was asked for, by path */
    GPtrArray *steps;
    unsigned done; /* the steps after these were undone */
    char *label, *merge;
    bool step_is_open; /* changes join the last step */
    unsigned revision;
};

static inline void assign(GBytes **slot, GBytes *contents) {
    GBytes *old = *slot;
    *slot = contents ? g_bytes_ref(contents) : NULL;
    g_bytes_unref(old);
}

static inline bool same(GBytes *a, GBytes *b) {
    return a == b || (a && b && g_bytes_equal(a, b));
}

/* NULL unless it is UTF-8. */
static inline const char *text_of(GBytes *contents) {
    gsize size = 0;
    const char *text = contents ? g_bytes_get_data(contents, &size) : NULL;
    return !contents ? NULL : size == 0 ? "" : g_utf8_validate_len(text, size, NULL) ? text : NULL;
}

/* Reads it from the disk the first time. */
File *workspace_file(Workspace *workspace, const char *path);
void workspace_read_saved(File *file);
