#include "sam/edit/earlier_versions.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/os.h"

#include <string.h>

#define FOLDER_NAME "%Y-%m-%d %H.%M.%S"

char *earlier_versions_folder(const char *home) {
    return g_build_filename(home, "earlier versions", NULL);
}

static uint64_t size_of_folder(const char *folder, Arena *arena) {
    FolderEntries entries;
    uint64_t size = 0;
    if (!folder_list(folder, arena, &entries, &(Error){0}))
        return 0;
    for (size_t i = 0; i < entries.count; i++) {
        FileFacts facts;
        if (entries.items[i].is_folder)
            size += size_of_folder(entries.items[i].path, arena);
        else if (os_file_facts(entries.items[i].path, &facts))
            size += facts.size;
    }
    return size;
}

/* What the latest save replaced stays, however large it is. */
static void remove_old(const char *root, const char *latest, GDateTime *now, uint64_t most_bytes) {
    g_autoptr(GDateTime) then = g_date_time_add_days(now, -EARLIER_VERSION_DAYS);
    g_autofree char *oldest = g_date_time_format(then, FOLDER_NAME);
    Arena arena = {0};
    FolderEntries saves;
    uint64_t size = size_of_folder(latest, &arena);
    bool keeps_any = folder_exists(latest);
    for (size_t i = folder_list(root, &arena, &saves, &(Error){0}) ? saves.count : 0; i-- > 0;) {
        const FolderEntry *save = &saves.items[i];
        if (!g_pattern_match_simple("2*-*-* *.*.*", save->name) || strcmp(save->path, latest) == 0)
            continue;
        size += size_of_folder(save->path, &arena);
        if (strcmp(save->name, oldest) < 0 || (keeps_any && size > most_bytes))
            folder_remove(save->path);
        keeps_any = true;
    }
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

/* "../common/scripts/pup.nog" would lead out of the save's own folder. */
static char *place_for(const char *folder, const char *path) {
    g_autofree char *inside = g_canonicalize_filename(path, "/");
    return g_build_filename(folder, strstr(path, "../") ? "shared folders" : "", inside, NULL);
}

bool earlier_versions_keep(const char *home, Workspace *workspace, GDateTime *now,
                           uint64_t most_bytes, Error *error) {
    g_autofree char *root = earlier_versions_folder(home), *folder = unused_folder(root, now);
    g_autoptr(GPtrArray) paths = workspace_unsaved(workspace);
    for (unsigned i = 0; i < paths->len; i++) {
        GBytes *old = workspace_get_saved(workspace, paths->pdata[i]);
        if (!old || lives_on(workspace, paths, old))
            continue;
        g_autofree char *copy = place_for(folder, paths->pdata[i]);
        g_autofree char *parent = g_path_get_dirname(copy);
        if (!folder_create(parent, error) ||
            !file_write(copy, (Bytes){g_bytes_get_data(old, NULL), g_bytes_get_size(old)}, error))
            return false;
    }
    remove_old(root, folder, now, most_bytes);
    return true;
}
