#include "tools/media/audio_recording.h"

#include <libswresample/swresample.h>
#include <math.h>
#include <string.h>

typedef struct {
    Recording *recording;
    int max_seconds;
    double *origin; /* NULL when timestamps do not matter */
    MediaStream media;
    SwrContext *converter;
    int source_rate, source_format, source_channels;
    double seconds; /* of the source, so far */
} Reader;

void recording_free(Recording *recording) {
    ARRAY_FREE(&recording->samples);
}

SoundShape recording_shape(const Recording *recording) {
    return (SoundShape){AUDIO_FORMAT_VERSION, recording->rate, recording->channels,
                        (uint32_t)recording_length(recording)};
}

bool recording_resize(Recording *recording, size_t length) {
    size_t count = length * recording->channels, old_count = recording->samples.count;
    if (!ARRAY_RESERVE(&recording->samples, count + 1))
        return false;
    if (count > old_count)
        memset(recording->samples.items + old_count, 0, (count - old_count) * sizeof(float));
    recording->samples.count = count;
    return true;
}

float recording_peak(const Recording *recording) {
    float peak = 0;
    for (size_t i = 0; i < recording->samples.count; i++)
        if (fabsf(recording->samples.items[i]) > peak)
            peak = fabsf(recording->samples.items[i]);
    return peak;
}

double recording_loudness(const Recording *recording, size_t first, size_t count) {
    size_t channels = recording->channels;
    double sum = 0;
    for (size_t i = first * channels;
         i < (first + count) * channels && i < recording->samples.count; i++)
        sum += recording->samples.items[i] * recording->samples.items[i];
    return sqrt(sum / (double)(count * channels));
}

void recording_amplify(Recording *recording, float gain) {
    for (size_t i = 0; i < recording->samples.count; i++)
        recording->samples.items[i] *= gain;
}

bool recording_too_long(int max_seconds, Error *error) {
    return error_set(error, "it is too long: the limit is %d minute%s%s", max_seconds / 60,
                     max_seconds == 60 ? "" : "s",
                     max_seconds == EFFECT_MAX_SECONDS ? ". Longer sounds belong in music" : "");
}

static bool append(Reader *reader, const uint8_t **data, int count, Error *error) {
    Recording *recording = reader->recording;
    size_t length = recording_length(recording);
    int room = swr_get_out_samples(reader->converter, count);
    if (room < 0 || !recording_resize(recording, length + room))
        return error_no_memory(error);
    uint8_t *into = (uint8_t *)(recording->samples.items + length * recording->channels);
    int made = swr_convert(reader->converter, &into, room, data, count);
    return (made >= 0 && recording_resize(recording, length + made)) || error_no_memory(error);
}

/* Silence pushes the last samples through: a flush loses a sound shorter than the filter. */
static bool drain(Reader *reader, Error *error) {
    enum { SILENCE = 1024 };
    Recording *recording = reader->recording;
    uint8_t **silence = NULL;
    if (av_samples_alloc_array_and_samples(&silence, NULL, reader->source_channels, SILENCE,
                                           reader->source_format, 0) < 0)
        return error_no_memory(error);
    bool ok = append(reader, (const uint8_t **)silence, SILENCE, error);
    av_freep(&silence[0]);
    av_free(silence);
    return ok && (recording_resize(recording,
                                   (size_t)fmax(1, round(reader->seconds * recording->rate))) ||
                  error_no_memory(error));
}

static bool prepare_converter(Reader *reader, AVFrame *frame, Error *error) {
    Recording *recording = reader->recording;
    int rate = frame->sample_rate, channels = frame->ch_layout.nb_channels;
    if (reader->converter && rate == reader->source_rate &&
        frame->format == reader->source_format && channels == reader->source_channels)
        return true;
    if (rate < SOUND_MIN_RATE || rate > 16 * SOUND_MAX_RATE)
        return error_set(error, "its header is damaged: it gives %d samples a second", rate);
    if (!reader->converter) {
        recording->rate = rate <= SOUND_MAX_RATE ? rate : MIX_RATE;
        recording->channels = int_min(channels, 2);
    } else if (!drain(reader, error)) {
        return false;
    }
    reader->source_rate = rate;
    reader->source_format = frame->format;
    reader->source_channels = channels;
    /* One or two channels are what they are, whichever speakers the file names. */
    AVChannelLayout from = frame->ch_layout, to;
    if (channels <= 2 || from.order != AV_CHANNEL_ORDER_NATIVE)
        av_channel_layout_default(&from, channels);
    av_channel_layout_default(&to, recording->channels);
    return (swr_alloc_set_opts2(&reader->converter, &to, AV_SAMPLE_FMT_FLT, recording->rate, &from,
                                frame->format, rate, 0, NULL) >= 0 &&
            swr_init(reader->converter) >= 0) ||
           error_set(error, "its %d channels cannot be mixed to stereo", channels);
}

static bool take_frame(Reader *reader, AVFrame *frame, Error *error) {
    Recording *recording = reader->recording;
    if (!prepare_converter(reader, frame, error))
        return false;
    double due = reader->origin ? media_frame_due(&reader->media, reader->origin, reader->seconds)
                                : reader->seconds;
    double lasts = (double)frame->nb_samples / frame->sample_rate;
    if (due + lasts > reader->max_seconds + 0.001)
        return recording_too_long(reader->max_seconds, error);
    /* Timestamps are often rounded, so only a real gap or overlap is mended. */
    if (recording->samples.count == 0 || fabs(due - reader->seconds) > 0.01) {
        reader->seconds = due;
        if (due + lasts <= 0)
            return true;
        if ((due < 0 &&
             swr_drop_output(reader->converter, (int)lround(-due * recording->rate)) < 0) ||
            !recording_resize(recording, (size_t)llround(fmax(due, 0) * recording->rate)))
            return error_no_memory(error);
    }
    reader->seconds += lasts;
    return append(reader, (const uint8_t **)frame->extended_data, frame->nb_samples, error);
}

static bool finish(Reader *reader, Error *error) {
    Recording *recording = reader->recording;
    if (!drain(reader, error))
        return false;
    for (size_t i = 0; i < recording->samples.count; i++)
        if (!isfinite(recording->samples.items[i]))
            return error_set(error, "the file is damaged: it holds a sample that is not a number");
    float peak = recording_peak(recording);
    if (peak > 1)
        recording_amplify(recording, 1 / peak);
    return true;
}

static bool read_frames(Reader *reader, Error *error) {
    MediaStream *media = &reader->media;
    MediaStep step;
    while ((step = media_next(media, error)) == MEDIA_FRAME)
        if (!take_frame(reader, media->frame, error))
            return error_prefix(error, "%s", media->path);
    if (step == MEDIA_FAILED)
        return false;
    if (!reader->converter)
        return reader->origin || error_set(error, "%s: it holds no sound", media->path);
    return finish(reader, error) || error_prefix(error, "%s", media->path);
}

static bool read_file(Reader *reader, const char *path, Error *error) {
    *reader->recording = (Recording){.rate = MIX_RATE, .channels = 1};
    if (!media_open(&reader->media, path, AVMEDIA_TYPE_AUDIO, error))
        return reader->origin && reader->media.absent;
    bool ok = read_frames(reader, error);
    swr_free(&reader->converter);
    media_close(&reader->media);
    return ok;
}

bool recording_read(Recording *recording, const char *path, int max_seconds, Error *error) {
    return read_file(&(Reader){.recording = recording, .max_seconds = max_seconds}, path, error);
}

bool recording_read_track(Recording *recording, const char *path, double origin, Error *error) {
    Reader reader = {.recording = recording, .max_seconds = STREAM_MAX_SECONDS, .origin = &origin};
    return read_file(&reader, path, error);
}
