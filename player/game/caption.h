/* The words of the line being spoken, on a panel at the foot or top of the stage. A Caption owns
 * its cels and its font, and a zeroed one shows nothing. */
#pragma once

#include "common/pak.h"
#include "player/system/font.h"

typedef struct Game Game;

typedef struct {
    const char *text; /* what the cels were made from, or NULL */
    Cel *words, *panel;
    bool is_at_top;

    const char *language; /* what the font was chosen for, or NULL */
    Font *font;           /* NULL for the standard one */
    Arena arena;
} Caption;

/* Draws over the scene, if the settings ask for captions and a line is being spoken. */
void caption_draw(Game *game);
/* Its words are drawn afresh for the next picture. */
void caption_redraw(Caption *caption);
void caption_free(Caption *caption);
