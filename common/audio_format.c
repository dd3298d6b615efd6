#include "common/audio_format.h"

#include "common/container.h"

#include <math.h>
#include <string.h>

#define TAG_SHAPE TAG('S', 'H', 'A', 'P')
#define TAG_SAMPLES TAG('S', 'A', 'M', 'P')

static const ContainerFormat effect_format = {TAG('S', 'N', 'D', ' '), 1, AUDIO_FORMAT_VERSION,
                                              "sound"};

static bool damaged(const char *noun, Error *error) {
    return error_set(error, "the %s is damaged: its description makes no sense", noun);
}

/* Copies a header that begins with a SoundShape, and checks that much of it. */
static bool read_header(void *header, size_t size, Bytes facts, const char *noun, Error *error) {
    if (facts.size < size)
        return damaged(noun, error);
    memcpy(header, facts.data, size);
    const SoundShape *shape = header;
    ContainerFormat format = effect_format;
    format.noun = noun;
    if (!container_check_version(&format, shape->version, error))
        return false;
    return (shape->rate >= SOUND_MIN_RATE && shape->rate <= SOUND_MAX_RATE &&
            (shape->channels == 1 || shape->channels == 2)) ||
           damaged(noun, error);
}

bool sound_effect_open(SoundEffect *effect, Bytes file, Error *error) {
    Container container;
    if (!container_open(&container, file, &effect_format, error))
        return false;
    SoundShape shape;
    const void *stored = container_record(&container, TAG_SHAPE, sizeof shape, error), *samples;
    size_t count;
    if (!stored ||
        !read_header(&shape, sizeof shape, (Bytes){stored, sizeof shape}, "sound", error) ||
        !container_array(&container, TAG_SAMPLES, sizeof(int16_t), &samples, &count, error))
        return false;
    *effect = (SoundEffect){samples, shape.length, (int)shape.rate, (int)shape.channels};
    return count == (uint64_t)shape.length * shape.channels || damaged("sound", error);
}

bool sound_effect_write(const SoundEffect *effect, Buffer *file, Error *error) {
    SoundShape shape = {AUDIO_FORMAT_VERSION, effect->rate, effect->channels, effect->length};
    size_t size = sizeof(int16_t) * effect->length * effect->channels;
    const ContainerPart parts[] = {{TAG_SHAPE, {(const uint8_t *)&shape, sizeof shape}},
                                   {TAG_SAMPLES, {(const uint8_t *)effect->samples, size}}};
    return container_build(file, &effect_format, parts, COUNT_OF(parts), error);
}

bool line_facts_open(LineFacts *line, Bytes facts, Error *error) {
    if (!read_header(&line->shape, sizeof line->shape, facts, "line", error))
        return false;
    line->seconds = (double)line->shape.length / line->shape.rate;
    line->mouth = (Bytes){facts.data + sizeof line->shape, facts.size - sizeof line->shape};
    return true;
}

double line_mouth(const LineFacts *line, double seconds) {
    double place = seconds * MOUTH_RATE;
    if (!(place >= 0 && place < (double)line->mouth.size))
        return 0;
    size_t index = (size_t)place;
    int now = line->mouth.data[index];
    int next = index + 1 < line->mouth.size ? line->mouth.data[index + 1] : 0;
    return (now + (next - now) * (place - (double)index)) / 255;
}

bool song_facts_open(SongFacts *song, Bytes facts, Error *error) {
    SongHeader *header = &song->header;
    if (!read_header(header, sizeof *header, facts, "song", error))
        return false;
    song->beats = (const uint32_t *)(facts.data + sizeof *header);
    song->beat_count = (uint32_t)((facts.size - sizeof *header) / sizeof *song->beats);
    song->loop_beat = 0;
    bool sound = header->loop_start < header->loop_end && isfinite(header->volume) &&
                 header->loop_end + 2 * (uint64_t)header->tail == header->shape.length;
    for (uint32_t i = 0; sound && i < song->beat_count; i++) {
        sound =
            song->beats[i] < header->loop_end && (i == 0 || song->beats[i - 1] < song->beats[i]);
        song->loop_beat += song->beats[i] < header->loop_start;
    }
    return sound || damaged("song", error);
}

double song_seconds(const SongFacts *song) {
    return (double)(song->header.loop_end + song->header.tail) / song->header.shape.rate;
}

static double whole_beat_time(const SongFacts *song, double beat) {
    const SongHeader *header = &song->header;
    if (beat < song->beat_count)
        return (double)song->beats[(uint32_t)beat] / header->shape.rate;
    uint32_t in_loop = song->beat_count - song->loop_beat;
    if (in_loop == 0 || !isfinite(beat))
        return INFINITY;
    double place = fmod(beat - song->loop_beat, in_loop);
    double loops = (beat - song->loop_beat - place) / in_loop;
    return (song->beats[song->loop_beat + (uint32_t)place] +
            loops * (header->loop_end - header->loop_start)) /
           header->shape.rate;
}

/* Before the first beat, the pace is that of the first. */
static double beat_before(double beat) {
    return beat > 0 ? floor(beat) : 0;
}

double song_beat_time(const SongFacts *song, double beat) {
    double whole = beat_before(beat), time = whole_beat_time(song, whole);
    if (beat == whole || isinf(time))
        return time;
    return time + (beat - whole) * (whole_beat_time(song, whole + 1) - time);
}

double song_beat_at(const SongFacts *song, double seconds) {
    if (song->beat_count == 0)
        return -1;
    double whole = 0;
    for (int bit = 40; bit >= 0; bit--)
        if (whole_beat_time(song, whole + ldexp(1, bit)) <= seconds)
            whole += ldexp(1, bit);
    double time = whole_beat_time(song, whole), next = whole_beat_time(song, whole + 1);
    return whole + (seconds - time) / (isinf(next) ? song_seconds(song) : next - time);
}

bool movie_facts_open(MovieFacts *movie, Bytes facts, Error *error) {
    if (!read_header(movie, sizeof *movie, facts, "movie", error))
        return false;
    return ((movie->codec == MOVIE_MPEG1 || movie->codec == MOVIE_MPEG2) && movie->picture_count &&
            movie->rate_pictures && movie->rate_seconds && movie->aspect > 0 &&
            isfinite(movie->aspect)) ||
           damaged("movie", error);
}

double movie_seconds(const MovieFacts *movie) {
    return fmax((double)movie->picture_count * movie->rate_seconds / movie->rate_pictures,
                (double)movie->sound.length / movie->sound.rate);
}

uint32_t movie_picture_at(const MovieFacts *movie, double seconds) {
    /* A time that is a sum of frame times may fall a hair short of the picture's own. */
    double picture = (seconds + 1e-6) * movie->rate_pictures / movie->rate_seconds;
    return (uint32_t)double_clamp(picture, 0, movie->picture_count - 1);
}
