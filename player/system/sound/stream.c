#include "player/system/sound/stream.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum { RING_SAMPLES = 1 << 16, DECODE_FRAMES = 2048 };

struct Stream {
    Stream *next;
    Streamer *streamer;
    StreamPlan plan;
    /* Counted in frames heard. The reader never waits, so `taken` may pass `decoded`. */
    _Atomic int64_t taken, decoded;
    _Atomic int64_t retry_at; /* after a failure */
    atomic_bool released;
    bool is_open;
    OggVorbis_File vorbis;
    int16_t ring[RING_SAMPLES];
};

struct Streamer {
    Stream *streams;           /* the decoder's own */
    _Atomic(Stream *) arrived; /* opened, and not yet seen by the decoder */
    _Atomic(const PakEntry *) failed;
    atomic_bool quitting;
    SDL_Thread *thread;
    SDL_sem *work;
};

static size_t read_for_vorbis(void *data, size_t size, size_t count, void *slice) {
    return slice_read(slice, data, size * count) / size;
}

static int seek_for_vorbis(void *context, ogg_int64_t offset, int whence) {
    Slice *slice = context;
    slice->position = offset + (whence == SEEK_END   ? slice->size
                                : whence == SEEK_CUR ? slice->position
                                                     : 0);
    return 0;
}

static long tell_for_vorbis(void *slice) {
    return (long)((Slice *)slice)->position;
}

static bool open_vorbis(Stream *stream) {
    const ov_callbacks callbacks = {read_for_vorbis, seek_for_vorbis, NULL, tell_for_vorbis};
    stream->is_open =
        ov_open_callbacks(&stream->plan.slice, &stream->vorbis, NULL, 0, callbacks) == 0;
    return stream->is_open && ov_streams(&stream->vorbis) == 1 &&
           ov_info(&stream->vorbis, 0)->channels == (int)stream->plan.shape.channels;
}

static void close_vorbis(Stream *stream) {
    if (stream->is_open)
        ov_clear(&stream->vorbis);
    stream->is_open = false;
    slice_close(&stream->plan.slice);
}

const SoundShape *stream_shape(const Stream *stream) {
    return &stream->plan.shape;
}

int64_t stream_length(const Stream *stream) {
    const StreamPlan *plan = &stream->plan;
    return plan->jump_to < plan->jump_from ? INT64_MAX
                                           : plan->shape.length - (plan->jump_to - plan->jump_from);
}

/* Where in the file a frame that is heard comes from. */
static int64_t place_of(const StreamPlan *plan, int64_t heard) {
    int64_t past = heard - plan->jump_from;
    if (past < 0)
        return heard;
    return plan->jump_to +
           (plan->jump_to < plan->jump_from ? past % (plan->jump_from - plan->jump_to) : past);
}

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t ring_frames(const Stream *stream) {
    return RING_SAMPLES / stream->plan.shape.channels;
}

/* Decodes up to DECODE_FRAMES into the ring. Returns how many, which is 0 on failure. */
static int64_t decode_from(Stream *stream, int64_t heard) {
    const StreamPlan *plan = &stream->plan;
    int64_t place = place_of(plan, heard), slot = heard % ring_frames(stream);
    if ((!stream->is_open && !open_vorbis(stream)) ||
        (ov_pcm_tell(&stream->vorbis) != place && ov_pcm_seek(&stream->vorbis, place) != 0))
        return 0;
    int64_t end = place < plan->jump_from ? plan->jump_from : plan->shape.length;
    int64_t count = lesser(lesser(DECODE_FRAMES, end - place), ring_frames(stream) - slot);
    int frame_size = (int)(plan->shape.channels * sizeof(int16_t));
    long size = ov_read(&stream->vorbis, (char *)(stream->ring + slot * plan->shape.channels),
                        (int)count * frame_size, 0, sizeof(int16_t), 1, NULL);
    return size > 0 ? size / frame_size : 0;
}

/* False when there was nothing to do. */
static bool decode_some(Stream *stream) {
    int64_t taken = stream->taken, from = stream->decoded;
    if (taken - from > DECODE_FRAMES)
        from = taken;
    if (taken < stream->retry_at || from >= stream_length(stream) ||
        from + DECODE_FRAMES > taken + ring_frames(stream))
        return false;
    int64_t count = decode_from(stream, from);
    if (count) {
        stream->decoded = from + count;
        return true;
    }
    close_vorbis(stream);
    stream->retry_at = from + stream->plan.shape.rate;
    stream->streamer->failed = stream->plan.entry;
    return false;
}

/* Takes in the new streams, and frees those that are done with. */
static void sort_streams(Streamer *streamer) {
    Stream **link = &streamer->streams;
    while (*link)
        link = &(*link)->next;
    *link = atomic_exchange(&streamer->arrived, NULL);
    for (link = &streamer->streams; *link;) {
        Stream *stream = *link;
        if (stream->released || streamer->quitting) {
            *link = stream->next;
            close_vorbis(stream);
            free(stream);
        } else {
            link = &stream->next;
        }
    }
}

static int decode_in_background(void *context) {
    Streamer *streamer = context;
    while (!streamer->quitting) {
        sort_streams(streamer);
        bool busy = false;
        for (Stream *stream = streamer->streams; stream; stream = stream->next)
            busy |= decode_some(stream);
        if (!busy)
            SDL_SemWait(streamer->work);
    }
    return 0;
}

static void wake(Streamer *streamer) {
    if (!streamer->thread)
        sort_streams(streamer);
    else if (SDL_SemValue(streamer->work) == 0)
        SDL_SemPost(streamer->work);
}

Streamer *streamer_create(bool threaded) {
    Streamer *streamer = calloc(1, sizeof *streamer);
    if (!streamer || !threaded)
        return streamer;
    streamer->work = SDL_CreateSemaphore(0);
    if (streamer->work)
        streamer->thread = SDL_CreateThread(decode_in_background, "streams", streamer);
    if (streamer->thread)
        return streamer;
    streamer_free(streamer);
    return NULL;
}

void streamer_free(Streamer *streamer) {
    if (!streamer)
        return;
    streamer->quitting = true;
    wake(streamer);
    SDL_WaitThread(streamer->thread, NULL);
    if (streamer->work) /* on Windows, SDL may crash on NULL */
        SDL_DestroySemaphore(streamer->work);
    sort_streams(streamer);
    free(streamer);
}

Stream *streamer_open(Streamer *streamer, const StreamPlan *plan) {
    Stream *stream = calloc(1, sizeof *stream);
    if (!stream) {
        streamer->failed = plan->entry;
        return NULL;
    }
    stream->streamer = streamer;
    stream->plan = *plan;
    do
        stream->next = streamer->arrived;
    while (!atomic_compare_exchange_weak(&streamer->arrived, &stream->next, stream));
    wake(streamer);
    return stream;
}

const PakEntry *streamer_take_failure(Streamer *streamer) {
    return atomic_exchange(&streamer->failed, NULL);
}

bool stream_is_ready(const Stream *stream, int count) {
    return !stream->streamer->thread || stream->retry_at != 0 ||
           stream->decoded >= lesser(stream->taken + count, stream_length(stream));
}

void stream_read(Stream *stream, int16_t *samples, int count) {
    int64_t taken = stream->taken;
    while (!stream->streamer->thread && stream->decoded < taken + count && decode_some(stream))
        continue;
    int64_t channels = stream->plan.shape.channels, ready = (stream->decoded - taken) * channels;
    for (int64_t i = 0; i < count * channels; i++)
        samples[i] = i < ready ? stream->ring[(taken * channels + i) % RING_SAMPLES] : 0;
    stream_skip(stream, count);
}

void stream_skip(Stream *stream, int64_t count) {
    int64_t before = atomic_fetch_add(&stream->taken, count);
    if (stream->streamer->thread && before / DECODE_FRAMES != (before + count) / DECODE_FRAMES)
        wake(stream->streamer);
}

void stream_release(Stream *stream) {
    Streamer *streamer = stream->streamer;
    stream->released = true;
    wake(streamer);
}
