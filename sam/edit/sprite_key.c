/* "Make the backdrop clear", in the options files of a sprite's animations. */
#include "sam/edit/asset_edit.h"

#include "common/text.h"
#include "sam/edit/ini_text.h"
#include "tools/media/picture_files.h"

#include <string.h>

static GPtrArray *options_of_sprite(Draft *draft, const char *sprite) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    const TitleFolder *title = draft_title(draft);
    g_autofree char *start = g_strconcat(sprite, "/", NULL);
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        if (file->kind != ASSET_ANIMATION || !g_str_has_prefix(file->name, start))
            continue;
        g_autofree char *stem = asset_path_stem(file);
        char *path = g_strconcat(stem, ".ini", NULL);
        for (size_t j = 0; j < file->companions.count; j++) {
            if (path_is_options(file->companions.items[j])) {
                g_free(path);
                path = g_strdup(file->companions.items[j] + strlen(title->path) + 1);
            }
        }
        g_ptr_array_add(paths, path);
    }
    return paths;
}

static const IniEntry *find_key(const IniText *ini) {
    const IniEntry *key = NULL;
    for (size_t i = 0; !key && i < ini->file.sections.count; i++)
        key = ini_section_find(&ini->file.sections.items[i], "key");
    return key;
}

bool sprite_has_key(Workspace *workspace, Draft *draft, const char *sprite) {
    g_autoptr(GPtrArray) paths = options_of_sprite(draft, sprite);
    bool has_key = false;
    for (unsigned i = 0; i < paths->len; i++) {
        IniText ini = ini_text_open(workspace, paths->pdata[i]);
        has_key |= find_key(&ini) && !text_same_word(find_key(&ini)->value, "none");
        ini_text_close(&ini);
    }
    return has_key;
}

void sprite_set_key(Workspace *workspace, Draft *draft, const char *sprite, bool has_key) {
    g_autoptr(GPtrArray) paths = options_of_sprite(draft, sprite);
    for (unsigned i = 0; i < paths->len; i++) {
        IniText ini = ini_text_open(workspace, paths->pdata[i]);
        const IniEntry *key = find_key(&ini);
        if (key && has_key)
            ini_text_replace(&ini, key->line, NULL, "auto");
        else if (key)
            ini_text_remove(&ini, key->line);
        else if (has_key && ini.file.sections.count)
            ini_text_set(&ini, 0, "key", "auto");
        else if (has_key)
            ini_text_add_section(&ini, 0, "key = auto\n");
        bool is_empty = ini.text->len == 0 && workspace_is_text(workspace, paths->pdata[i]);
        ini_text_close(&ini);
        if (is_empty)
            workspace_put(workspace, paths->pdata[i], NULL);
    }
}
