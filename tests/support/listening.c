#include "tests/support/listening.h"

#include "common/array.h"
#include "common/file.h"
#include "common/folder.h"
#include "common/pak_format.h"
#include "common/text.h"
#include "tests/support/unit.h"
#include "tools/media/audio_convert.h"

#include <math.h>
#include <unistd.h>

enum { WAV_HEADER_SIZE = 44 };

static void require(bool ok, const Error *error) {
    if (!ok)
        fail_msg("%s", error->message);
}

Heard heard_between(Heard heard, double from, double to) {
    int first = (int)lround(from * MIX_RATE), end = (int)lround(to * MIX_RATE);
    assert_in_range(end, first + 1, heard.count);
    return (Heard){heard.frames + first, end - first};
}

double heard_loudness(Heard heard) {
    double sum = 0;
    for (int i = 0; i < heard.count; i++)
        sum += heard.frames[i].left * heard.frames[i].left;
    return sqrt(sum / heard.count);
}

double heard_peak(Heard heard) {
    double peak = 0;
    for (int i = 0; i < heard.count; i++)
        peak = fmax(peak, fabsf(heard.frames[i].left));
    return peak;
}

double heard_largest_step(Heard heard) {
    double step = 0;
    for (int i = 1; i < heard.count; i++)
        step = fmax(step, fabsf(heard.frames[i].left - heard.frames[i - 1].left));
    return step;
}

double heard_pitch(Heard heard) {
    double first = 0, last = 0;
    int crossings = 0;
    for (int i = 1; i < heard.count; i++) {
        double before = heard.frames[i - 1].left, after = heard.frames[i].left;
        if (before >= 0 || after < 0)
            continue;
        last = i + before / (before - after);
        if (crossings++ == 0)
            first = last;
    }
    return (crossings - 1) * MIX_RATE / (last - first);
}

double heard_strength(Heard heard, double hertz) {
    double real = 0, imaginary = 0;
    for (int i = 0; i < heard.count; i++) {
        double windowed = heard.frames[i].left * (1 - cos(2 * M_PI * i / heard.count));
        real += windowed * cos(2 * M_PI * hertz * i / MIX_RATE);
        imaginary += windowed * sin(2 * M_PI * hertz * i / MIX_RATE);
    }
    return 2 * hypot(real, imaginary) / heard.count;
}

int heard_onset(Heard heard, double level) {
    for (int i = 0; i < heard.count; i++)
        if (fabsf(heard.frames[i].left) >= level)
            return i;
    return -1;
}

int16_t *make_tone(Arena *arena, double hertz, double amplitude, int rate, int length) {
    int16_t *samples = ARENA_NEW(arena, int16_t, length);
    for (int i = 0; samples && i < length; i++)
        samples[i] = (int16_t)lround(32767 * amplitude * sin(2 * M_PI * hertz * i / rate));
    assert_non_null(samples);
    return samples;
}

int studio_set_up(void **state) {
    Studio *studio = *state = calloc(1, sizeof *studio);
    if (!studio)
        return -1;
    snprintf(studio->folder, sizeof studio->folder, "/tmp/tumblebrick-sound-XXXXXX");
    return mkdtemp(studio->folder) ? chdir(studio->folder) : -1;
}

int studio_tear_down(void **state) {
    Studio *studio = *state;
    Error error;
    FolderEntries files = {0};
    audio_close(studio->audio, &error);
    if (studio->pak)
        pak_close(studio->pak);
    if (folder_list(studio->folder, &studio->arena, &files, &error))
        for (size_t i = 0; i < files.count; i++)
            remove(files.items[i].path);
    int status = rmdir(studio->folder);
    arena_free(&studio->arena);
    free(studio);
    return status;
}

void write_text(const char *path, const char *text) {
    Error error;
    require(file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}, &error), &error);
}

void write_wav(const char *path, const int16_t *samples, int length, int rate) {
    const uint32_t header[] = {TAG('R', 'I', 'F', 'F'),
                               36 + 2 * length,
                               TAG('W', 'A', 'V', 'E'),
                               TAG('f', 'm', 't', ' '),
                               16,
                               1 | 1 << 16,
                               rate,
                               2 * rate,
                               2 | 16 << 16,
                               TAG('d', 'a', 't', 'a'),
                               2 * length};
    Buffer file = {0};
    buffer_append(&file, header, sizeof header);
    buffer_append(&file, samples, length * sizeof *samples);
    Error error;
    require(file_write(path, buffer_bytes(&file), &error), &error);
    buffer_free(&file);
}

void studio_write_tone(Studio *studio, const char *path, double hertz, double seconds, int rate) {
    int length = (int)lround(seconds * rate);
    write_wav(path, make_tone(&studio->arena, hertz, 0.3, rate, length), length, rate);
}

/* With the files that have its name in the current folder. */
static bool convert(AssetKind kind, const char *path, const char *output, Buffer *facts,
                    Error *error) {
    Arena arena = {0};
    FolderEntries files;
    ARRAY_OF(const char *) companions = {0};
    require(folder_list(".", &arena, &files, error), error);
    for (size_t i = 0; i < files.count; i++)
        if (text_same_word(path_stem(&arena, files.items[i].name), path_stem(&arena, path)))
            assert_true(ARRAY_PUSH_IN(&arena, &companions, files.items[i].name));
    const AudioSource source = {kind, path, companions.items, companions.count};
    bool ok = audio_convert(&source, output, facts, error);
    arena_free(&arena);
    return ok;
}

const PakEntry *studio_add(Studio *studio, AssetKind kind, const char *path) {
    int index = studio->entry_count++;
    Buffer facts = {0};
    Error error;
    require(convert(kind, path, "converted", &facts, &error) &&
                file_read("converted", 1 << 26, &studio->arena, &studio->contents[index], &error),
            &error);
    studio->entries[index] =
        (PakEntry){kind, arena_format(&studio->arena, "%d", index), "",
                   .facts = {arena_copy(&studio->arena, facts.data, facts.size), facts.size}};
    buffer_free(&facts);
    return &studio->entries[index];
}

void studio_expect_refusal(AssetKind kind, const char *path, const char *message) {
    Buffer facts = {0};
    Error error;
    assert_false(convert(kind, path, "refused", &facts, &error));
    buffer_free(&facts);
    assert_contains(error.message, message);
    assert_int_not_equal(access("refused", F_OK), 0);
}

void studio_start(Studio *studio, bool use_device) {
    const TitleFacts title = {"test", "Test", "start", "en", "", "", 640, 480};
    OutputFile file;
    ContainerWriter writer;
    Error error;
    require(output_open(&file, "title.pak", &error) &&
                pak_write_index(&writer, file.stream, &title, studio->entries, studio->entry_count,
                                &error),
            &error);
    for (int i = 0; i < studio->entry_count; i++)
        container_add(&writer, TAG_PAK_ASSET, studio->contents[i]);
    require(container_finish(&writer, &error) && output_commit(&file, &error), &error);
    studio->pak = pak_open("title.pak", &error);
    require(studio->pak, &error);
    for (int i = 0; i < studio->entry_count; i++)
        studio->entries[i] = *pak_entry(studio->pak, i);
    studio->audio = audio_open(studio->pak, &(AudioOptions){use_device, "heard.wav"}, &error);
    require(studio->audio, &error);
}

void studio_wait(Studio *studio, double seconds) {
    for (long frames = lround(seconds * 60); frames > 0; frames--)
        audio_advance(studio->audio, studio->time += 1.0 / 60);
}

Heard studio_finish(Studio *studio) {
    Error error;
    Bytes file = {0};
    bool closed = audio_close(studio->audio, &error);
    studio->audio = NULL;
    require(closed && file_read("heard.wav", 1 << 26, &studio->arena, &file, &error), &error);
    int count = (int)lround(studio->time * MIX_RATE);
    assert_int_equal(file.size, WAV_HEADER_SIZE + count * 2 * sizeof(int16_t));
    Stereo *frames = ARENA_NEW(&studio->arena, Stereo, count);
    const int16_t *samples = (const int16_t *)(file.data + WAV_HEADER_SIZE);
    for (int i = 0; frames && file.data && i < count; i++)
        frames[i] = (Stereo){(float)samples[2 * i] / 32768, (float)samples[2 * i + 1] / 32768};
    return (Heard){frames, count};
}
