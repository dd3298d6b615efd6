/* Plays a play file into a session that has had its first frame. */
#pragma once

#include "player/session/play_file.h"
#include "player/session/session.h"

/* Logs each step that fails. A failed `expect` lets the rest go on; any other failure is the end.
 * False if any failed, or if the game ended before an `expect` or a `shot` was reached. */
bool play_run(Session *session, const PlayFile *file);
