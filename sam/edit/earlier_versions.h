/* What saving replaced or removed, kept outside the title for a month: undo ends with the window,
 * and knows nothing of what another program wrote. */
#pragma once

#include "sam/edit/workspace.h"

enum { EARLIER_VERSION_DAYS = 30, EARLIER_VERSION_MEGABYTES = 500 };

/* It holds a folder for each save, named by its date and time. The caller frees the path. */
char *earlier_versions_folder(const char *home);
/* Call just before saving. The oldest saves go sooner when all of them are over `most_bytes`. */
bool earlier_versions_keep(const char *home, Workspace *workspace, GDateTime *now,
                           uint64_t most_bytes, Error *error);
