/* Turns text into cels. The font file's bytes must outlive the Font. */
#pragma once

#include "player/system/compositor.h"

typedef struct Font Font;

typedef struct {
    int size;        /* in pixels */
    int wrap_width;  /* or 0 to break only at newlines */
    uint32_t colour; /* 0xRRGGBB */
} TextStyle;

/* A TrueType or OpenType file, or a bitmap font (common/bitmap_font.h). */
Font *font_open(Bytes file, Error *error);
void font_close(Font *font);

/* How many of the text's letters, digits and signs the font has no picture for. */
int font_count_missing(const Font *font, const char *text);

/* A new, committed cel, with each line centred. The caller frees it. Any text and style are safe:
 * sizes stop at 512, and the cel at 2,048 pixels each way and 4,096 characters. */
Cel *font_render(Font *font, const char *text, TextStyle style, Error *error);
