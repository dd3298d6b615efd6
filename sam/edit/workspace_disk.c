/* Where a workspace meets the title's folder: reading, saving, and what other programs save. */
#include "sam/edit/workspace_state.h"

#include "common/file.h"
#include "common/folder.h"
#include "sam/edit/line_merge.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

GBytes *contents_read(const char *path, Error *error) {
    enum { LARGEST = 1 << 30 };
    Arena arena = {0};
    Bytes bytes;
    GBytes *contents = file_read(path, LARGEST, &arena, &bytes, error)
                           ? g_bytes_new_take(g_memdup2(bytes.data, bytes.size + 1), bytes.size)
                           : NULL;
    arena_free(&arena);
    return contents;
}

bool contents_remove(const char *root, const char *path, Error *error) {
    g_autofree char *whole = g_build_filename(root, path, NULL);
    if (unlink(whole) != 0 && errno != ENOENT)
        return error_set(error, "%s: cannot remove it: %s", whole, strerror(errno));
    for (char *slash; (slash = strrchr(whole + strlen(root) + 1, '/'));) {
        *slash = 0;
        if (rmdir(whole) != 0)
            break;
    }
    return true;
}

void workspace_read_saved(File *file) {
    Error missing;
    file->stamp = file_stamp(file->whole_path);
    g_bytes_unref(file->saved);
    file->saved = contents_read(file->whole_path, &missing);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *workspace_unsaved(const Workspace *workspace) {
    GPtrArray *paths = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, workspace->files);
    for (File *file; g_hash_table_iter_next(&each, NULL, (void **)&file);)
        if (!same(file->now, file->saved))
            g_ptr_array_add(paths, file->path);
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

bool workspace_is_unsaved(const Workspace *workspace) {
    g_autoptr(GPtrArray) paths = workspace_unsaved(workspace);
    return paths->len > 0;
}

GPtrArray *workspace_read_only(Workspace *workspace) {
    GPtrArray *paths = workspace_unsaved(workspace);
    for (unsigned i = paths->len; i-- > 0;) {
        struct stat status;
        if (stat(workspace_file(workspace, paths->pdata[i])->whole_path, &status) != 0 ||
            status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))
            g_ptr_array_remove_index(paths, i);
    }
    return paths;
}

static bool check_saveable(const File *file, Error *error) {
    if (file_stamp(file->whole_path) != file->stamp) {
        g_autoptr(GBytes) contents = contents_read(file->whole_path, error);
        if (!same(contents, file->saved) && !same(contents, file->now))
            return error_set(error, "%s: another program has just changed it. Save again",
                             file->path);
    }
    if (file_stamp(file->whole_path) && !file->saved &&
        (folder_exists(file->whole_path) || access(file->whole_path, R_OK) != 0))
        return error_set(error, "%s: something that cannot be read has this name already",
                         file->path);
    g_autofree char *folder = g_path_get_dirname(file->whole_path);
    return access(folder, W_OK) == 0 || errno == ENOENT ||
           error_set(error, "%s: cannot write in this folder: %s", folder, strerror(errno));
}

/* A link stays a link, and a file keeps its permissions. */
static bool write_file(const File *file, Error *error) {
    g_autofree char *folder = g_path_get_dirname(file->whole_path);
    char *target = realpath(file->whole_path, NULL);
    struct stat old;
    bool existed = target && stat(target, &old) == 0;
    Bytes bytes = {g_bytes_get_data(file->now, NULL), g_bytes_get_size(file->now)};
    bool ok = folder_create(folder, error) &&
              file_write(target ? target : file->whole_path, bytes, error);
    if (ok && existed)
        chmod(target, old.st_mode);
    free(target);
    return ok;
}

/* Where letter case makes no difference, removing "Duck.png" would take the new "duck.png". */
static bool was_just_written(Workspace *workspace, const File *file, const GPtrArray *paths) {
    for (unsigned i = 0; i < paths->len; i++) {
        const File *other = workspace_file(workspace, paths->pdata[i]);
        if (other->now && other->stamp == file_stamp(file->whole_path))
            return true;
    }
    return false;
}

bool workspace_save(Workspace *workspace, Error *error) {
    g_autoptr(GPtrArray) paths = workspace_unsaved(workspace);
    workspace->step_is_open = false;
    if (!folder_exists(workspace->folder))
        return error_set(
            error,
            "%s: the title's folder is gone. Put it back, or plug its drive in, and save again",
            workspace->folder);
    for (unsigned i = 0; i < paths->len; i++)
        if (!check_saveable(workspace_file(workspace, paths->pdata[i]), error))
            return false;
    enum { NEW, CHANGED, REMOVED };
    for (int turn = NEW; turn <= REMOVED; turn++) {
        for (unsigned i = 0; i < paths->len; i++) {
            File *file = workspace_file(workspace, paths->pdata[i]);
            if (file->now == file->saved || turn != (!file->now    ? REMOVED
                                                     : file->saved ? CHANGED
                                                                   : NEW))
                continue;
            if (file->now ? !write_file(file, error)
                          : !was_just_written(workspace, file, paths) &&
                                !contents_remove(workspace->folder, file->path, error))
                return false;
            assign(&file->saved, file->now);
            file->stamp = file_stamp(file->whole_path);
        }
    }
    return true;
}

static GBytes *join_changes(GBytes *base, GBytes *mine, GBytes *theirs) {
    char *text = text_of(base) && text_of(mine) && text_of(theirs)
                     ? line_merge(text_of(base), text_of(mine), text_of(theirs))
                     : NULL;
    return text ? g_bytes_new_take(text, strlen(text)) : NULL;
}

GPtrArray *workspace_notice_disk(Workspace *workspace) {
    GPtrArray *conflicts = g_ptr_array_new();
    if (!folder_exists(workspace->folder)) /* an unplugged drive has not deleted every file */
        return conflicts;
    bool has_begun = false;
    GHashTableIter each;
    g_hash_table_iter_init(&each, workspace->files);
    for (File *file; g_hash_table_iter_next(&each, NULL, (void **)&file);) {
        if (file_stamp(file->whole_path) == file->stamp)
            continue;
        g_autoptr(GBytes) before = file->saved ? g_bytes_ref(file->saved) : NULL;
        workspace_read_saved(file);
        if (same(before, file->saved) || same(file->now, file->saved))
            continue;
        bool is_contested = !same(before, file->now);
        g_autoptr(GBytes) joined =
            is_contested ? join_changes(before, file->now, file->saved) : NULL;
        if (is_contested && !joined) {
            g_ptr_array_add(conflicts, file->path);
            continue;
        }
        if (!has_begun)
            workspace_begin(workspace, "Change by another program", NULL);
        has_begun = true;
        workspace_put(workspace, file->path, joined ? joined : file->saved);
    }
    g_ptr_array_sort(conflicts, compare_paths);
    return conflicts;
}

void workspace_revert(Workspace *workspace, const char *path) {
    workspace_put(workspace, path, workspace_file(workspace, path)->saved);
}
