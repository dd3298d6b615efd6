#include "tools/media/song_convert.h"

#include "common/file.h"
#include "tools/media/audio_vorbis.h"
#include "tools/media/song_render.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum { SCORE_SIZE_LIMIT = 64 << 20, EASING_SAMPLES = 128 };

static const float usual_loudness = 0.1f, highest_peak = 0.8f;

static bool read_score(const char *path, bool is_midi, Arena *arena, Bytes *score, Error *error) {
    uint64_t size;
    FILE *file = file_open(path, &size, error);
    if (!file)
        return false;
    uint64_t promised = media_outline(file, size).length;
    bool ok = !ferror(file) || error_set(error, "%s: cannot read it: %s", path, strerror(errno));
    fclose(file);
    if (!ok)
        return false;
    if (size == 0)
        return error_set(error, "%s: the file is empty", path);
    return file_read(path, SCORE_SIZE_LIMIT, arena, score, error) &&
           (promised <= size || !is_midi ||
            error_set(error, "%s: the file is cut off after %zu bytes", path, score->size));
}

/* How loud a score comes out is chance, so all are brought to one level. */
static bool level(Recording *recording, Error *error) {
    float peak = recording_peak(recording);
    if (peak < 1e-4f)
        return error_set(error,
                         "it plays only silence: it has no notes, or no instruments for them");
    double loudness = recording_loudness(recording, 0, recording_length(recording));
    recording_amplify(recording, fminf(usual_loudness / (float)loudness, highest_peak / peak));
    return true;
}

static bool render(RenderedSong *song, const char *source, const SongOptionsFile *options,
                   Error *error) {
    Arena arena = {0};
    Bytes score;
    bool ok = read_score(source, options->source == SONG_MIDI, &arena, &score, error);
    if (ok) {
        ok = options->source == SONG_MIDI
                 ? midi_render(song, score, options->sound_font, error)
                 : module_render(song, score, (int)options->rows_per_beat, error);
        ok = (ok && level(&song->recording, error)) || error_prefix(error, "%s", source);
    }
    arena_free(&arena);
    return ok;
}

static bool apply_options(RenderedSong *song, const SongOptionsFile *options, Error *error) {
    double rate = song->recording.rate, length = (double)recording_length(&song->recording);
    if (options->loop_end * rate > length + 0.01 * rate)
        return error_set(error, "%s: 'loop_end' is after the song's end, at %g seconds",
                         options->path, length / rate);
    if (options->loop_end >= 0)
        song->loop_end = (size_t)fmin(round(options->loop_end * rate), length);
    if (options->loop_start >= 0)
        song->loop_start = (size_t)llround(options->loop_start * rate);
    if (song->loop_start >= song->loop_end)
        return error_set(error, "%s: the loop must start before it ends, at %g seconds",
                         options->path, (double)song->loop_end / rate);
    if (options->tempo == 0)
        return true;
    song->beats.count = 0;
    for (;;) {
        double at = (options->first_beat + (double)song->beats.count * 60 / options->tempo) * rate;
        /* A file that is a shade too long must not gain a beat just before its first. */
        if (at > (double)song->loop_end - 0.03 * rate)
            return true;
        if (!ARRAY_PUSH(&song->beats, at))
            return error_no_memory(error);
    }
}

/* Lays out the three parts that SongHeader describes. */
static bool join_tail(RenderedSong *song, size_t tail) {
    Recording *recording = &song->recording;
    if (!recording_resize(recording, song->loop_end + 2 * tail))
        return false;
    size_t count = tail * recording->channels;
    const float *start = recording->samples.items + song->loop_start * recording->channels;
    float *joined = recording->samples.items + song->loop_end * recording->channels;
    memcpy(joined + count, joined, count * sizeof(float));
    /* A loop that starts in the middle of the song starts in the middle of a wave. */
    size_t easing = song->loop_start ? (size_t)fmin((double)count, EASING_SAMPLES) : 0;
    for (size_t i = 0; i < count; i++)
        joined[i] += start[i] * (i < easing ? (float)i / (float)easing : 1);
    float peak = recording_peak(recording);
    if (peak > 1)
        recording_amplify(recording, 1 / peak);
    return true;
}

static void write_facts(const RenderedSong *song, double volume, Buffer *facts) {
    SoundShape shape = recording_shape(&song->recording);
    uint32_t end = (uint32_t)song->loop_end;
    SongHeader header = {shape, (uint32_t)song->loop_start, end, (shape.length - end) / 2,
                         (float)volume};
    buffer_append(facts, &header, sizeof header);
    for (size_t i = 0; i < song->beats.count; i++) {
        uint32_t beat = (uint32_t)llround(song->beats.items[i]);
        if (beat < end)
            buffer_append(facts, &beat, sizeof beat);
    }
}

static bool make_song(RenderedSong *song, const char *source, const SongOptionsFile *options,
                      Buffer *out, Error *error) {
    Recording *recording = &song->recording;
    if (options->source == SONG_RECORDED) {
        bool as_it_is = options->loop_end < 0;
        if (!recording_read(recording, source, STREAM_MAX_SECONDS, error) ||
            (as_it_is && !vorbis_copy_or_encode(recording, source, out, error)))
            return false;
        song->loop_end = recording_length(recording);
        if (as_it_is)
            return apply_options(song, options, error);
    } else if (!render(song, source, options, error)) {
        return false;
    }
    if (!apply_options(song, options, error))
        return false;
    size_t tail = recording_length(recording) - song->loop_end;
    size_t loop = song->loop_end - song->loop_start;
    if (!join_tail(song, tail < loop ? tail : loop))
        return error_no_memory(error);
    return vorbis_encode(recording, out, error) || error_prefix(error, "%s", source);
}

bool song_convert(const char *source, const SongOptionsFile *options, Buffer *out, Buffer *facts,
                  Error *error) {
    RenderedSong song = {0};
    bool ok = make_song(&song, source, options, out, error);
    if (ok)
        write_facts(&song, options->volume, facts);
    recording_free(&song.recording);
    ARRAY_FREE(&song.beats);
    return ok;
}
