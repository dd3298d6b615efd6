/* Breaks text into lines, and each line into runs from left to right, for any kind of font. */
#include "player/system/text/face.h"

#include "common/array.h"
#include "common/bitmap_font.h"

#include <fribidi.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    TextRun run;
    int x, line;
} PlacedRun;

typedef struct {
    Font *font;
    int wrap_width, most_lines, count, line_count;
    uint32_t characters[TEXT_MAX_CHARACTERS];
    FriBidiCharType types[TEXT_MAX_CHARACTERS];
    FriBidiBracketType brackets[TEXT_MAX_CHARACTERS];
    FriBidiLevel levels[TEXT_MAX_CHARACTERS];
    FriBidiStrIndex order[TEXT_MAX_CHARACTERS]; /* which character is at each place on its line */
    int line_widths[TEXT_MAX_SIDE];
    ARRAY_OF(PlacedRun) runs;
} Layout;

Font *font_open(Bytes file, Error *error) {
    return bitmap_font_is(file) ? bitmap_open(file, error) : truetype_open(file, 0, error);
}

void font_close(Font *font) {
    if (font)
        font->close(font);
}

int text_read_characters(const char *text, int32_t characters[TEXT_MAX_CHARACTERS]) {
    const uint8_t *next = (const uint8_t *)text;
    int count = 0;
    while (*next && count < TEXT_MAX_CHARACTERS) {
        int32_t character;
        ptrdiff_t length =
            utf8proc_iterate(next, (ptrdiff_t)strnlen((const char *)next, 4), &character);
        characters[count++] = length > 0 ? character : 0xFFFD;
        next += length > 0 ? length : 1;
    }
    return (int)utf8proc_normalize_utf32(
        characters, count, UTF8PROC_NLF2LF | UTF8PROC_STRIPCC | UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

int font_count_missing(const Font *font, const char *text) {
    int32_t characters[TEXT_MAX_CHARACTERS];
    int missing = 0;
    for (int i = text_read_characters(text, characters); i-- > 0;) {
        const char *kind = utf8proc_category_string(characters[i]);
        missing += strchr("LNPS", kind[0]) && !font->has(font, (uint32_t)characters[i]);
    }
    return missing;
}

static TextRun run_between(const Layout *layout, int start, int end) {
    return (TextRun){layout->characters + start, end - start,
                     FRIBIDI_LEVEL_IS_RTL(layout->levels[start])};
}

static int width_between(const Layout *layout, int start, int end) {
    int width = 0;
    for (int next = start; start < end; start = next) {
        while (next < end && layout->levels[next] == layout->levels[start])
            next++;
        width += layout->font->measure(layout->font, run_between(layout, start, next));
    }
    return width;
}

static int skip_spaces(const Layout *layout, int at, int end) {
    while (at < end && layout->characters[at] == ' ')
        at++;
    return at;
}

/* A letter is never parted from its accents. */
static int next_letter(const Layout *layout, int at, int end) {
    int32_t state = 0;
    for (at++; at < end; at++)
        if (utf8proc_grapheme_break_stateful((int32_t)layout->characters[at - 1],
                                             (int32_t)layout->characters[at], &state))
            break;
    return at;
}

static bool is_letter(uint32_t character) {
    return utf8proc_category_string((int32_t)character)[0] == 'L';
}

/* A word ends at a space, or after a hyphen between letters. */
static int next_word(const Layout *layout, int at, int end) {
    at = skip_spaces(layout, at, end);
    const uint32_t *text = layout->characters;
    for (int start = at; at < end && text[at] != ' '; at++)
        if (at >= start + 2 && text[at - 1] == '-' && is_letter(text[at - 2]) &&
            is_letter(text[at]))
            break;
    return at;
}

typedef int Stepper(const Layout *layout, int at, int end);

/* How far whole steps go from `start` within the wrap width. Steps are tried in growing batches, as
 * measuring the line again after each would take very long when a great many fit. */
static int furthest_fit(const Layout *layout, int start, int end, Stepper *step) {
    int fits = start;
    for (int batch = 1; batch > 0 && fits < end;) {
        int trial = fits;
        for (int i = 0; i < batch && trial < end; i++)
            trial = step(layout, trial, end);
        bool short_enough = width_between(layout, start, trial) <= layout->wrap_width;
        if (short_enough) {
            fits = trial;
            batch *= 2;
        } else {
            batch = batch > 1 ? 1 : 0;
        }
    }
    return fits;
}

static int line_end(const Layout *layout, int start, int end) {
    int fits = furthest_fit(layout, start, end, next_word);
    if (fits == start)
        fits = furthest_fit(layout, start, end, next_letter);
    return fits > start ? fits : next_letter(layout, start, end);
}

static bool add_line(Layout *layout, int start, int end, FriBidiParType direction) {
    for (int i = start; i < end; i++)
        layout->order[i] = i;
    if (!fribidi_reorder_line(0, layout->types, end - start, start, direction, layout->levels, NULL,
                              layout->order))
        return false;
    int x = 0;
    for (int place = start, next; place < end; place = next) {
        int first = layout->order[place];
        FriBidiLevel level = layout->levels[first];
        int step = FRIBIDI_LEVEL_IS_RTL(level) ? -1 : 1;
        for (next = place + 1; next < end && layout->levels[layout->order[next]] == level &&
                               layout->order[next] == layout->order[next - 1] + step;)
            next++;
        first = int_min(first, layout->order[next - 1]);
        TextRun run = run_between(layout, first, first + next - place);
        if (!ARRAY_PUSH(&layout->runs, (PlacedRun){run, x, layout->line_count}))
            return false;
        x += layout->font->measure(layout->font, run);
    }
    layout->line_widths[layout->line_count++] = x;
    return true;
}

/* A paragraph runs the way that its first letter does. */
static bool add_paragraph(Layout *layout, int start, int end) {
    if (start == end) {
        layout->line_count++;
        return true;
    }
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(layout->characters + start, end - start, layout->types + start);
    fribidi_get_bracket_types(layout->characters + start, end - start, layout->types + start,
                              layout->brackets + start);
    if (!fribidi_get_par_embedding_levels_ex(layout->types + start, layout->brackets + start,
                                             end - start, &direction, layout->levels + start))
        return false;
    while (start < end && layout->line_count < layout->most_lines) {
        int stop = line_end(layout, start, end);
        if (!add_line(layout, start, stop, direction))
            return false;
        start = skip_spaces(layout, stop, end);
    }
    return true;
}

static bool add_paragraphs(Layout *layout) {
    for (int start = 0, end = 0; start <= layout->count && layout->line_count < layout->most_lines;
         start = ++end) {
        while (end < layout->count && layout->characters[end] != '\n')
            end++;
        if (!add_paragraph(layout, start, end))
            return false;
    }
    return true;
}

static Cel *draw_layout(const Layout *layout, LineMetrics metrics, uint32_t colour, Error *error) {
    int width = 1;
    for (int line = 0; line < layout->line_count; line++)
        width = int_clamp(layout->line_widths[line], width, TEXT_MAX_SIDE);
    /* The same room above as below, so that the text's centre stays where it is. */
    int height = (layout->line_count - 1) * metrics.pitch + metrics.height;
    int margin = int_min(layout->font->overhang, (TEXT_MAX_SIDE - height) / 2);
    Cel *cel = cel_create(width, height + 2 * margin, true, error);
    bool drawn = cel != NULL;
    for (size_t i = 0; drawn && i < layout->runs.count; i++) {
        PlacedRun placed = layout->runs.items[i];
        drawn = layout->font->draw(layout->font, placed.run, colour, cel_image(cel),
                                   (width - layout->line_widths[placed.line]) / 2 + placed.x,
                                   margin + placed.line * metrics.pitch, error);
    }
    if (drawn && cel_commit(cel, error))
        return cel;
    cel_free(cel);
    return NULL;
}

Cel *font_render(Font *font, const char *text, TextStyle style, Error *error) {
    LineMetrics metrics;
    if (!font->set_size(font, int_clamp(style.size, 1, TEXT_MAX_SIZE), &metrics, error))
        return NULL;
    Layout *layout = calloc(1, sizeof *layout);
    if (!layout) {
        error_no_memory(error);
        return NULL;
    }
    layout->font = font;
    layout->wrap_width =
        style.wrap_width > 0 ? int_min(style.wrap_width, TEXT_MAX_SIDE) : TEXT_MAX_SIDE;
    layout->most_lines = (TEXT_MAX_SIDE - metrics.height) / metrics.pitch + 1;
    layout->count = text_read_characters(text, (int32_t *)layout->characters);
    Cel *cel = add_paragraphs(layout) || error_no_memory(error)
                   ? draw_layout(layout, metrics, style.colour, error)
                   : NULL;
    ARRAY_FREE(&layout->runs);
    free(layout);
    return cel;
}
