#include "tools/media/audio_convert.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/text.h"
#include "tools/media/audio_mouth.h"
#include "tools/media/audio_vorbis.h"
#include "tools/media/movie_convert.h"
#include "tools/media/picture_files.h"
#include "tools/media/song_convert.h"

#include <math.h>

bool path_is_timings(const char *path) {
    return text_has_word("segs lab tsv", path_extension(path));
}

static bool is_read_by(AssetKind kind, const char *companion) {
    return (kind == ASSET_LINE && path_is_timings(companion)) ||
           (kind == ASSET_SONG && path_is_options(companion));
}

/* The timings or the options, or NULL. */
static bool find_companion(const AudioSource *source, const char **found, Error *error) {
    *found = NULL;
    for (size_t i = 0; i < source->companion_count; i++) {
        const char *path = source->companions[i];
        if (!is_read_by(source->kind, path))
            continue;
        if (*found)
            return error_set(error, "%s: both %s and %s go with it. Keep one of them", source->path,
                             path_name(*found), path_name(path));
        *found = path;
    }
    return true;
}

bool audio_sound_font(const AudioSource *song, Arena *arena, const char **path, Error *error) {
    const char *companion;
    SongOptionsFile options = {0};
    bool ok = find_companion(song, &companion, error) &&
              song_options_read(&options, song->path, companion, arena, error);
    *path = options.sound_font;
    return ok;
}

/* Many a mono sound is saved as stereo, and would take twice the memory. */
static bool sides_are_the_same(const Recording *sound) {
    for (size_t i = 0; sound->channels == 2 && i < sound->samples.count; i += 2)
        if (sound->samples.items[i] != sound->samples.items[i + 1])
            return false;
    return true;
}

static bool write_effect(const Recording *sound, Arena *arena, Buffer *out, Error *error) {
    int channels = sides_are_the_same(sound) ? 1 : 2, stride = sound->channels / channels;
    size_t count = recording_length(sound) * channels;
    int16_t *samples = ARENA_NEW(arena, int16_t, count);
    if (!samples)
        return error_no_memory(error);
    for (size_t i = 0; i < count; i++)
        samples[i] = (int16_t)int_min((int)lrintf(sound->samples.items[i * stride] * 32768), 32767);
    SoundEffect effect = {samples, (uint32_t)recording_length(sound), sound->rate, channels};
    return sound_effect_write(&effect, out, error);
}

static bool convert_effect(const char *source, Arena *arena, Buffer *out, Error *error) {
    Recording sound;
    bool ok = recording_read(&sound, source, EFFECT_MAX_SECONDS, error) &&
              write_effect(&sound, arena, out, error);
    recording_free(&sound);
    return ok;
}

static bool convert_line(const char *source, const char *timings, Buffer *out, Buffer *facts,
                         Error *error) {
    Recording line;
    bool ok = recording_read(&line, source, STREAM_MAX_SECONDS, error) &&
              vorbis_copy_or_encode(&line, source, out, error);
    if (ok) {
        SoundShape shape = recording_shape(&line);
        buffer_append(facts, &shape, sizeof shape);
        ok = mouth_make(&line, timings, facts, error);
    }
    recording_free(&line);
    return ok;
}

static bool convert(const AudioSource *source, Arena *arena, Buffer *out, Buffer *facts,
                    Error *error) {
    const char *companion, *path = source->path;
    SongOptionsFile options;
    if (!find_companion(source, &companion, error))
        return false;
    switch (source->kind) {
    case ASSET_LINE: return convert_line(path, companion, out, facts, error);
    case ASSET_SONG:
        return song_options_read(&options, path, companion, arena, error) &&
               song_convert(path, &options, out, facts, error);
    case ASSET_MOVIE: return movie_convert(path, out, facts, error);
    default: return convert_effect(path, arena, out, error);
    }
}

bool audio_convert(const AudioSource *source, const char *output, Buffer *facts, Error *error) {
    Arena arena = {0};
    Buffer out = {0};
    bool ok = convert(source, &arena, &out, facts, error) && buffer_check(&out, error) &&
              buffer_check(facts, error) && file_write(output, buffer_bytes(&out), error);
    buffer_free(&out);
    arena_free(&arena);
    return ok;
}
