/* The title as it would be if it were saved now, as a real folder outside the title: links to the
 * files that are unchanged, and copies of the rest. So the ordinary build can check unsaved work.
 * The folders that the title shares lie beside it there, and their files' paths begin "../common/".
 * It also holds the lock that keeps a title to one editor. */
#pragma once

#include "common/title_folder.h"
#include "sam/edit/workspace.h"

typedef struct Draft Draft;

Draft *draft_open(Workspace *workspace, Error *error);
void draft_close(Draft *draft);

/* The editor's own folder for this title, which outlives the draft. */
const char *draft_home(const Draft *draft);
const char *draft_path(const Draft *draft);

/* Call when files may have come or gone in the title's own or shared folders. */
void draft_relist(Draft *draft);
/* Brings the folder up to date with the workspace. */
bool draft_update(Draft *draft, Error *error);

/* What the title holds, unsaved files too. Valid until the workspace or the list changes. */
const TitleFolder *draft_title(Draft *draft);
/* By a name in any letter case, and in no language if there is a choice. Or NULL. */
const TitleFile *draft_find(Draft *draft, AssetKind kind, const char *name);
/* The shared folder that a path is in, as "../common"; or NULL for the title's own. */
const char *draft_share_of(const Draft *draft, const char *path);
/* The path of title.ini, as it is spelled. */
const char *draft_settings_path(Draft *draft);
/* Where a new file goes: "props/duck.png" is "Props/duck.png" if the folder is spelled so. */
char *draft_new_path(Draft *draft, const char *folder, const char *name);
/* The files that make up an asset, with its options. The caller frees the array. */
GPtrArray *draft_files_of(Draft *draft, const TitleFile *asset);
