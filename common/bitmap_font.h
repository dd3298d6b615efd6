/* A font of painted letters, used in place (docs/formats/bitmap-font.md). The caller owns the
 * bytes; a BitmapFont is a checked view of them. */
#pragma once

#include "common/buffer.h"
#include "common/image.h"

enum { BITMAP_FONT_MAX_SIDE = 512 };

/* Its pixels are `width` by the font's height, in rows with no gaps. */
typedef struct {
    uint32_t character, width, first_pixel;
} BitmapGlyph;

typedef struct {
    int height;
    const BitmapGlyph *glyphs; /* in order of character */
    size_t glyph_count;
    const Colour *colour;
    const uint8_t *alpha;
    size_t pixel_count;
} BitmapFont;

/* Whether the bytes begin as such a font does. */
bool bitmap_font_is(Bytes file);
bool bitmap_font_open(BitmapFont *font, Bytes file, Error *error);
const BitmapGlyph *bitmap_font_find(const BitmapFont *font, uint32_t character);

/* Into an empty buffer. */
bool bitmap_font_write(const BitmapFont *font, Buffer *out, Error *error);
/* For qsort. */
int bitmap_glyph_compare(const void *a, const void *b);
