/* The fonts that are installed on this computer, for letters that a title's own fonts lack. Those
 * that are found are kept in memory, and last until it is closed. Call it from one thread. */
#pragma once

#include "player/system/font.h"

typedef struct SystemFonts SystemFonts;

/* In the background, a thread does all the looking and reading. NULL when memory runs out. */
SystemFonts *system_fonts_open(bool in_background);
void system_fonts_close(SystemFonts *fonts);

/* The one that has most of the text's letters, or NULL. In the background it gives the best that
 * has been found so far, and may start a search for a better. */
Font *system_fonts_find(SystemFonts *fonts, const char *text);
bool system_fonts_is_searching(const SystemFonts *fonts);
/* Never waits. True when a search has just ended, so that it is worth asking again. */
bool system_fonts_advance(SystemFonts *fonts);
