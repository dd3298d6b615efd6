/* A copy of the unsaved work, kept outside the title, that outlives a crash. */
#pragma once

#include "sam/edit/workspace.h"

typedef struct Recovery Recovery;

Recovery *recovery_open(const char *home);
/* Leaves the copy where it is. */
void recovery_free(Recovery *recovery);

/* Replaces the copy, whole or not at all. With nothing unsaved, there is then none. */
bool recovery_store(Recovery *recovery, Workspace *workspace, Error *error);
void recovery_discard(Recovery *recovery);
bool recovery_exists(const Recovery *recovery);
/* Puts the work back as one step, so that undoing it shows the files as they are on the disk.
 * workspace_notice_disk then finds what other programs have changed since the crash. */
bool recovery_restore(Recovery *recovery, Workspace *workspace, Error *error);
