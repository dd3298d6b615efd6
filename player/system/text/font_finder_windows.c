/* The fonts that come with Windows, which between them have most alphabets. */
#include "player/system/text/font_finder.h"

#include <stdlib.h>

static const char *const files[] = {"segoeui.ttf",  "arial.ttf",   "msyh.ttc",    "YuGothR.ttc",
                                    "malgun.ttf",   "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf",
                                    "ebrima.ttf",   "gadugi.ttf",  "mmrtext.ttf", "himalaya.ttf",
                                    "monbaiti.ttf", "mvboli.ttf",  "seguisym.ttf"};

FontPlace font_finder_propose(const char *text, int attempt, Arena *arena) {
    (void)text;
    const char *windows = getenv("SystemRoot");
    if (!windows || attempt >= (int)COUNT_OF(files))
        return (FontPlace){0};
    return (FontPlace){arena_format(arena, "%s/Fonts/%s", windows, files[attempt]), 0};
}
