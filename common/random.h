/* Our own generator (SplitMix64), so that a seed gives the same run on every platform. */
#pragma once

#include "common/base.h"

typedef struct {
    uint64_t state; /* the seed, to begin with */
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBu;
    return mixed ^ (mixed >> 31);
}

/* From 0 up to, but not including, 1. */
static inline double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* Both ends included. */
static inline int random_between(Random *random, int low, int high) {
    return (int)(low + (int64_t)(random_next(random) % (uint64_t)((int64_t)high - low + 1)));
}
