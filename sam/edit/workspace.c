#include "sam/edit/workspace_state.h"

#include <string.h>

typedef struct {
    File *file;
    GBytes *before, *after;
} Change;

typedef struct {
    char *label;
    GArray *changes;
} Step;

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

File *workspace_file(Workspace *workspace, const char *path) {
    File *file = g_hash_table_lookup(workspace->files, path);
    if (file)
        return file;
    file = g_new0(File, 1);
    file->path = g_strdup(path);
    file->whole_path = g_build_filename(workspace->folder, path, NULL);
    workspace_read_saved(file);
    assign(&file->now, file->saved);
    g_hash_table_insert(workspace->files, file->path, file);
    return file;
}

GBytes *workspace_get(Workspace *workspace, const char *path) {
    return workspace_file(workspace, path)->now;
}

GBytes *workspace_get_saved(Workspace *workspace, const char *path) {
    return workspace_file(workspace, path)->saved;
}

bool workspace_is_text(Workspace *workspace, const char *path) {
    const File *file = workspace_file(workspace, path);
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
    File *file = workspace_file(workspace, path);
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
    File *file = workspace_file(workspace, path);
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
