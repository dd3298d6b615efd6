/* Looks among the fonts that come with Windows, which between them have most alphabets. */
#include "player/system/system_fonts.h"

#include "player/system/text/face.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const files[] = {"segoeui.ttf",  "arial.ttf",   "msyh.ttc",    "YuGothR.ttc",
                                    "malgun.ttf",   "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf",
                                    "ebrima.ttf",   "gadugi.ttf",  "mmrtext.ttf", "himalaya.ttf",
                                    "monbaiti.ttf", "mvboli.ttf",  "seguisym.ttf"};

struct SystemFonts {
    const char *windows_folder;
    Font *font; /* the last that was found */
};

SystemFonts *system_fonts_open(void) {
    const char *folder = getenv("SystemRoot");
    SystemFonts *fonts = folder ? calloc(1, sizeof *fonts) : NULL;
    if (fonts)
        fonts->windows_folder = folder;
    return fonts;
}

void system_fonts_close(SystemFonts *fonts) {
    if (fonts)
        font_close(fonts->font);
    free(fonts);
}

Font *system_fonts_find(SystemFonts *fonts, const char *text) {
    int fewest = fonts->font ? font_count_missing(fonts->font, text) : INT_MAX;
    for (size_t i = 0; fewest > 0 && i < COUNT_OF(files); i++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s/Fonts/%s", fonts->windows_folder, files[i]);
        Font *font = truetype_open_file(path, 0, &(Error){0});
        int missing = font ? font_count_missing(font, text) : INT_MAX;
        font_close(missing < fewest ? fonts->font : font);
        if (missing < fewest) {
            fonts->font = font;
            fewest = missing;
        }
    }
    return fonts->font;
}
