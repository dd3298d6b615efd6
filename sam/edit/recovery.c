/* Each file's contents are stored under their checksum, once, so that a large import is not written
 * again with every keystroke. An index, written last, has a line "CHECKSUM BASE PATH" for each,
 * where BASE is what the disk held when the change was made. */
#include "sam/edit/recovery.h"

#include "common/file.h"
#include "common/folder.h"

#include <string.h>

#define REMOVED "removed"

struct Recovery {
    char *folder, *index;
    GHashTable *stored; /* from contents to their checksum */
};

static GHashTable *new_table(void) {
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)g_bytes_unref, g_free);
}

Recovery *recovery_open(const char *home) {
    Recovery *recovery = g_new(Recovery, 1);
    *recovery = (Recovery){g_build_filename(home, "unsaved", NULL),
                           g_build_filename(home, "unsaved", "index", NULL), new_table()};
    return recovery;
}

void recovery_free(Recovery *recovery) {
    g_free(recovery->folder);
    g_free(recovery->index);
    g_hash_table_unref(recovery->stored);
    g_free(recovery);
}

void recovery_discard(Recovery *recovery) {
    remove(recovery->index);
    folder_remove(recovery->folder);
    g_hash_table_remove_all(recovery->stored);
}

bool recovery_exists(const Recovery *recovery) {
    return file_stamp(recovery->index) != 0;
}

static const char *store_contents(Recovery *recovery, GBytes *contents, GHashTable *kept,
                                  Error *error) {
    if (!contents)
        return REMOVED;
    if (g_hash_table_contains(kept, contents))
        return g_hash_table_lookup(kept, contents);
    char *name = g_strdup(g_hash_table_lookup(recovery->stored, contents));
    bool is_stored = name != NULL;
    name = name ? name : g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, contents);
    g_hash_table_replace(kept, g_bytes_ref(contents), name);
    g_autofree char *path = g_build_filename(recovery->folder, name, NULL);
    Bytes bytes = {g_bytes_get_data(contents, NULL), g_bytes_get_size(contents)};
    return is_stored || file_write(path, bytes, error) ? name : NULL;
}

static void remove_unlisted(const Recovery *recovery, const char *index) {
    Arena arena = {0};
    FolderEntries entries;
    Error unreadable;
    if (folder_list(recovery->folder, &arena, &entries, &unreadable))
        for (size_t i = 0; i < entries.count; i++)
            if (strcmp(entries.items[i].name, "index") != 0 &&
                !strstr(index, entries.items[i].name))
                remove(entries.items[i].path);
    arena_free(&arena);
}

bool recovery_store(Recovery *recovery, Workspace *workspace, Error *error) {
    g_autoptr(GPtrArray) paths = workspace_unsaved(workspace);
    if (paths->len == 0) {
        recovery_discard(recovery);
        return true;
    }
    if (!folder_create(recovery->folder, error))
        return false;
    g_autoptr(GHashTable) kept = new_table();
    g_autoptr(GString) index = g_string_new("");
    for (unsigned i = 0; i < paths->len; i++) {
        GBytes *contents = workspace_get(workspace, paths->pdata[i]);
        GBytes *saved = workspace_get_saved(workspace, paths->pdata[i]);
        const char *name = store_contents(recovery, contents, kept, error);
        const char *base = name ? store_contents(recovery, saved, kept, error) : NULL;
        if (!base)
            return false;
        g_autofree char *path = g_strescape(paths->pdata[i], NULL);
        g_string_append_printf(index, "%s %s %s\n", name, base, path);
    }
    if (!file_write(recovery->index, (Bytes){(const uint8_t *)index->str, index->len}, error))
        return false;
    remove_unlisted(recovery, index->str);
    g_hash_table_unref(recovery->stored);
    recovery->stored = g_steal_pointer(&kept);
    return true;
}

static bool read_copy(const Recovery *recovery, const char *name, GBytes **contents) {
    if (strcmp(name, REMOVED) == 0)
        return true;
    g_autofree char *copy = g_build_filename(recovery->folder, name, NULL);
    *contents = contents_read(copy, &(Error){0});
    g_autofree char *sum =
        *contents ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, *contents) : NULL;
    return g_strcmp0(sum, name) == 0;
}

static bool restore_line(const Recovery *recovery, Workspace *workspace, const char *line,
                         Error *error) {
    g_auto(GStrv) parts = g_strsplit(line, " ", 3);
    if (g_strv_length(parts) != 3)
        return error_set(error, "%s: it is damaged", recovery->index);
    g_autofree char *path = g_strcompress(parts[2]);
    g_autoptr(GBytes) contents = NULL;
    g_autoptr(GBytes) base = NULL;
    if (!read_copy(recovery, parts[0], &contents))
        return error_set(error, "%s: the copy of its changes is damaged", path);
    if (!read_copy(recovery, parts[1], &base)) /* with no base, the artist is asked */
        g_clear_pointer(&base, g_bytes_unref);
    workspace_put_based_on(workspace, path, contents, base);
    return true;
}

bool recovery_restore(Recovery *recovery, Workspace *workspace, Error *error) {
    g_autoptr(GBytes) index = contents_read(recovery->index, error);
    if (!index)
        return false;
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(index, NULL), "\n", -1);
    workspace_begin(workspace, "Recover", NULL);
    /* Removals go last, and only if all else came back: half of a rename must not lose the file. */
    bool ok = true;
    for (int removing = 0; ok && removing < 2; removing++)
        for (char **line = lines; *line; line++)
            if (**line && removing == g_str_has_prefix(*line, REMOVED))
                ok &= restore_line(recovery, workspace, *line, error);
    return ok;
}
