/* Playing a title that may be on a disc: when its file goes, the game stands still behind a picture
 * that asks for it back, and goes on once the same title is found, wherever that now is. */
#pragma once

#include "player/session/session.h"

/* From now on, a read of the title that fails waits for the disc. The session has a window. */
void disc_guard_reads(Session *session);
/* Call between frames, so that a disc which is taken out is missed before it is next read. */
void disc_check(Session *session);

/* Looks for a title by its path from a disc's root. With `waits`, it opens a window that asks for
 * the disc, until that comes or the window is closed. The arena owns the path. */
const char *disc_find_title(const char *path_on_disc, bool waits, Arena *arena, Error *error);
