/* fontconfig is loaded only when it is needed, so the player starts and runs without it. */
#include "player/system/system_fonts.h"

#include "player/system/text/face.h"

#include <SDL_loadso.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

#ifdef __APPLE__
#define FONTCONFIG_FILE "@rpath/libfontconfig.1.dylib"
#else
#define FONTCONFIG_FILE "libfontconfig.so.1"
#endif

#define FONTCONFIG_FUNCTIONS(X)                                                                    \
    X(FcInit)                                                                                      \
    X(FcFini)                                                                                      \
    X(FcNameParse)                                                                                 \
    X(FcPatternDestroy)                                                                            \
    X(FcCharSetCreate)                                                                             \
    X(FcCharSetAddChar)                                                                            \
    X(FcCharSetDestroy)                                                                            \
    X(FcPatternAddCharSet)                                                                         \
    X(FcConfigSubstitute)                                                                          \
    X(FcDefaultSubstitute)                                                                         \
    X(FcFontMatch)                                                                                 \
    X(FcPatternGetString)                                                                          \
    X(FcPatternGetInteger)

struct SystemFonts {
    void *library;
#define X(name) __typeof__(name) *(name);
    FONTCONFIG_FUNCTIONS(X)
#undef X
    Font *font; /* the last that was found */
};

SystemFonts *system_fonts_open(void) {
    SystemFonts *fonts = calloc(1, sizeof *fonts);
    bool ok = fonts && (fonts->library = SDL_LoadObject(FONTCONFIG_FILE));
#define X(name) ok = ok && (fonts->name = SDL_LoadFunction(fonts->library, #name));
    FONTCONFIG_FUNCTIONS(X)
#undef X
    if (ok && fonts->FcInit())
        return fonts;
    if (fonts)
        SDL_UnloadObject(fonts->library);
    free(fonts);
    return NULL;
}

void system_fonts_close(SystemFonts *fonts) {
    if (!fonts)
        return;
    font_close(fonts->font);
    fonts->FcFini();
    SDL_UnloadObject(fonts->library);
    free(fonts);
}

static FcPattern *best_match(const SystemFonts *fonts, const char *text) {
    FcPattern *wanted = fonts->FcNameParse((const FcChar8 *)"sans-serif:outline=true");
    FcCharSet *letters = fonts->FcCharSetCreate();
    FcPattern *match = NULL;
    if (wanted && letters) {
        int32_t characters[TEXT_MAX_CHARACTERS];
        for (int i = text_read_characters(text, characters); i-- > 0;)
            fonts->FcCharSetAddChar(letters, (FcChar32)characters[i]);
        fonts->FcPatternAddCharSet(wanted, FC_CHARSET, letters);
        fonts->FcConfigSubstitute(NULL, wanted, FcMatchPattern);
        fonts->FcDefaultSubstitute(wanted);
        match = fonts->FcFontMatch(NULL, wanted, &(FcResult){0});
    }
    fonts->FcCharSetDestroy(letters);
    fonts->FcPatternDestroy(wanted);
    return match;
}

Font *system_fonts_find(SystemFonts *fonts, const char *text) {
    if (fonts->font && font_count_missing(fonts->font, text) == 0)
        return fonts->font;
    font_close(fonts->font);
    fonts->font = NULL;
    FcPattern *match = best_match(fonts, text);
    FcChar8 *path;
    int index;
    if (match && fonts->FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
        fonts->FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch)
        fonts->font = truetype_open_file((const char *)path, index, &(Error){0});
    fonts->FcPatternDestroy(match);
    return fonts->font;
}
