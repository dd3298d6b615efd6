/* The clock of a glide, a slide or a fade, for which a task waits. It ends on a frame, and what
 * that runs over counts towards the task's next one or its next WAIT, so a chain of them keeps
 * time. */
#pragma once

#include "noggin/vm/vm.h"

typedef struct Game Game;

typedef struct {
    double elapsed, seconds;
    Ticket ticket; /* 0 when no task waits */
} Timing;

/* False, and no task waits, when its time is up already. */
bool timing_start(Game *game, Timing *timing, double seconds, Ticket ticket);
/* Wakes the task, whether or not the time is up. */
void timing_end(Game *game, Timing *timing);

/* Sums of frame times fall a hair short of the round number that they stand for. */
static inline bool time_is_up(double elapsed, double length) {
    return elapsed >= length - 1e-7;
}

/* True when its time is up. */
static inline bool timing_advance(Timing *timing, double seconds) {
    timing->elapsed += seconds;
    return time_is_up(timing->elapsed, timing->seconds);
}

static inline double timing_fraction(const Timing *timing) {
    return timing->elapsed / timing->seconds;
}
