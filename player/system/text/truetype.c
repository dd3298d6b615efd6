/* TrueType and OpenType fonts, shaped and drawn by SDL2_ttf. */
#include "player/system/text/face.h"

#include <SDL_ttf.h>
#include <errno.h>
#include <hb.h>
#include <limits.h>
#include <utf8proc.h>

typedef struct {
    Font base;
    TTF_Font *ttf;
    int size;
    char utf8[4 * TEXT_MAX_CHARACTERS + 1]; /* the run in hand */
} TrueType;

/* SDL2_ttf blames the font when memory runs out, so errno is cleared before calls to it. */
static bool explain(Error *error, const char *what) {
    return errno == ENOMEM ? error_no_memory(error)
                           : error_set(error, "%s: %s", what, TTF_GetError());
}

static bool set_size(Font *base, int size, LineMetrics *metrics, Error *error) {
    TrueType *font = (TrueType *)base;
    /* Setting it empties the cache of drawn letters. */
    bool ok = size == font->size || TTF_SetFontSize(font->ttf, size) == 0;
    font->size = ok ? size : 0;
    if (!ok)
        return error_set(error, "the font cannot be drawn at size %d: %s", size, TTF_GetError());
    base->overhang = 0;
    /* Fonts for many languages ask for room for stacked accents, which parts lines too far. */
    *metrics = (LineMetrics){int_clamp(TTF_FontHeight(font->ttf), 1, TEXT_MAX_SIDE),
                             int_clamp(TTF_FontLineSkip(font->ttf), 1, size * 4 / 3)};
    return true;
}

/* The script picks the rules of shaping, such as how Arabic letters join. */
static hb_script_t script_of(TextRun run) {
    for (int i = 0; i < run.count; i++) {
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), run.characters[i]);
        if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED)
            return script;
    }
    return HB_SCRIPT_LATIN;
}

/* Leaves the run ready to draw, and gives its size. */
static bool take_run(TrueType *font, TextRun run, Rect *size) {
    char *end = font->utf8, script[5] = {0};
    for (int i = 0; i < run.count; i++)
        end += utf8proc_encode_char((int32_t)run.characters[i], (uint8_t *)end);
    *end = '\0';
    hb_tag_to_string(hb_script_to_iso15924_tag(script_of(run)), script);
    TTF_SetFontScriptName(font->ttf, script);
    TTF_SetFontDirection(font->ttf, run.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    *size = (Rect){0};
    errno = 0;
    return TTF_SizeUTF8(font->ttf, font->utf8, &size->width, &size->height) == 0;
}

/* A run that cannot be measured cannot be drawn either, and that is reported. */
static int measure(Font *base, TextRun run) {
    TrueType *font = (TrueType *)base;
    Rect size;
    if (!take_run(font, run, &size))
        return 0;
    base->overhang = int_clamp(size.height - TTF_FontHeight(font->ttf), base->overhang, font->size);
    return size.width;
}

/* A shaded surface's pixels are the coverage itself. */
static SDL_Surface *render(const TrueType *font, const char *text) {
    return TTF_RenderUTF8_Shaded(font->ttf, text, (SDL_Color){255, 255, 255, 255},
                                 (SDL_Color){0, 0, 0, 255});
}

/* The first row that is ink from end to end when the text is struck through. */
static int strike_row(const TrueType *font, const char *text) {
    TTF_SetFontStyle(font->ttf, TTF_STYLE_STRIKETHROUGH);
    SDL_Surface *ink = render(font, text);
    TTF_SetFontStyle(font->ttf, TTF_STYLE_NORMAL);
    int y = 0;
    for (int x = 0; ink && y < ink->h && x < ink->w;) {
        bool is_full = ((const uint8_t *)ink->pixels)[y * ink->pitch + x] == 255;
        x = is_full ? x + 1 : 0;
        y += !is_full;
    }
    SDL_FreeSurface(ink);
    return y;
}

/* SDL2_ttf moves a run down to fit a tall accent in, and does not say how far. Its strike moves
 * with the run, so that tells. */
static int rows_above_line(const TrueType *font, int height) {
    int extra = height - TTF_FontHeight(font->ttf);
    return extra > 0 ? int_clamp(strike_row(font, font->utf8) - strike_row(font, " "), 0, extra)
                     : 0;
}

static bool draw(Font *base, TextRun run, uint32_t rgb, Image *image, int left, int top,
                 Error *error) {
    TrueType *font = (TrueType *)base;
    Rect size;
    if (!take_run(font, run, &size))
        return explain(error, "cannot measure text");
    if (rect_is_empty(size) || size.width > 2 * TEXT_MAX_SIDE || size.height > TEXT_MAX_SIDE)
        return true;
    top -= rows_above_line(font, size.height);
    SDL_Surface *ink = render(font, font->utf8);
    if (!ink)
        return explain(error, "cannot draw text");
    Colour colour = colour_from_number(rgb);
    for (int y = 0; y < ink->h; y++) {
        const uint8_t *coverage = (const uint8_t *)ink->pixels + y * ink->pitch;
        for (int x = 0; x < ink->w; x++)
            text_put_ink(image, left + x, top + y, colour, coverage[x] >> 3);
    }
    SDL_FreeSurface(ink);
    return true;
}

static bool has(const Font *font, uint32_t character) {
    return TTF_GlyphIsProvided32(((const TrueType *)font)->ttf, character);
}

static void close_font(Font *font) {
    TTF_CloseFont(((TrueType *)font)->ttf);
    TTF_Quit();
    free(font);
}

Font *truetype_open(Bytes file, int index, Error *error) {
    enum { FIRST_SIZE = 32 };
    TrueType *font = malloc(sizeof *font);
    if (!font || TTF_Init() != 0) {
        free(font);
        error_no_memory(error);
        return NULL;
    }
    font->base = (Font){set_size, measure, draw, has, close_font, 0};
    font->size = FIRST_SIZE;
    errno = 0;
    SDL_RWops *stream = file.size <= INT_MAX ? SDL_RWFromConstMem(file.data, (int)file.size) : NULL;
    font->ttf = stream ? TTF_OpenFontIndexRW(stream, 1, FIRST_SIZE, index) : NULL;
    if (!font->ttf) {
        explain(error, "not a TrueType or OpenType font, or a damaged one");
        close_font(&font->base);
        return NULL;
    }
    /* Full hinting bends the letter shapes that children are learning. */
    TTF_SetFontHinting(font->ttf, TTF_HINTING_LIGHT);
    return &font->base;
}
