/* A title's files as the artist has changed them, with undo and redo. Nothing reaches the title's
 * folder before workspace_save. Every change, from a nudge to an import, is a file's contents
 * before and after, so one history serves them all.
 *
 * Paths are from the title's folder. Like all of sam/edit this uses GLib, but no toolkit, and ends
 * the program when memory runs out: recovery.h then brings the work back. */
#pragma once

#include "common/error.h"

#include <glib.h>

typedef struct Workspace Workspace;

Workspace *workspace_open(const char *folder);
void workspace_free(Workspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workspace, workspace_free)
const char *workspace_folder(const Workspace *workspace);

/* Borrowed until the next change. NULL when there is no such file. */
GBytes *workspace_get(Workspace *workspace, const char *path);
/* As it was last seen on the disk. */
GBytes *workspace_get_saved(Workspace *workspace, const char *path);
/* "" for a file that is missing, or is not UTF-8 text. */
const char *workspace_text(Workspace *workspace, const char *path);
bool workspace_is_text(Workspace *workspace, const char *path);

/* The changes that follow are one step. It joins the last one if both have the same `merge` key,
 * as the letters of a word do; NULL never joins. A step that changes nothing leaves no trace. */
void workspace_begin(Workspace *workspace, const char *label, const char *merge);
/* Takes back the step so far, which stays open: a drag does so before each new position. */
void workspace_rewind(Workspace *workspace);
/* NULL removes the file. A zero byte must follow the contents, as g_file_get_contents leaves it. */
void workspace_put(Workspace *workspace, const char *path, GBytes *contents);
/* For a change that was made when the disk held `base`. Call workspace_notice_disk next. */
void workspace_put_based_on(Workspace *workspace, const char *path, GBytes *contents, GBytes *base);
/* Leaves alone a file that is not text, since no edit of it could have been meant. */
void workspace_put_text(Workspace *workspace, const char *path, const char *text);

/* Each gives the path of a file that it changed, or NULL when there is nothing to do. */
const char *workspace_undo(Workspace *workspace);
const char *workspace_redo(Workspace *workspace);
/* Or NULL. */
const char *workspace_undo_label(const Workspace *workspace);
const char *workspace_redo_label(const Workspace *workspace);
/* Grows with every change. */
unsigned workspace_revision(const Workspace *workspace);

/* In order. The caller frees the array, and not the paths. */
GPtrArray *workspace_unsaved(const Workspace *workspace);
bool workspace_is_unsaved(const Workspace *workspace);
/* Those of the unsaved files that are marked read-only, which saving would replace all the same. */
GPtrArray *workspace_read_only(Workspace *workspace);
/* Writes nothing if a file has changed unnoticed, or is plainly out of reach. New files go first
 * and removals last, so that a save cut short leaves no name without its file. What fails stays
 * unsaved. */
bool workspace_save(Workspace *workspace, Error *error);

/* Takes in what other programs have saved, as a step that can be undone. Changes to different
 * lines of one text are joined. Other files that were also changed here stay as they are, and are
 * returned as workspace_unsaved does. */
GPtrArray *workspace_notice_disk(Workspace *workspace);
/* Puts a file back as it is on the disk. */
void workspace_revert(Workspace *workspace, const char *path);

/* A file's contents, fit for workspace_put. */
GBytes *contents_read(const char *path, Error *error);
/* Removes a file, and the folders below `root` that this leaves empty. */
bool contents_remove(const char *root, const char *path, Error *error);
