/* A path of key frames, as a scene holds it. The scene file's bytes and arena own it. */
#pragma once

#include "common/base.h"

enum { PATH_MAX_KEYS = 1000 };

typedef struct {
    float seconds; /* the first is 0, and each is later than the last */
    float x, y;
    uint32_t easing; /* on the way to this key: an index into EASING_CHOICES */
} PathKey;

typedef struct {
    const char *name; /* folded */
    const PathKey *keys;
    size_t key_count; /* 2 or more */
    bool curved;      /* a smooth curve through the keys, not straight lines */
    bool relative;    /* shifted so that its first key is where the object sets out */
} KeyPath;
