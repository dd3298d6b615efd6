/* What laying out text needs from a kind of font. Each kind's struct begins with a Font. */
#pragma once

#include "player/system/font.h"

/* Characters that are all of one direction, in the order in which they are read. */
typedef struct {
    const uint32_t *characters;
    int count;
    bool right_to_left;
} TextRun;

typedef struct {
    int height; /* of one line */
    int pitch;  /* from one line to the next */
} LineMetrics;

enum { TEXT_MAX_CHARACTERS = 4096, TEXT_MAX_SIDE = 2048, TEXT_MAX_SIZE = 512 };

struct Font {
    /* The size stays until it is next set. */
    bool (*set_size)(Font *font, int size, LineMetrics *metrics, Error *error);
    int (*measure)(Font *font, TextRun run);
    /* Draws with the line's top left at (x, y), clipped to the image. */
    bool (*draw)(Font *font, TextRun run, uint32_t colour, Image *image, int x, int y,
                 Error *error);
    bool (*has)(const Font *font, uint32_t character);
    void (*close)(Font *font);
    /* The most rows by which a run measured at this size reaches above or below its line. */
    int overhang;
};

/* `index` chooses among the fonts that share a file. */
Font *truetype_open(Bytes file, int index, Error *error);
Font *bitmap_open(Bytes file, Error *error);

/* Composes accents, makes every kind of line end '\n' and a tab a space, and drops other control
 * characters. A byte that is not UTF-8 shows as the replacement character. */
int text_read_characters(const char *text, int32_t characters[TEXT_MAX_CHARACTERS]);

/* Where letters overlap, the stronger ink wins. */
static inline void text_put_ink(Image *image, int x, int y, Colour colour, unsigned alpha) {
    if (x < 0 || y < 0 || x >= image->width || y >= image->height)
        return;
    int at = y * image->stride + x;
    if (alpha > image->alpha[at]) {
        image->colour[at] = colour;
        image->alpha[at] = (uint8_t)alpha;
    }
}
