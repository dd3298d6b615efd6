/* How long frames took, for --stats. They are counted in buckets 1% wide, so that a run of any
 * length takes the same memory. A zeroed Stats is ready for use. */
#pragma once

#include "player/game/game.h"

enum { STATS_BUCKETS = 2048 };

typedef struct {
    double launched, first_frame_done; /* by the clock */
    uint64_t frames;
    double longest;
    uint32_t buckets[STATS_BUCKETS];
} Stats;

void stats_add_frame(Stats *stats, double started, double ended);
bool stats_write(const Stats *stats, const Game *game, const char *path, Error *error);
