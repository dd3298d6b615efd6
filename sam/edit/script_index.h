/* The title's scripts as the workspace now has them, compiled to learn what they name. */
#pragma once

#include "noggin/compiler/compiler.h"
#include "sam/edit/draft.h"

/* A name being changed wherever it is written. */
typedef struct {
    AssetKind kind;                  /* ASSET_NONE for an object */
    const char *old;                 /* folded */
    const char *fresh;               /* as the artist typed it */
    bool is_asset[ASSET_KIND_COUNT]; /* the kinds that have something of the old name */
    bool is_shared; /* something else of its kind has the old name, so no script is changed */
    int changed, doubtful; /* how many places were changed, and left because it is not clear */
} Renaming;

typedef struct ScriptIndex ScriptIndex;

ScriptIndex *script_index_create(Workspace *workspace, Draft *draft);
void script_index_free(ScriptIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScriptIndex, script_index_free)

/* By names in any letter case, which may be NULL. NULL if there is none. */
const PropertyFacts *script_index_property(const ScriptIndex *index, const char *script,
                                           const char *property);
/* Whether the old name, as a bare string given to a script, can only mean what is being renamed. */
bool script_index_would_mean(const ScriptIndex *index, const char *script,
                             const Renaming *renaming);
/* Changes the scripts. The index is then out of date. */
void script_index_rename(const ScriptIndex *index, Renaming *renaming);

bool renaming_matches(const Renaming *renaming, const char *name);
