/* What one file is compiled among: the scripts and assets of its title or, outside a title, the
 * scripts beside it. It owns its memory, and must outlive its compilations and stay in place. */
#pragma once

#include "common/title_folder.h"
#include "noggin/compiler/compilation.h"

typedef struct {
    Arena arena;
    ARRAY_OF(ScriptSource) sources; /* the file itself is first, and is the only one wanted */
    TitleFolder title;
    AssetCatalogue assets;
    CompileOptions options; /* to check it; a program is built without the survey */
} Surroundings;

/* The file need not exist. False only when memory runs out; free the result either way. */
bool surroundings_find(Surroundings *surroundings, const char *path, Error *error);
Compilation *surroundings_compile(const Surroundings *surroundings, Error *error);
void surroundings_free(Surroundings *surroundings);
