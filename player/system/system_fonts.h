/* The fonts that are installed on this computer, for letters that a title's own fonts lack. */
#pragma once

#include "player/system/font.h"

typedef struct SystemFonts SystemFonts;

/* May take some time. NULL where the system has no way to find fonts. */
SystemFonts *system_fonts_open(void);
void system_fonts_close(SystemFonts *fonts);

/* The one that has most of the text's letters, or NULL. It lasts until the next call. */
Font *system_fonts_find(SystemFonts *fonts, const char *text);
