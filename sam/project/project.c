#include "sam/project/project.h"

#include "common/folder.h"
#include "common/title_shares.h"
#include "sam/project/companions.h"

#include <string.h>

static bool refuse_folder(const char *path, Arena *arena, Error *error) {
    const char *above = title_folder_of(path_join(arena, path, "title.ini"), arena);
    if (above)
        return error_set(error, "%s: there is no title.ini here. Did you mean '%s'?", path, above);
    return error_set(error, "%s: the file is missing, so this is not a title. 'sam new' makes one",
                     path_join(arena, path, "title.ini"));
}

/* Keeps the texts in order of language, as their assets are. */
static void add_text(Project *project, const TitleFile *file, Problems *problems) {
    TextDocument text;
    text_document_read(&text, file, problems);
    size_t at = 0;
    while (at < project->texts.count &&
           strcmp(project->texts.items[at].file->language, file->language) < 0)
        at++;
    if (at < project->texts.count &&
        strcmp(project->texts.items[at].file->language, file->language) == 0) {
        text_document_join(&project->texts.items[at], &text, problems);
        return;
    }
    ARRAY_PUSH_IN(problems->arena, &project->texts, text);
    TextDocument *slot = &project->texts.items[at];
    memmove(slot + 1, slot, (project->texts.count - 1 - at) * sizeof text);
    *slot = text;
}

bool project_read(Project *project, const char *path, Problems *problems, Error *error) {
    Arena *arena = problems->arena;
    *project = (Project){0};
    const TitleFolder *folder = &project->folder;
    if (!title_folder_scan(&project->folder, path, arena, error))
        return false;
    if (!folder->settings_path)
        return refuse_folder(path, arena, error);

    for (size_t i = 0; i < folder->mistakes.count; i++)
        problems_error(problems,
                       (Place){folder->mistakes.items[i].path, folder->mistakes.items[i].line},
                       "%s", folder->mistakes.items[i].message);
    companions_attach(&project->folder, arena);
    title_settings_read(&project->settings, folder->settings_path, problems);
    for (size_t i = 0; i < folder->files.count; i++) {
        const TitleFile *file = &folder->files.items[i];
        if (file->kind == ASSET_SCENE) {
            SceneDocument scene;
            scene_document_read(&scene, file, problems);
            ARRAY_PUSH_IN(arena, &project->scenes, scene);
        } else if (file->kind == ASSET_TEXT) {
            add_text(project, file, problems);
        } else if (file->kind == ASSET_EFFECT) {
            EffectDocument effect;
            effect_document_read(&effect, file, problems);
            ARRAY_PUSH_IN(arena, &project->effects, effect);
        }
    }
    return true;
}
