/* A particle effect (docs/formats/effect.md), used in place. The caller owns the bytes; an Effect
 * is a checked view of them. */
#pragma once

#include "common/buffer.h"

/* X(ID, "key", default low, default high, least, most). Each particle, or for the first three each
 * Emit, takes a value between a low and a high. The order is stored, so add at the end. */
#define EFFECT_RANGES(X)                                                                           \
    X(COUNT, "count", 20, 20, 0, 10000)                                                            \
    X(RATE, "rate", 0, 0, 0, 10000)                                                                \
    X(SECONDS, "seconds", 0, 0, 0, 1e6)                                                            \
    X(LIFE, "life", 1, 1, 0.01, 600)                                                               \
    X(X, "x", 0, 0, -1e4, 1e4)                                                                     \
    X(Y, "y", 0, 0, -1e4, 1e4)                                                                     \
    X(SPEED, "speed", 60, 160, -1e4, 1e4)                                                          \
    X(DIRECTION, "direction", 0, 360, -720, 720)                                                   \
    X(GRAVITY, "gravity", 0, 0, -1e4, 1e4)                                                         \
    X(DRAG, "drag", 0, 0, 0, 100)                                                                  \
    X(ANGLE, "angle", 0, 0, -720, 720)                                                             \
    X(SPIN, "spin", 0, 0, -1e4, 1e4)                                                               \
    X(SCALE, "scale", 1, 1, 0, 16)                                                                 \
    X(GROW, "grow", 1, 1, 0, 16)                                                                   \
    X(FADE, "fade", 0.3, 0.3, 0, 1)

typedef enum {
#define X(id, ...) EFFECT_##id,
    EFFECT_RANGES(X)
#undef X
        EFFECT_RANGE_COUNT
} EffectRangeId;

enum { EFFECT_MAX_CHOICES = 32 };

typedef struct {
    float low, high;
} EffectRange;

typedef struct {
    const char *key;
    EffectRange otherwise, limits;
} EffectKey;

extern const EffectKey effect_keys[EFFECT_RANGE_COUNT];

typedef struct {
    EffectRange ranges[EFFECT_RANGE_COUNT];
    const char *images[EFFECT_MAX_CHOICES]; /* folded names of sprites; 1 or more */
    uint32_t colours[EFFECT_MAX_CHOICES];   /* 0xRRGGBB tints; there may be none */
    int image_count, colour_count;
} Effect;

bool effect_open(Effect *effect, Bytes file, Error *error);
bool effect_write(Buffer *out, const Effect *effect, Error *error);
