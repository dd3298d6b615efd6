/* Ogg Vorbis from the title, decoded a little ahead of the mixer. A Streamer owns its Streams.
 * With a thread, reading one never waits for the disc. Without, reading does the decoding, and so
 * always gives the same samples. One that cannot be read is silent, and tries again each second. */
#pragma once

#include "common/audio_format.h"
#include "player/system/sound/slice.h"

typedef struct Streamer Streamer;
typedef struct Stream Stream;

typedef struct {
    const PakEntry *entry;
    Slice slice;
    SoundShape shape;
    /* On coming to `jump_from`, it goes on from `jump_to`. A jump back is a loop. */
    uint32_t jump_from, jump_to;
} StreamPlan;

/* These two are NULL when memory or threads run out. */
Streamer *streamer_create(bool threaded);
Stream *streamer_open(Streamer *streamer, const StreamPlan *plan);
void streamer_free(Streamer *streamer);
/* The asset of a stream that has failed since this was last asked, or NULL. */
const PakEntry *streamer_take_failure(Streamer *streamer);

/* The rest are for the one reader, which ends with stream_release. */
const SoundShape *stream_shape(const Stream *stream);
/* How many frames will be heard. A loop has INT64_MAX. */
int64_t stream_length(const Stream *stream);
/* False while a read of this many frames would have to make some up. */
bool stream_is_ready(const Stream *stream, int count);
/* Frames that have not been decoded in time are silent, and are passed over. */
void stream_read(Stream *stream, int16_t *samples, int count);
void stream_skip(Stream *stream, int64_t count);
void stream_release(Stream *stream);
