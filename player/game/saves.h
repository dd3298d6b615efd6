/* What the game keeps from one run to the next: whose turn it is, SAVED variables, and the
 * settings. Changes gather in memory, and go to the disk together twice in each second of game
 * time. */
#pragma once

#include "player/game/object.h"
#include "player/game/report_queue.h"
#include "player/system/settings.h"
#include "player/system/storage.h"

typedef struct {
    Arena arena;
    const char *folder; /* or NULL */
    Error problem;      /* why there is no folder, or the last report or file failed; or "" */
    Storage *storage;
    SettingsFile *settings_file;
    const Child *arriving; /* or NULL: who signs in as this scene ends */
    double due;            /* the game time of the next commit */
    ReportQueue reports;
    Buffer creation_path; /* of the last picture or sound that was written */
} Saves;

/* Also sets game->settings, and signs in the child that the options name. */
bool saves_open(Game *game, Error *error);
/* Call once the stage is empty, while there is still a Vm. */
void saves_close(Game *game);

/* Call as each frame ends. It never waits. */
void saves_finish_frame(Game *game);
/* Waits for what is being written. A simulated clock would leave the disk behind without it. */
void saves_keep_pace(Game *game);
/* Puts everything on disk now, for when game time is about to stop. */
void saves_flush(Game *game);

/* "" when nobody is signed in. */
const char *saves_child_name(const Game *game);
/* The scene ends with this frame, and starts again if no other is named. The child signs in between
 * the two, when no object holds values of the one before. */
bool saves_change_child(Game *game, const Child *child, Error *error);
/* Call once the stage is empty. */
void saves_leave_scene(Game *game);

bool saves_change_setting(Game *game, const char *key, const char *value, Error *error);
/* Gives the mixer the settings' volumes. */
void saves_apply_volumes(Game *game);

/* The VM's load_saved and store_saved. Anything else that an object keeps, such as a picture, can
 * use them too, under a type of its own. */
SavedLookup saves_load(void *game, const SavedKey *key, Bytes *stored);
/* False when memory ran out, and it is worth trying again. */
bool saves_store(void *game, const SavedKey *key, Bytes stored);
