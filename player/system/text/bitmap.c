/* Fonts that an artist painted. Letters keep their own colours, multiplied by the style's. */
#include "player/system/text/face.h"

#include "common/bitmap_font.h"

#include <fribidi.h>
#include <math.h>
#include <stdlib.h>
#include <utf8proc.h>

typedef struct {
    Font base;
    BitmapFont file;
    int height; /* of a line, as it is drawn */
    double scale;
} Bitmap;

static bool set_size(Font *base, int size, LineMetrics *metrics, Error *error) {
    (void)error;
    Bitmap *font = (Bitmap *)base;
    font->height = (size * 4 + 1) / 3; /* as far apart as TrueType's lines */
    font->scale = (double)font->height / font->file.height;
    *metrics = (LineMetrics){font->height, font->height};
    return true;
}

/* A letter that was not painted shows in its other case, then without its accent, then as '?'. */
static const BitmapGlyph *glyph_for(const Bitmap *font, int32_t character) {
    int32_t parts[8] = {character};
    utf8proc_decompose_char(character, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
    const int32_t choices[] = {character, utf8proc_toupper(character), utf8proc_tolower(character),
                               parts[0],  utf8proc_toupper(parts[0]),  utf8proc_tolower(parts[0]),
                               '?'};
    const BitmapGlyph *glyph = NULL;
    for (size_t i = 0; !glyph && i < COUNT_OF(choices); i++)
        glyph = bitmap_font_find(&font->file, (uint32_t)choices[i]);
    return glyph;
}

static bool has(const Font *base, uint32_t character) {
    const BitmapGlyph *glyph = glyph_for((const Bitmap *)base, (int32_t)character);
    return glyph && (character == '?' || glyph != glyph_for((const Bitmap *)base, '?'));
}

typedef struct {
    const BitmapGlyph *glyph; /* NULL for a space, or for nothing */
    int width;                /* with the gap around it */
} Letter;

static int gap_of(const Bitmap *font) {
    return (font->height + 23) / 24;
}

/* The letter at a place, counting from the left. */
static Letter letter_at(const Bitmap *font, TextRun run, int place) {
    uint32_t character = run.characters[run.right_to_left ? run.count - 1 - place : place];
    if (run.right_to_left)
        fribidi_get_mirror_char(character, &character);
    utf8proc_category_t category = utf8proc_category((int32_t)character);
    if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_CF)
        return (Letter){0};
    const BitmapGlyph *glyph =
        category == UTF8PROC_CATEGORY_ZS ? NULL : glyph_for(font, (int32_t)character);
    return (Letter){glyph, glyph ? (int)ceil(glyph->width * font->scale) + gap_of(font)
                                 : font->height / 4};
}

static int measure(Font *base, TextRun run) {
    int width = 0;
    for (int i = 0; i < run.count; i++)
        width = int_min(width + letter_at((Bitmap *)base, run, i).width,
                        INT32_MAX / TEXT_MAX_CHARACTERS);
    return width;
}

/* A tent filter, as wide as one pixel of the painting or of the result, whichever is larger. */
static void filter_pixel(const Bitmap *font, const BitmapGlyph *glyph, int x, int y, uint32_t tint,
                         double sums[4]) {
    double reach = fmax(1, 1 / font->scale), total = 0;
    double middle_x = (x + 0.5) / font->scale - 0.5, middle_y = (y + 0.5) / font->scale - 0.5;
    Rect painted = {0, 0, (int)glyph->width, font->file.height};
    for (int row = (int)ceil(middle_y - reach); row < middle_y + reach; row++)
        for (int column = (int)ceil(middle_x - reach); column < middle_x + reach; column++) {
            double weight = (reach - fabs(column - middle_x)) * (reach - fabs(row - middle_y));
            total += weight;
            if (!rect_contains(painted, column, row))
                continue;
            size_t at = glyph->first_pixel + (size_t)(row * painted.width + column);
            weight *= font->file.alpha[at] & ALPHA_OPAQUE;
            for (int i = 0; i < 3; i++)
                sums[i] += weight * (font->file.colour[at] >> (5 * i) & 31) *
                           (tint >> (8 * i) & 255) / 255;
            sums[3] += weight;
        }
    for (int i = 0; i < 3 && sums[3] > 0; i++)
        sums[i] /= sums[3];
    sums[3] /= total;
}

static bool draw(Font *base, TextRun run, uint32_t tint, Image *image, int left, int top,
                 Error *error) {
    (void)error;
    const Bitmap *font = (Bitmap *)base;
    for (int i = 0; i < run.count && left < image->width; i++) {
        Letter letter = letter_at(font, run, i);
        int ink_left = left + gap_of(font) / 2,
            end = int_min(letter.width - gap_of(font), image->width - ink_left);
        for (int y = 0; letter.glyph && y < font->height; y++)
            for (int x = int_max(0, -ink_left); x < end; x++) {
                double sums[4] = {0};
                filter_pixel(font, letter.glyph, x, y, tint, sums);
                text_put_ink(
                    image, ink_left + x, top + y,
                    (Colour)(lround(sums[0]) | lround(sums[1]) << 5 | lround(sums[2]) << 10),
                    (unsigned)lround(sums[3]));
            }
        left += letter.width;
    }
    return true;
}

static void close_font(Font *font) {
    free(font);
}

Font *bitmap_open(Bytes file, Error *error) {
    BitmapFont opened;
    if (!bitmap_font_open(&opened, file, error))
        return NULL;
    Bitmap *font = malloc(sizeof *font);
    if (!font) {
        error_no_memory(error);
        return NULL;
    }
    *font = (Bitmap){.base = {set_size, measure, draw, has, close_font, 0}, .file = opened};
    return &font->base;
}
