#include "tools/media/audio_convert.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/text.h"
#include "tools/media/audio_mouth.h"
#include "tools/media/audio_vorbis.h"
#include "tools/media/movie_convert.h"
#include "tools/media/song_convert.h"

#include <math.h>
#include <string.h>

static const char *const no_companions[] = {NULL};
static const char *const line_companions[] = {"segs", "lab", "tsv", NULL};
static const char *const song_companions[] = {"ini", "sf2", "sf3", NULL};
static const char *const song_options[] = {"ini", NULL};

const char *const *audio_companion_extensions(AssetKind kind) {
    return kind == ASSET_LINE   ? line_companions
           : kind == ASSET_SONG ? song_companions
                                : no_companions;
}

static bool has_any_extension(const char *path, const char *const *extensions) {
    for (; *extensions; extensions++)
        if (path_has_extension(path, *extensions))
            return true;
    return false;
}

static bool fold_stem(const char *path, char folded[NAME_SIZE]) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    char stem[NAME_SIZE];
    snprintf(stem, sizeof stem, "%.*s", dot ? (int)(dot - name) : NAME_SIZE - 1, name);
    return text_fold_name(stem, folded);
}

typedef struct {
    const char *const *extensions;
    const char *folder;
    Arena *arena;
    char stem[NAME_SIZE];
    const char *found, *second;
} CompanionSearch;

static bool take_if_companion(void *context, const char *name, bool is_surely_a_file) {
    (void)is_surely_a_file;
    CompanionSearch *search = context;
    char folded[NAME_SIZE];
    if (!has_any_extension(name, search->extensions) || !fold_stem(name, folded) ||
        strcmp(folded, search->stem) != 0)
        return true;
    const char **place = search->found ? &search->second : &search->found;
    *place = path_join(search->arena, search->folder, name);
    return *place != NULL;
}

/* The timings or the options that have the asset's name, in any letter case, or NULL. It keeps only
 * those, which folder_list does not: this is done for each of a folder's hundreds of lines. */
static bool find_companion(AssetKind kind, const char *source, Arena *arena, const char **found,
                           Error *error) {
    *found = NULL;
    CompanionSearch search = {.extensions = kind == ASSET_LINE ? line_companions : song_options,
                              .folder = path_folder(arena, source),
                              .arena = arena};
    if (!search.folder)
        return error_no_memory(error);
    if ((kind != ASSET_LINE && kind != ASSET_SONG) || !fold_stem(source, search.stem))
        return true;
    if (!folder_visit(search.folder, take_if_companion, &search, error))
        return error_prefix(error, "%s", source);
    *found = search.found;
    return !search.second || error_set(error, "%s: both %s and %s go with it. Keep one of them",
                                       source, path_name(search.found), path_name(search.second));
}

bool audio_other_inputs(AssetKind kind, const char *source, Arena *arena, AudioInputs *inputs,
                        Error *error) {
    const char *companion;
    SongOptionsFile options = {0};
    if (!find_companion(kind, source, arena, &companion, error) ||
        (kind == ASSET_SONG && !song_options_read(&options, source, companion, arena, error)))
        return false;
    return ((!companion || ARRAY_PUSH_IN(arena, inputs, companion)) &&
            (!options.sound_font || ARRAY_PUSH_IN(arena, inputs, options.sound_font))) ||
           error_no_memory(error);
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

static bool convert(AssetKind kind, const char *source, Arena *arena, Buffer *out, Buffer *facts,
                    Error *error) {
    const char *companion;
    SongOptionsFile options;
    if (!find_companion(kind, source, arena, &companion, error))
        return false;
    switch (kind) {
    case ASSET_LINE: return convert_line(source, companion, out, facts, error);
    case ASSET_SONG:
        return song_options_read(&options, source, companion, arena, error) &&
               song_convert(source, &options, out, facts, error);
    case ASSET_MOVIE: return movie_convert(source, out, facts, error);
    default: return convert_effect(source, arena, out, error);
    }
}

bool audio_convert(AssetKind kind, const char *source, const char *output, Buffer *facts,
                   Error *error) {
    Arena arena = {0};
    Buffer out = {0};
    bool ok = convert(kind, source, &arena, &out, facts, error) && buffer_check(&out, error) &&
              buffer_check(facts, error) && file_write(output, buffer_bytes(&out), error);
    buffer_free(&out);
    arena_free(&arena);
    return ok;
}
