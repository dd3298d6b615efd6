#include "tools/media/audio_mouth.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/text.h"

#include <math.h>
#include <string.h>

enum { TIMINGS_SIZE_LIMIT = 4 << 20, SHUT = 0, CONSONANT = 25, VOWEL = 65 };

typedef struct {
    const char *names;
    int percent;
} Opening;

/* The English phones of Festival and Flite. Any other is taken for a plain vowel or consonant. */
static const Opening phones[] = {
    {"pau sil sp h# brth # _ m b p em", SHUT},
    {"f v", 10},
    {"w uw u uh er axr el en l r y", 35},
    {"iy ih i ax ix hh h", 50},
    {"eh ey e ow o oy", 70},
    {"aa ae ah ao aw ay a", 100},
};

/* Rhubarb Lip Sync's mouth shapes. */
static const Opening shapes[] = {{"X A", SHUT}, {"G", 10}, {"B", 25}, {"F", 35},
                                 {"H", 50},     {"E", 60}, {"C", 70}, {"D", 100}};

typedef struct {
    uint8_t *mouth;
    size_t count;
    double seconds;  /* how far the timings have come */
    int held;        /* the opening from there on, in a file that gives start times */
    bool gives_ends; /* as segment files do */
    int entries;
} Track;

static int find_opening(const Opening *table, size_t rows, const char *name) {
    for (size_t row = 0; row < rows; row++)
        for (const char *word = table[row].names; *word; word += *word == ' ') {
            char known[8] = {0};
            size_t length = strcspn(word, " ");
            if (text_same_word(memcpy(known, word, length), name))
                return table[row].percent;
            word += length;
        }
    return -1;
}

static int phone_opening(char *name) {
    name[strcspn(name, "012")] = '\0'; /* marks of stress */
    int percent = find_opening(phones, COUNT_OF(phones), name);
    return percent >= 0 ? percent : strpbrk(name, "aeiouAEIOU@") == name ? VOWEL : CONSONANT;
}

/* Each step gets the average over its own stretch, so that a short "p" between two is not lost. */
static void hold_until(Track *track, double seconds, int percent) {
    double from = track->seconds * MOUTH_RATE + 0.5, to = seconds * MOUTH_RATE + 0.5;
    for (size_t i = (size_t)fmin(from, (double)track->count); i < track->count && (double)i < to;
         i++)
        track->mouth[i] +=
            (uint8_t)((fmin(to, (double)i + 1) - fmax(from, (double)i)) * percent * 255 / 100);
    track->seconds = seconds;
}

static bool add_entry(Track *track, const char *time, char *name, Error *error) {
    double seconds;
    if (!text_to_number(time, &seconds))
        return error_set(error, "'%.40s' is not a time in seconds, such as 0.25", time);
    if (seconds < track->seconds)
        return error_set(error, "the time %.40s is earlier than the one before it", time);
    int percent =
        track->gives_ends ? phone_opening(name) : find_opening(shapes, COUNT_OF(shapes), name);
    if (percent < 0)
        return error_set(error, "'%.40s' is not a mouth shape: they are A to H, and X", name);
    hold_until(track, seconds, track->gives_ends ? percent : track->held);
    track->held = percent;
    track->entries++;
    return true;
}

/* Festival's "0.25 100 hh", Flite's "pau:0.22 hh:0.30", or Rhubarb's "0.25 B". */
static bool read_line(Track *track, char *line, Error *error) {
    const char *const spaces = " \t\r\"";
    char *rest, *first = strtok_r(line, spaces, &rest), *last = NULL;
    if (!first || *first == '#')
        return true;
    for (char *word = first, *colon; word && (colon = strrchr(word, ':'));) {
        *colon = '\0';
        if (!add_entry(track, colon + 1, word, error))
            return false;
        first = word = strtok_r(NULL, spaces, &rest);
    }
    for (char *word; first && (word = strtok_r(NULL, spaces, &rest)) && *word != ';';)
        last = word;
    if (first && !last)
        return error_set(error, "expected a time in seconds, then a %s",
                         track->gives_ends ? "phoneme" : "mouth shape");
    return !first || add_entry(track, first, last, error);
}

static bool read_timings(Track *track, const char *path, Arena *arena, Error *error) {
    Bytes text;
    if (!file_read_text(path, TIMINGS_SIZE_LIMIT, arena, &text, error))
        return false;
    char *line = (char *)text.data;
    for (int number = 1; *line; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        if (!read_line(track, line, error))
            return error_prefix(error, "%s:%d", path, number);
        line = next;
    }
    if (!track->gives_ends)
        hold_until(track, fmax(track->seconds, (double)track->count / MOUTH_RATE), track->held);
    return track->entries || error_set(error, "%s: the file holds no timings", path);
}

static double step_loudness(const Recording *line, size_t step) {
    size_t middle = step * line->rate / MOUTH_RATE, reach = line->rate / MOUTH_RATE;
    return recording_loudness(line, middle > reach ? middle - reach : 0, 2 * reach);
}

/* Measured against the line's own loudest moment, so that a whisper moves the mouth too. */
static void follow_loudness(const Recording *line, Track *track) {
    double loudest = 0.003;
    for (size_t i = 0; i < track->count; i++)
        loudest = fmax(loudest, step_loudness(line, i));
    for (size_t i = 0; i < track->count; i++)
        track->mouth[i] =
            (uint8_t)double_clamp((step_loudness(line, i) / loudest - 0.08) * 255 / 0.8, 0, 255);
}

bool mouth_make(const Recording *line, const char *timings, Buffer *mouth, Error *error) {
    Track track = {.count = recording_length(line) * MOUTH_RATE / line->rate + 1};
    if (!(track.mouth = buffer_extend(mouth, track.count)))
        return error_no_memory(error);
    if (!timings) {
        follow_loudness(line, &track);
        return true;
    }
    track.gives_ends = !path_has_extension(timings, "tsv");
    Arena arena = {0};
    bool ok = read_timings(&track, timings, &arena, error);
    arena_free(&arena);
    return ok;
}
