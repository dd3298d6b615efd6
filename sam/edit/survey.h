/* What the ordinary build finds in the draft: its problems, each scene's memory and each script's
 * properties. Any thread may make one. Its arena owns everything. */
#pragma once

#include "common/array.h"
#include "common/pak.h"
#include "noggin/compiler/compiler.h"
#include "sam/build/build.h"

typedef struct {
    const char *path;   /* from the title's folder, or "" */
    int line;           /* or 0 */
    int column, length; /* in characters; 0 where only the line is known */
    bool is_error;
    const char *message;
} Finding;

typedef struct {
    const char *script; /* folded */
    const char *name, *first_value, *doc;
    ValueKind kind, item_kind;
    const char *wanted_script; /* that an object must run, or NULL */
} SurveyProperty;

typedef struct {
    const char *path;
    uint64_t memory;
} SurveyScene;

typedef struct {
    AssetKind kind;
    const char *name;
    const char *version; /* differs when its contents do */
} SurveyAsset;

typedef struct {
    Arena arena;
    TitleFacts title;
    ARRAY_OF(Finding) findings; /* errors first */
    size_t error_count;
    ARRAY_OF(SurveyProperty) properties;
    ARRAY_OF(SurveyScene) scenes;
    ARRAY_OF(SurveyAsset) assets; /* those in the preview */
    const char *preview_version;  /* or NULL if there is none */
} Survey;

typedef struct {
    const char *folder;
    /* Where to write a title of the assets alone, unless they are still `preview_version`. It is
     * written whatever mistakes the scenes and scripts have, so the canvas never goes blank. */
    const char *preview_path, *preview_version;
    void (*progress)(void *context, size_t done, size_t total, const char *short_path);
    void *context;
} SurveyRequest;

/* A build that could not be done at all is a finding too. */
Survey *survey_make(const SurveyRequest *request);
void survey_free(Survey *survey);

/* survey_scripts.c, which alone knows the compiler's insides. */
void survey_add_scripts(Survey *survey, Compilation *compilation);
