/* Moving pictures that are worked out, not stored. Each is a pure function of its size, a seed and
 * a time, and is the same on every processor. */
#pragma once

#include "common/image.h"

/* X(NAME, name) */
#define TEXTURES(X)                                                                                \
    X(WATER, water)     /* solid, with wandering lines of light */                                 \
    X(CLOUDS, clouds)   /* puffs that drift to the right, and come round again */                  \
    X(FIRE, fire)       /* one flame, standing on the bottom edge */                               \
    X(SPARKLE, sparkle) /* stars that twinkle here and there */

#define TEXTURE_WORD(NAME, name) " " #name

typedef enum {
    TEXTURE_NONE, /* clear */
#define X(NAME, name) TEXTURE_##NAME,
    TEXTURES(X)
#undef X
        TEXTURE_COUNT
} Texture;

/* In any letter case. */
bool texture_named(const char *name, Texture *texture);
const char *texture_name(Texture texture); /* "" for none */

/* Replaces every pixel of an image that has alpha. Any time is safe. */
void texture_draw(Texture texture, Image *image, double seconds, uint64_t seed);
