/* A job finds and reads one file at a time. The caller's thread opens it, as SDL2_ttf requires. */
#include "player/system/system_fonts.h"

#include "common/array.h"
#include "common/file.h"
#include "player/system/job.h"
#include "player/system/text/face.h"
#include "player/system/text/font_finder.h"

#include <limits.h>
#include <string.h>

enum { MOST_FONTS = 16, MOST_SEARCHES = 1024, LARGEST_FILE = 64 << 20 };

typedef struct {
    Arena arena;
    FontPlace place;
    Bytes file;
    Font *font;
} Candidate;

struct SystemFonts {
    bool in_background;
    Candidate kept[MOST_FONTS];
    int kept_count;
    ARRAY_OF(uint64_t) searches; /* so that letters which no font has are looked for once */

    char *wanted; /* the text of the search that is under way, or NULL */
    int attempt, fewest_missing;
    Candidate next, best;
    Job reader;
};

SystemFonts *system_fonts_open(bool in_background) {
    SystemFonts *fonts = calloc(1, sizeof *fonts);
    if (fonts)
        fonts->in_background = in_background;
    return fonts;
}

static void candidate_free(Candidate *candidate) {
    font_close(candidate->font);
    arena_free(&candidate->arena);
    *candidate = (Candidate){0};
}

void system_fonts_close(SystemFonts *fonts) {
    if (!fonts)
        return;
    job_wait(&fonts->reader);
    candidate_free(&fonts->next);
    candidate_free(&fonts->best);
    while (fonts->kept_count)
        candidate_free(&fonts->kept[--fonts->kept_count]);
    ARRAY_FREE(&fonts->searches);
    free(fonts->wanted);
    free(fonts);
}

static bool read_next(void *context, Error *error) {
    SystemFonts *fonts = context;
    Candidate *next = &fonts->next;
    next->place = font_finder_propose(fonts->wanted, fonts->attempt++, &next->arena);
    return next->place.path &&
           file_read(next->place.path, LARGEST_FILE, &next->arena, &next->file, error);
}

/* Waits for the file that is being read, and then ends the search or goes on to another. */
static void judge_next(SystemFonts *fonts) {
    Candidate *next = &fonts->next;
    Error unusable;
    if (job_finish(&fonts->reader, &unusable))
        next->font = truetype_open(next->file, next->place.index, &unusable);
    bool was_last = !next->place.path;
    int missing = next->font ? font_count_missing(next->font, fonts->wanted) : INT_MAX;
    if (missing < fonts->fewest_missing) {
        Candidate beaten = fonts->best;
        fonts->best = *next;
        *next = beaten;
        fonts->fewest_missing = missing;
    }
    candidate_free(next);
    if (!was_last && fonts->fewest_missing > 0) {
        job_start(&fonts->reader, read_next, fonts);
        return;
    }
    if (fonts->best.font)
        fonts->kept[fonts->kept_count++] = fonts->best;
    fonts->best = (Candidate){0};
    free(fonts->wanted);
    fonts->wanted = NULL;
}

/* Every font has ASCII, so a count that ticks beside an odd letter is one search. */
static bool note_new_search(SystemFonts *fonts, const char *text) {
    uint64_t key = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at; at++)
        key = *at < 128 ? key : key * 257 + *at;
    for (size_t i = 0; i < fonts->searches.count; i++)
        if (fonts->searches.items[i] == key)
            return false;
    return fonts->searches.count < MOST_SEARCHES && ARRAY_PUSH(&fonts->searches, key);
}

static Font *best_kept(const SystemFonts *fonts, const char *text, int *fewest_missing) {
    Font *best = NULL;
    *fewest_missing = INT_MAX;
    for (int i = 0; i < fonts->kept_count; i++) {
        int missing = font_count_missing(fonts->kept[i].font, text);
        if (missing < *fewest_missing) {
            best = fonts->kept[i].font;
            *fewest_missing = missing;
        }
    }
    return best;
}

Font *system_fonts_find(SystemFonts *fonts, const char *text) {
    int missing;
    Font *best = best_kept(fonts, text, &missing);
    if (missing == 0 || fonts->wanted || fonts->kept_count == MOST_FONTS ||
        !note_new_search(fonts, text) || !(fonts->wanted = strdup(text)))
        return best;
    fonts->attempt = 0;
    fonts->fewest_missing = missing;
    job_start(&fonts->reader, read_next, fonts);
    while (!fonts->in_background && fonts->wanted)
        judge_next(fonts);
    return best_kept(fonts, text, &missing);
}

bool system_fonts_is_searching(const SystemFonts *fonts) {
    return fonts && fonts->wanted;
}

bool system_fonts_advance(SystemFonts *fonts) {
    if (!system_fonts_is_searching(fonts) || job_is_working(&fonts->reader))
        return false;
    judge_next(fonts);
    return !fonts->wanted;
}
