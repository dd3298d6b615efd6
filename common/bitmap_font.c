#include "common/bitmap_font.h"

#include "common/container.h"

#include <string.h>

#define TAG_HEIGHT TAG('H', 'G', 'H', 'T')
#define TAG_GLYPHS TAG('G', 'L', 'Y', 'F')
#define TAG_COLOUR TAG('C', 'O', 'L', 'R')
#define TAG_ALPHA TAG('A', 'L', 'P', 'H')

static const ContainerFormat font_format = {TAG('F', 'O', 'N', 'T'), 1, 1, "bitmap font"};

bool bitmap_font_is(Bytes file) {
    return file.size >= sizeof(ContainerHeader) &&
           memcmp(file.data + offsetof(ContainerHeader, kind), &font_format.kind,
                  sizeof font_format.kind) == 0;
}

bool bitmap_font_open(BitmapFont *font, Bytes file, Error *error) {
    Container container;
    const uint32_t *height;
    const void *glyphs, *colour, *alpha;
    size_t glyph_count, colour_count, alpha_count;
    if (!container_open(&container, file, &font_format, error) ||
        !(height = container_record(&container, TAG_HEIGHT, sizeof *height, error)) ||
        !container_array(&container, TAG_GLYPHS, sizeof(BitmapGlyph), &glyphs, &glyph_count,
                         error) ||
        !container_array(&container, TAG_COLOUR, sizeof(Colour), &colour, &colour_count, error) ||
        !container_array(&container, TAG_ALPHA, 1, &alpha, &alpha_count, error))
        return false;
    *font = (BitmapFont){(int)*height, glyphs, glyph_count, colour, alpha, colour_count};
    bool sound = *height >= 1 && *height <= BITMAP_FONT_MAX_SIDE && colour_count == alpha_count;
    for (size_t i = 0; sound && i < glyph_count; i++) {
        BitmapGlyph glyph = font->glyphs[i];
        sound = glyph.width <= BITMAP_FONT_MAX_SIDE &&
                glyph.first_pixel + (uint64_t)glyph.width * *height <= colour_count &&
                (i == 0 || font->glyphs[i - 1].character < glyph.character);
    }
    return sound ||
           error_set(error, "the bitmap font is damaged: its letters do not fit its pixels");
}

int bitmap_glyph_compare(const void *a, const void *b) {
    const BitmapGlyph *one = a, *other = b;
    return (one->character > other->character) - (one->character < other->character);
}

const BitmapGlyph *bitmap_font_find(const BitmapFont *font, uint32_t character) {
    return bsearch(&(BitmapGlyph){.character = character}, font->glyphs, font->glyph_count,
                   sizeof(BitmapGlyph), bitmap_glyph_compare);
}

bool bitmap_font_write(const BitmapFont *font, Buffer *out, Error *error) {
    uint32_t height = (uint32_t)font->height;
    const ContainerPart parts[] = {
        {TAG_HEIGHT, {(const uint8_t *)&height, sizeof height}},
        {TAG_GLYPHS, {(const uint8_t *)font->glyphs, font->glyph_count * sizeof(BitmapGlyph)}},
        {TAG_COLOUR, {(const uint8_t *)font->colour, font->pixel_count * sizeof(Colour)}},
        {TAG_ALPHA, {font->alpha, font->pixel_count}},
    };
    return container_build(out, &font_format, parts, COUNT_OF(parts), error);
}
