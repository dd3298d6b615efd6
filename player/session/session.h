/* A game being run, in a window or headless, one frame at a time.
 *
 * Every frame is the same length and takes at most one input, so a run is decided by its seed and
 * its list of inputs. In a window, a slow machine skips pictures to keep time, and a long stall is
 * forgotten. The caller owns the game, the window, the recorder and the debugger. */
#pragma once

#include "player/game/game.h"
#include "player/session/debugger.h"
#include "player/session/recorder.h"
#include "player/session/stats.h"
#include "player/session/stepping.h"
#include "player/session/watcher.h"
#include "player/system/window.h"

enum { SESSION_QUEUE_LENGTH = 32 };

typedef struct {
    Game *game;
    Window *window;     /* NULL when headless */
    Recorder *recorder; /* or NULL */
    Debugger *debugger; /* NULL without --debug */
    Watcher *watcher;   /* NULL without --watch */
    double fps;

    StageFrame picture;
    Stats stats;
    Stepping stepping;
    double due; /* when the next frame starts, by the clock */
    int pictures_skipped;
    double draw_every; /* frames; 0 is as 1 */
    bool paused;
    double disc_check_due; /* by the clock; 0 for never */
    bool disc_given_up;    /* the window was closed while it asked for the disc */
    Input queue[SESSION_QUEUE_LENGTH];
    int queued;
    unsigned queued_in_scene;

    bool failed; /* with `failure` */
    Error failure;
} Session;

/* Runs a frame with an input, or with NULL for none. In a window it first waits for the frame's
 * time, and takes the child's own input if none is given. False once the game is over. */
bool session_frame(Session *session, const Input *input);
/* Frames with no input, for the nearest whole number of them. */
bool session_wait(Session *session, double seconds);
/* Gives an input to a later frame, as if it had come from the window. */
void session_enqueue(Session *session, const Input *input);
bool session_is_over(const Session *session);
/* The stage as it is now, or NULL after a failure. */
const Image *session_stage(Session *session);
