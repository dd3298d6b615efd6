/* What is drawn over the whole stage: a script's fade, and the old scene's last picture as it gives
 * way to the new scene. The new scene is already running beneath. Zeroed, neither shows. */
#pragma once

#include "player/game/object.h"
#include "player/game/timing.h"

/* In the order of TRANSITION_CHOICES. */
typedef enum {
    TRANSITION_CUT,
    TRANSITION_FADE,
    TRANSITION_BLACK,
    TRANSITION_LEFT,
    TRANSITION_RIGHT,
    TRANSITION_TUMBLE
} TransitionKind;

typedef struct {
    TransitionKind kind;
    double elapsed;
    ARRAY_OF(Cel *) columns; /* of the old picture */
} Transition;

/* Copies the picture. With none, or no memory for it, the change of scene is a cut. */
void transition_begin(Transition *transition, TransitionKind kind, const Image *picture);
void transition_advance(Transition *transition, double seconds);
void transition_draw(const Transition *transition, Compositor *compositor, Rect stage);
void transition_end(Transition *transition);

typedef struct {
    double amount; /* from 0 (not there) to 1 (hides the stage) */
    uint32_t colour;
    double from, to;
    Timing timing; /* with no ticket unless it is changing */
} Fade;

/* Ends an older fade. One that takes no time is done at once. */
CallOutcome fade_start(Game *game, double amount, double seconds, uint32_t colour, Ticket ticket);
void fade_advance(Game *game, double seconds);
void fade_draw(const Fade *fade, Compositor *compositor, Rect stage);
