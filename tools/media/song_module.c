#include "tools/media/song_render.h"

#include "common/random.h"

#include <libopenmpt/libopenmpt.h>
#include <string.h>

enum { STEP = 32, TAIL = 256, LONGEST_ROW = 10 * MIX_RATE };

typedef struct {
    int order, row;
    size_t frame;
} RowStart;

typedef ARRAY_OF(RowStart) RowStarts;

static openmpt_module *load(Bytes file, Error *error) {
    /* This way it stops at the end of a round, even in a tune that jumps back for ever. */
    static const openmpt_module_initial_ctl controls[] = {{"play.at_end", "continue"}, {0}};
    int cause = OPENMPT_ERROR_OK;
    openmpt_module *module = openmpt_module_create_from_memory2(
        file.data, file.size, openmpt_log_func_silent, NULL, NULL, NULL, &cause, NULL, controls);
    if (cause == OPENMPT_ERROR_OUT_OF_MEMORY)
        error_no_memory(error);
    else if (!module)
        error_set(error, "this is not a module that can be played: it is another kind of file, or "
                         "is damaged or cut off");
    return module;
}

static bool play_alike(openmpt_module *a, openmpt_module *b) {
    enum { RATE = 8000 };
    float from_a[RATE], from_b[RATE];
    for (int second = 0; second < STREAM_MAX_SECONDS; second++) {
        size_t count = openmpt_module_read_float_mono(a, RATE, RATE, from_a);
        if (openmpt_module_read_float_mono(b, RATE, RATE, from_b) != count ||
            memcmp(from_a, from_b, count * sizeof(float)) != 0)
            return false;
        if (count < RATE)
            break;
    }
    return true;
}

static bool compare_sounds(Bytes one, Bytes other, bool *are_alike, Error *error) {
    openmpt_module *a = load(one, error);
    if (!a)
        return false;
    openmpt_module *b = load(other, error);
    if (b) {
        *are_alike = play_alike(a, b);
        openmpt_module_destroy(b);
    }
    openmpt_module_destroy(a);
    return b != NULL;
}

/* libopenmpt plays what there is of a cut-off file. Such a file sounds different when noise is put
 * after it. Trackers often saved a few bytes short, so that much is let pass, and so is a tune with
 * chance in it, which never sounds the same twice. */
static bool check_whole(Bytes file, Error *error) {
    enum { GRACE = 64, PADDING = 1 << 18 };
    size_t size = file.size + PADDING;
    uint8_t *both = calloc(2, size);
    if (!both)
        return error_no_memory(error);
    Bytes with_silence = {memcpy(both, file.data, file.size), size};
    Bytes with_noise = {memcpy(both + size, file.data, file.size), size};
    Random random = {1};
    for (size_t i = file.size + GRACE; i < size; i++)
        both[size + i] = (uint8_t)random_next(&random);
    bool is_whole = false, is_steady = false;
    bool ok = compare_sounds(with_silence, with_noise, &is_whole, error) &&
              (is_whole || compare_sounds(with_silence, with_silence, &is_steady, error));
    free(both);
    return ok && (is_whole || !is_steady ||
                  error_set(error, "the file is cut off after %zu bytes", file.size));
}

static RowStart current_row(openmpt_module *module, size_t frame) {
    return (RowStart){openmpt_module_get_current_order(module),
                      openmpt_module_get_current_row(module), frame};
}

static bool same_row(RowStart a, RowStart b) {
    return a.order == b.order && a.row == b.row;
}

static bool note_row(RenderedSong *song, RowStarts *rows, RowStart row, int rows_per_beat) {
    if (rows->count && same_row(row, rows->items[rows->count - 1]))
        return true;
    return ARRAY_PUSH(rows, row) &&
           (row.row % rows_per_beat != 0 || ARRAY_PUSH(&song->beats, (double)row.frame));
}

/* Reads in small steps, to see where each row begins. */
static bool play_round(RenderedSong *song, openmpt_module *module, int rows_per_beat,
                       RowStarts *rows, Error *error) {
    Recording *recording = &song->recording;
    for (size_t at = 0;;) {
        if (at > (size_t)STREAM_MAX_SECONDS * MIX_RATE)
            return recording_too_long(STREAM_MAX_SECONDS, error);
        if (!recording_resize(recording, at + STEP))
            return error_no_memory(error);
        size_t count = openmpt_module_read_interleaved_float_stereo(
            module, MIX_RATE, STEP, recording->samples.items + 2 * at);
        if (count == STEP && !note_row(song, rows, current_row(module, at), rows_per_beat))
            return error_no_memory(error);
        at += count;
        if (count < STEP) {
            song->loop_end = at;
            return true;
        }
    }
}

/* Playing the last row again, with repeats on, shows the row that the tune goes back to. */
static size_t find_loop_start(openmpt_module *module, const RowStarts *rows) {
    if (rows->count == 0)
        return 0;
    RowStart last = rows->items[rows->count - 1], next = last;
    openmpt_module_set_repeat_count(module, -1);
    openmpt_module_set_position_order_row(module, last.order, last.row);
    float unheard[STEP];
    for (int step = 0; same_row(next, last) && step < LONGEST_ROW / STEP; step++) {
        openmpt_module_read_float_mono(module, MIX_RATE, STEP, unheard);
        next = current_row(module, 0);
    }
    for (size_t i = 0; i < rows->count; i++)
        if (same_row(rows->items[i], next))
            return rows->items[i].frame;
    return 0;
}

/* Notes are still sounding when a round ends. A short fade of them, backward, ends it cleanly. */
static bool add_tail(RenderedSong *song) {
    size_t end = song->loop_end, tail = end < TAIL ? end : TAIL;
    if (!recording_resize(&song->recording, end + tail))
        return false;
    float(*frames)[2] = (float(*)[2])song->recording.samples.items;
    for (size_t i = 0; i < tail; i++)
        for (int side = 0; side < 2; side++)
            frames[end + i][side] = frames[end - 1 - i][side] * (float)(tail - i) / (float)tail;
    return true;
}

bool module_render(RenderedSong *song, Bytes file, int rows_per_beat, Error *error) {
    openmpt_module *module = load(file, error);
    if (!module)
        return false;
    song->recording = (Recording){.rate = MIX_RATE, .channels = 2};
    RowStarts rows = {0};
    bool ok = openmpt_module_get_duration_seconds(module) <= STREAM_MAX_SECONDS ||
              recording_too_long(STREAM_MAX_SECONDS, error);
    ok = ok && check_whole(file, error) && play_round(song, module, rows_per_beat, &rows, error) &&
         (add_tail(song) || error_no_memory(error));
    if (ok)
        song->loop_start = find_loop_start(module, &rows);
    ARRAY_FREE(&rows);
    openmpt_module_destroy(module);
    return ok;
}
