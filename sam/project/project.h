/* A title as its files say it is: the folder, and every document in it. Reading converts and
 * compiles nothing, and checks each file only against itself. */
#pragma once

#include "sam/project/effect_document.h"
#include "sam/project/scene_document.h"
#include "sam/project/text_document.h"
#include "sam/project/title_settings.h"

typedef struct {
    TitleFolder folder;
    TitleSettings settings;
    ARRAY_OF(SceneDocument) scenes; /* in the folder's order */
    ARRAY_OF(TextDocument) texts;
    ARRAY_OF(EffectDocument) effects;
} Project;

/* False when `path` is no title at all. What is wrong inside one goes to `problems`. */
bool project_read(Project *project, const char *path, Problems *problems, Error *error);
