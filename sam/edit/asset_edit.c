#include "sam/edit/asset_edit.h"

#include "common/folder.h"
#include "sam/edit/scene_edit.h"

#include <string.h>

char *asset_new_path(Draft *draft, AssetKind kind, const char *name) {
    Arena arena = {0};
    char *path = draft_new_path(draft, path_folder(&arena, title_folder_for(kind, &arena)), name);
    arena_free(&arena);
    return path;
}

char *asset_path_stem(const TitleFile *file) {
    const char *path = file->short_path;
    return g_strndup(path, strlen(path) - (file->is_folder ? 0 : strlen(path_extension(path)) + 1));
}

char *asset_create(Workspace *workspace, Draft *draft, AssetKind kind, const char *name,
                   Error *error) {
    static const char script[] =
        "' What this object does. ME is the object. Ctrl+Space lists what can be written.\n"
        "ON Click\n"
        "    ME.Activate ' a little bounce, to show that the press was felt\n"
        "END ON\n";
    if (!name_check(name, error))
        return NULL;
    if (draft_find(draft, kind, name)) {
        error_set(error, "There is already a %s '%s'.", asset_kind_noun(kind), name);
        return NULL;
    }
    g_autofree char *file = g_strconcat(name, kind == ASSET_SCENE ? ".sam" : ".nog", NULL);
    char *path = asset_new_path(draft, kind, file);
    workspace_put_text(workspace, path, kind == ASSET_SCENE ? "[scene]\n" : script);
    return path;
}

/* An asset's files in each language follow one another. */
static bool is_version_of(const TitleFolder *title, const TitleFile *file, const TitleFile *first) {
    return first && file < title->files.items + title->files.count && file->kind == first->kind &&
           strcmp(file->name, first->name) == 0;
}

bool asset_check_is_own(Draft *draft, AssetKind kind, const char *name, Error *error) {
    const TitleFile *found = draft_find(draft, kind, name);
    const TitleFolder *title = draft_title(draft);
    for (const TitleFile *file = found; is_version_of(title, file, found); file++)
        if (!file->source)
            return true;
    return !found ||
           error_set(error,
                     "The %s '%s' is in %s, which other titles may share. Renaming or "
                     "deleting it here would break them.",
                     asset_kind_noun(kind), found->name, draft_share_of(draft, found->short_path));
}

void asset_delete(Workspace *workspace, Draft *draft, AssetKind kind, const char *name) {
    const TitleFile *found = draft_find(draft, kind, name);
    const TitleFolder *title = draft_title(draft);
    for (const TitleFile *file = found; is_version_of(title, file, found); file++) {
        g_autoptr(GPtrArray) paths = draft_files_of(draft, file);
        for (unsigned i = 0; !file->source && i < paths->len; i++)
            workspace_put(workspace, paths->pdata[i], NULL);
    }
}
