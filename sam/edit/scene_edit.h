/* What an artist does to a scene. Each of these changes the model's workspace, within the step that
 * the caller began, and leaves the model out of date. Names that are returned are the model's. */
#pragma once

#include "sam/edit/scene_model.h"

/* Whether a name can be an item's or a file's, and be listed among others. */
bool name_check(const char *name, Error *error);

/* The value is as the file will have it. NULL removes the key. */
void item_set(SceneModel *model, const SceneItem *item, const char *key, const char *value);
void item_set_number(SceneModel *model, const SceneItem *item, const char *key, double number);
/* A key of [scene]. */
void scene_set(SceneModel *model, const char *key, const char *value);

/* It is called "duck", or else "duck2", "duck3" and so on. `lines` are "key = value\n". */
const char *scene_add_item(SceneModel *model, ItemKind kind, const char *wanted_name,
                           const char *lines);
/* A path, or an object. One that keeps to a fixed path takes that along. */
void item_move(SceneModel *model, const SceneItem *item, double right, double down);
/* What they carry goes with them, and no object is left naming a path or map that has gone. */
void scene_delete(SceneModel *model, SceneItems items);
/* Puts an object directly in front of another, or behind it, by order if it can and else by z. */
void scene_reorder(SceneModel *model, const SceneItem *object, const SceneItem *other,
                   bool in_front);

/* The items as text, with what they carry and name. The caller frees it. */
char *scene_copy(SceneModel *model, SceneItems items);
/* Adds a text's items. One whose name is taken gets another, and is set aside a little.
 * Returns the names of the objects. */
TitleNames scene_paste(SceneModel *model, const char *text);

/* path_edit.c. A path must have keys, and these keep it valid. */

const char *scene_add_path(SceneModel *model, const char *wanted_name, PathKey from, PathKey to);
/* Moves all its keys, in a text that is open. */
void path_shift_in(SceneModel *model, IniText *ini, const SceneItem *path, float right, float down);
/* Its time must lie between its neighbours'. */
bool path_set_key(SceneModel *model, const SceneItem *path, size_t index, PathKey key,
                  Error *error);
/* After the key at an index: halfway in time to the next, or a second after the last. */
bool path_add_key(SceneModel *model, const SceneItem *path, size_t after, double x, double y,
                  Error *error);
bool path_remove_key(SceneModel *model, const SceneItem *path, size_t index, Error *error);
