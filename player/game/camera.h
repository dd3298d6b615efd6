/* The part of the background that is on the stage. A zeroed Camera is at the top left. */
#pragma once

#include "player/game/pose.h"
#include "player/game/timing.h"

typedef struct {
    Point place;   /* of the view's top left corner */
    int left, top; /* the same in whole pixels, which is what is drawn */

    Point slide_from, slide_to;
    Timing slide; /* with no ticket when it is not sliding */

    ObjectRef followed;
    bool by_drag, by_edge; /* what the child may do to it */
    Point coasting;        /* pixels a second, left over from a drag */
} Camera;

/* Ends an older slide, and any following. One that takes no time is done at once. */
CallOutcome camera_slide(Game *game, Point to, double seconds, Ticket ticket);
void camera_follow(Game *game, ObjectRef object);
void camera_advance(Game *game, double seconds);
