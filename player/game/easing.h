/* How a change speeds up and slows down. */
#pragma once

/* In the order of EASING_CHOICES. */

typedef enum {
    EASE_LINEAR,
    EASE_SMOOTH,
    EASE_IN,
    EASE_OUT,
    EASE_BACK,
    EASE_BOUNCE,
    EASE_ELASTIC,
    EASING_COUNT
} Easing;

/* How far along the change is when a fraction of its time has passed. It may overshoot 1. */
double easing_apply(Easing easing, double fraction);
