/* The edge of a keyed figure, where smoothing or a lossy codec has mixed the key's colour in.
 * A Fringe refers to the caller's picture, in which the key is clear already. */
#pragma once

#include "tools/media/picture.h"

typedef struct {
    Picture *picture;
    Pixel key;
    int reach;
    uint8_t *depths; /* of each pixel from the nearest clear one, up to reach + 1 */
    size_t length;   /* pixels that touch a clear one */
} Fringe;

bool fringe_find(Fringe *fringe, Picture *picture, Pixel key, int reach, Error *error);
void fringe_free(Fringe *fringe);

/* Whether the figure was smoothed into the key, rather than drawn with hard edges. */
bool fringe_is_blended(const Fringe *fringe);
/* Gives each mixed pixel the figure's colour, and the share of it that it held as alpha. */
void fringe_remove(const Fringe *fringe, bool is_lossy);
