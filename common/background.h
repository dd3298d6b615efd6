/* A background (.bgs), used in place: a picture cut into strips that decode one by one.
 * The caller owns the bytes; a Background is a checked view of them. */
#pragma once

#include "common/image.h"

enum { STRIP_WIDTH = 64, BACKGROUND_MAX_SIDE = 16384 };

typedef struct {
    int width, height, strip_count;
    bool has_alpha;
    /* The file's own tables, for the function below. */
    const uint32_t *strip_ends;
    Bytes pixels;
} Background;

bool background_open(Background *background, Bytes file, Error *error);

/* `out` is STRIP_WIDTH by the background's height, with alpha if it has. Columns past the
 * background's right edge come out black and clear. */
bool background_decode_strip(const Background *background, int strip, Image *out, Error *error);
