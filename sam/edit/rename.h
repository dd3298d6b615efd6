/* Changes a name, and every place that uses it, within the step that the caller began. A refusal
 * changes nothing. A rename that would reach into a shared folder is refused. */
#pragma once

#include "sam/edit/scene_model.h"

typedef struct {
    int changed;  /* the uses that were changed with it */
    int doubtful; /* strings of the old name that were left, since they may mean something else */
} Renamed;

bool rename_item(SceneModel *model, const SceneItem *item, const char *name, Renamed *renamed,
                 Error *error);
/* The files that name an asset, in order. The caller frees the array, which owns them. */
GPtrArray *asset_users(Draft *draft, AssetKind kind, const char *name);
/* Its files are renamed in every language, with their options. */
bool rename_asset(Workspace *workspace, Draft *draft, AssetKind kind, const char *old_name,
                  const char *name, Renamed *renamed, Error *error);
