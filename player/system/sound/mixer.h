/* Mixes voices into stereo at MIX_RATE. What comes out depends only on the commands and their
 * times, never on how much is asked for at once. Times count frames since the game began.
 * One thread at a time may use a Mixer. Rendering allocates nothing. */
#pragma once

#include "player/system/audio.h"
#include "player/system/sound/resampler.h"
#include "player/system/sound/stream.h"

enum { MIXER_EFFECT_VOICES = 32, MIXER_QUEUE_SIZE = 1024 };

typedef struct Mixer Mixer;

typedef enum {
    MIX_PLAY,   /* starts a voice on the bus */
    MIX_STOP,   /* fades out every voice on the bus */
    MIX_VOLUME, /* sets the bus's own volume */
} MixAction;

typedef struct {
    MixAction action;
    AudioBus bus;
    int64_t time; /* one that has passed means now */
    int fade;     /* frames to fade in or out over */
    float volume, pitch, pan;
    SoundEffect effect; /* what plays, unless there is a stream */
    Stream *stream;     /* the mixer releases it */
    int16_t *copy;      /* the mixer's own, of an effect that has been let go */
} MixCommand;

Mixer *mixer_create(void);
/* Free it before the Streamer that its streams came from. */
void mixer_free(Mixer *mixer);

/* When too many are waiting, the effect that is furthest off is dropped. */
void mixer_command(Mixer *mixer, MixCommand command);
/* Lets go of every effect's samples at once. Those that have started by `time` may last `fade`
 * frames more, from a copy. The rest are dropped. */
void mixer_forget_effects(Mixer *mixer, int64_t time, int fade);

int64_t mixer_time(const Mixer *mixer);
/* No sample reaches 1 or -1. */
void mixer_render(Mixer *mixer, Stereo *frames, int count);
