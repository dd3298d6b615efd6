/* For --watch, which `sam run` gives: notices when the title has been built again, and shows the
 * mistakes that stopped a build, which sam leaves in TITLE.pak.errors. Zeroed, it has seen nothing.
 */
#pragma once

#include "player/game/game.h"

typedef struct {
    uint64_t title_stamp, errors_stamp;
    Label errors;
} Watcher;

/* True when the title's file is not the one that was there at the last call. */
bool watcher_poll(Watcher *watcher, const char *title_path);
/* Call between game_draw_scene and game_finish_drawing. */
void watcher_draw(Watcher *watcher, Game *game);
void watcher_free(Watcher *watcher);
