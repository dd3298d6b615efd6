#include "sam/edit/earlier_versions.h"

#include "common/file.h"
#include "common/folder.h"

#include <string.h>

#define FOLDER_NAME "%Y-%m-%d %H.%M.%S"

char *earlier_versions_folder(const char *home) {
    return g_build_filename(home, "earlier versions", NULL);
}

static void remove_old(const char *root, GDateTime *now) {
    g_autoptr(GDateTime) then = g_date_time_add_days(now, -EARLIER_VERSION_DAYS);
    g_autofree char *oldest = g_date_time_format(then, FOLDER_NAME);
    Arena arena = {0};
    FolderEntries entries;
    if (folder_list(root, &arena, &entries, &(Error){0}))
        for (size_t i = 0; i < entries.count; i++)
            if (g_pattern_match_simple("2*-*-* *.*.*", entries.items[i].name) &&
                strcmp(entries.items[i].name, oldest) < 0)
                folder_remove(entries.items[i].path);
    arena_free(&arena);
}

static char *unused_folder(const char *root, GDateTime *now) {
    g_autofree char *name = g_date_time_format(now, FOLDER_NAME);
    char *folder = g_build_filename(root, name, NULL);
    for (int number = 2; folder_exists(folder); number++) {
        g_free(folder);
        folder = g_strdup_printf("%s/%s (%d)", root, name, number);
    }
    return folder;
}

/* A file that was only renamed loses nothing. */
static bool lives_on(Workspace *workspace, const GPtrArray *paths, const GBytes *contents) {
    for (unsigned i = 0; i < paths->len; i++)
        if (workspace_get(workspace, paths->pdata[i]) == contents)
            return true;
    return false;
}

bool earlier_versions_keep(const char *home, Workspace *workspace, GDateTime *now, Error *error) {
    g_autofree char *root = earlier_versions_folder(home), *folder = unused_folder(root, now);
    g_autoptr(GPtrArray) paths = workspace_unsaved(workspace);
    remove_old(root, now);
    for (unsigned i = 0; i < paths->len; i++) {
        GBytes *old = workspace_get_saved(workspace, paths->pdata[i]);
        if (!old || lives_on(workspace, paths, old))
            continue;
        g_autofree char *copy = g_build_filename(folder, paths->pdata[i], NULL);
        g_autofree char *parent = g_path_get_dirname(copy);
        if (!folder_create(parent, error) ||
            !file_write(copy, (Bytes){g_bytes_get_data(old, NULL), g_bytes_get_size(old)}, error))
            return false;
    }
    return true;
}
