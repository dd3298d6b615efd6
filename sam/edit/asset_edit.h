/* Makes assets and takes them out of a title, within the step that the caller
 * began. A refusal changes nothing. */
#pragma once

#include "sam/edit/draft.h"

/* Where a new file of a kind goes. The caller frees it. */
char *asset_new_path(Draft *draft, AssetKind kind, const char *name);
/* A scene or a script with something to start from. Returns its path, which the caller frees. */
char *asset_create(Workspace *workspace, Draft *draft, AssetKind kind, const char *name,
                   Error *error);
/* Its short path with no extension, which the caller frees. */
char *asset_path_stem(const TitleFile *file);
/* Says why not, if all its files are in shared folders. */
bool asset_check_is_own(Draft *draft, AssetKind kind, const char *name, Error *error);
/* In every language, but never from a shared folder. */
void asset_delete(Workspace *workspace, Draft *draft, AssetKind kind, const char *name);

/* Whether the plain backdrop of a sprite's animations is made clear: the option `key`. */
bool sprite_has_key(Workspace *workspace, Draft *draft, const char *sprite);
void sprite_set_key(Workspace *workspace, Draft *draft, const char *sprite, bool has_key);
