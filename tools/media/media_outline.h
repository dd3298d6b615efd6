/* What a file's own structure promises, found without decoding it. FFmpeg reads most cut-off files
 * as shorter ones without a word, and cannot tell a TGA from its contents. */
#pragma once

#include "common/base.h"

#include <stdio.h>

/* Whatever the format does not say is zero. */
typedef struct {
    uint64_t length;       /* the least that a whole file has */
    int64_t width, height; /* of a picture */
    int frames;            /* of an FLC, without the extra one that leads back to the first */
    bool lacks_padding;    /* the last chunk ends without its padding byte, which is harmless */
    bool is_tga, is_premultiplied, is_animated_webp;
    enum { TGA_PLAIN, TGA_GREY_WITH_ALPHA, TGA_ONE_BIT_ALPHA } tga_pixels;
    enum { NEITHER_IS_CLEAR, BLACK_IS_CLEAR, WHITE_IS_CLEAR } clear_shade; /* of a two-tone PNG */
} MediaOutline;

/* Leaves the file at its start. If a read failed, which ferror tells, the outline is worthless. */
MediaOutline media_outline(FILE *file, uint64_t size);
