/* fontconfig is loaded only when it is needed, so the player starts and runs without it. */
#include "player/system/text/font_finder.h"

#include "player/system/text/face.h"

#include <SDL_loadso.h>
#include <fontconfig/fontconfig.h>

#ifdef __APPLE__
#define FONTCONFIG_FILE "@rpath/libfontconfig.1.dylib"
#else
#define FONTCONFIG_FILE "libfontconfig.so.1"
#endif

#define FONTCONFIG_FUNCTIONS(X)                                                                    \
    X(FcInitLoadConfigAndFonts)                                                                    \
    X(FcConfigDestroy)                                                                             \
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

typedef struct {
#define X(name) __typeof__(name) *(name);
    FONTCONFIG_FUNCTIONS(X)
#undef X
} Fontconfig;

/* It stays loaded. Only FcFini frees its tables, and in the editor GTK is using them too. */
static bool load_fontconfig(Fontconfig *library) {
    void *object = SDL_LoadObject(FONTCONFIG_FILE);
    bool ok = object != NULL;
#define X(name) ok = ok && (library->name = SDL_LoadFunction(object, #name));
    FONTCONFIG_FUNCTIONS(X)
#undef X
    return ok;
}

static bool ask_for_letters(const Fontconfig *library, FcPattern *wanted, const char *text) {
    FcCharSet *letters = library->FcCharSetCreate();
    if (!letters)
        return false;
    int32_t characters[TEXT_MAX_CHARACTERS];
    bool ok = true;
    for (int i = text_read_characters(text, characters); ok && i-- > 0;)
        ok = library->FcCharSetAddChar(letters, (FcChar32)characters[i]);
    ok = ok && library->FcPatternAddCharSet(wanted, FC_CHARSET, letters);
    library->FcCharSetDestroy(letters);
    return ok;
}

static FcPattern *best_match(const Fontconfig *library, FcConfig *config, const char *text) {
    FcPattern *wanted = library->FcNameParse((const FcChar8 *)"sans-serif:outline=true");
    if (!wanted)
        return NULL;
    FcPattern *match = NULL;
    if (ask_for_letters(library, wanted, text) &&
        library->FcConfigSubstitute(config, wanted, FcMatchPattern)) {
        library->FcDefaultSubstitute(wanted);
        match = library->FcFontMatch(config, wanted, &(FcResult){0});
    }
    library->FcPatternDestroy(wanted);
    return match;
}

FontPlace font_finder_propose(const char *text, int attempt, Arena *arena) {
    FontPlace place = {0};
    Fontconfig library;
    FcConfig *config =
        attempt == 0 && load_fontconfig(&library) ? library.FcInitLoadConfigAndFonts() : NULL;
    if (!config)
        return place;
    FcPattern *match = best_match(&library, config, text);
    if (match) {
        FcChar8 *path;
        if (library.FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
            library.FcPatternGetInteger(match, FC_INDEX, 0, &place.index) == FcResultMatch)
            place.path = arena_string(arena, (const char *)path);
        library.FcPatternDestroy(match);
    }
    library.FcConfigDestroy(config);
    return place;
}
