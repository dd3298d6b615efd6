#include "sam/edit/workspace.h"

#include "common/file.h"
#include "common/folder.h"
#include "sam/edit/line_merge.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char *path, *whole_path;
    GBytes *now, *saved; /* NULL where there is no file */
    uint64_t stamp;      /* of `saved` */
} File;

typedef struct {
    File *file;
    GBytes *before, *after;
} Change;

typedef struct {
    char *label;
    GArray *changes;
} Step;

struct Workspace {
    char *folder;
    GHashTable *files; /* every one that was asked for, by path */
    GPtrArray *steps;
    unsigned done; /* the steps after these were undone */
    char *label, *merge;
    bool step_is_open; /* changes join the last step */
    unsigned revision;
};

static void assign(GBytes **slot, GBytes *contents) {
    GBytes *old = *slot;
    *slot = contents ? g_bytes_ref(contents) : NULL;
    g_bytes_unref(old);
}

static bool same(GBytes *a, GBytes *b) {
    return a == b || (a && b && g_bytes_equal(a, b));
}

static void free_file(void *data) {
    File *file = data;
    g_free(file->path);
    g_free(file->whole_path);
    g_bytes_unref(file->now);
    g_bytes_unref(file->saved);
    g_free(file);
}

static void clear_change(void *data) {
    g_bytes_unref(((Change *)data)->before);
    g_bytes_unref(((Change *)data)->after);
}

static void free_step(void *data) {
    Step *step = data;
    g_free(step->label);
    g_array_unref(step->changes);
    g_free(step);
}

Workspace *workspace_open(const char *folder) {
    Workspace *workspace = g_new0(Workspace, 1);
    workspace->folder = g_canonicalize_filename(folder, NULL);
    workspace->files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_file);
    workspace->steps = g_ptr_array_new_with_free_func(free_step);
    return workspace;
}

void workspace_free(Workspace *workspace) {
    g_ptr_array_unref(workspace->steps);
    g_hash_table_unref(workspace->files);
    g_free(workspace->folder);
    g_free(workspace->label);
    g_free(workspace->merge);
    g_free(workspace);
}

const char *workspace_folder(const Workspace *workspace) {
    return workspace->folder;
}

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

static void read_saved(File *file) {
    Error missing;
    file->stamp = file_stamp(file->whole_path);
    g_bytes_unref(file->saved);
    file->saved = contents_read(file->whole_path, &missing);
}

static File *find_file(Workspace *workspace, const char *path) {
    File *file = g_hash_table_lookup(workspace->files, path);
    if (file)
        return file;
    file = g_new0(File, 1);
    file->path = g_strdup(path);
    file->whole_path = g_build_filename(workspace->folder, path, NULL);
    read_saved(file);
    assign(&file->now, file->saved);
    g_hash_table_insert(workspace->files, file->path, file);
    return file;
}

GBytes *workspace_get(Workspace *workspace, const char *path) {
    return find_file(workspace, path)->now;
}

GBytes *workspace_get_saved(Workspace *workspace, const char *path) {
    return find_file(workspace, path)->saved;
}

/* NULL unless it is UTF-8. */
static const char *text_of(GBytes *contents) {
    gsize size = 0;
    const char *text = contents ? g_bytes_get_data(contents, &size) : NULL;
    return !contents ? NULL : size == 0 ? "" : g_utf8_validate_len(text, size, NULL) ? text : NULL;
}

bool workspace_is_text(Workspace *workspace, const char *path) {
    const File *file = find_file(workspace, path);
    /* A file may be there, and not be readable. */
    return file->now ? text_of(file->now) != NULL : !file->stamp || file->saved;
}

const char *workspace_text(Workspace *workspace, const char *path) {
    const char *text = text_of(workspace_get(workspace, path));
    return text ? text : "";
}

void workspace_begin(Workspace *workspace, const char *label, const char *merge) {
    workspace->step_is_open &= merge && g_strcmp0(merge, workspace->merge) == 0;
    g_free(workspace->label);
    g_free(workspace->merge);
    workspace->label = g_strdup(label);
    workspace->merge = g_strdup(merge);
}

void workspace_rewind(Workspace *workspace) {
    if (workspace->step_is_open && workspace_undo(workspace))
        g_ptr_array_set_size(workspace->steps, (int)workspace->done);
}

static Step *open_step(Workspace *workspace) {
    if (!workspace->step_is_open) {
        Step *step = g_new(Step, 1);
        *step = (Step){g_strdup(workspace->label ? workspace->label : "Change"),
                       g_array_new(false, false, sizeof(Change))};
        g_array_set_clear_func(step->changes, clear_change);
        g_ptr_array_set_size(workspace->steps, (int)workspace->done++);
        g_ptr_array_add(workspace->steps, step);
        workspace->step_is_open = true;
    }
    return workspace->steps->pdata[workspace->done - 1];
}

void workspace_put(Workspace *workspace, const char *path, GBytes *contents) {
    File *file = find_file(workspace, path);
    if (same(file->now, contents))
        return;
    GArray *changes = open_step(workspace)->changes;
    unsigned index = 0;
    while (index < changes->len && g_array_index(changes, Change, index).file != file)
        index++;
    if (index == changes->len) {
        Change change = {.file = file};
        assign(&change.before, file->now);
        g_array_append_val(changes, change);
    }
    assign(&g_array_index(changes, Change, index).after, contents);
    assign(&file->now, contents);
    workspace->revision++;
}

void workspace_put_based_on(Workspace *workspace, const char *path, GBytes *contents,
                            GBytes *base) {
    enum { NO_FILES_STAMP = 2 };
    File *file = find_file(workspace, path);
    workspace_put(workspace, path, contents);
    if (!same(file->saved, base)) {
        assign(&file->saved, base);
        file->stamp = NO_FILES_STAMP;
    }
}

void workspace_put_text(Workspace *workspace, const char *path, const char *text) {
    g_autoptr(GBytes) contents = g_bytes_new_take(g_strdup(text), strlen(text));
    if (workspace_is_text(workspace, path))
        workspace_put(workspace, path, contents);
}

static const char *replay(Workspace *workspace, const Step *step, bool forward) {
    const char *path = NULL;
    for (unsigned i = 0; i < step->changes->len; i++) {
        Change *change = &g_array_index(step->changes, Change, i);
        assign(&change->file->now, forward ? change->after : change->before);
        if (change->file->now || !path)
            path = change->file->path;
    }
    workspace->step_is_open = false;
    workspace->revision++;
    return path;
}

const char *workspace_undo(Workspace *workspace) {
    return workspace->done ? replay(workspace, workspace->steps->pdata[--workspace->done], false)
                           : NULL;
}

const char *workspace_redo(Workspace *workspace) {
    return workspace->done < workspace->steps->len
               ? replay(workspace, workspace->steps->pdata[workspace->done++], true)
               : NULL;
}

static const char *label_at(const Workspace *workspace, unsigned index) {
    return index < workspace->steps->len ? ((Step *)workspace->steps->pdata[index])->label : NULL;
}

const char *workspace_undo_label(const Workspace *workspace) {
    return workspace->done ? label_at(workspace, workspace->done - 1) : NULL;
}

const char *workspace_redo_label(const Workspace *workspace) {
    return label_at(workspace, workspace->done);
}

unsigned workspace_revision(const Workspace *workspace) {
    return workspace->revision;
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
        if (stat(find_file(workspace, paths->pdata[i])->whole_path, &status) != 0 ||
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
        const File *other = find_file(workspace, paths->pdata[i]);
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
        if (!check_saveable(find_file(workspace, paths->pdata[i]), error))
            return false;
    enum { NEW, CHANGED, REMOVED };
    for (int turn = NEW; turn <= REMOVED; turn++) {
        for (unsigned i = 0; i < paths->len; i++) {
            File *file = find_file(workspace, paths->pdata[i]);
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
        read_saved(file);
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
    workspace_put(workspace, path, find_file(workspace, path)->saved);
}
