/* One run of the player: opens what the options ask for, plays, and writes the results. */
#pragma once

#include "player/game/game.h"

typedef struct {
    GameOptions game;
    const char *title;                         /* NULL to look beside the program */
    const char *play, *record, *stats, *trace; /* files, or NULL */
    double seed, fps;                          /* negative when not given */
    double draw_every;
    bool headless, watch;
    double launched; /* by the clock */
} LaunchOptions;

typedef enum {
    LAUNCH_PASSED,
    LAUNCH_FAULTED, /* a script or a play file's step failed, which has been logged */
    LAUNCH_FAILED   /* with the error */
} LaunchResult;

LaunchResult launch(const LaunchOptions *options, Error *error);
