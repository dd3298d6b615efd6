/* The game's sound: effects from memory, and speech and songs streamed from the title. What is
 * heard is a pure function of these calls and the game's clock, so that a run with no device can
 * write exactly what the speakers would play. Call everything from the main thread. */
#pragma once

#include "common/audio_format.h"
#include "common/pak.h"

typedef struct Audio Audio;

typedef struct {
    bool use_device;      /* a device that is missing or unplugged is no error */
    const char *wav_path; /* or NULL: gets everything heard, as 16-bit stereo */
} AudioOptions;

Audio *audio_open(const Pak *pak, const AudioOptions *options, Error *error);
/* Finishes the WAV, which can fail, and frees everything. */
bool audio_close(Audio *audio, Error *error);

/* Call once a frame, after its commands, with the game time that the next frame will have. */
void audio_advance(Audio *audio, double game_time);
void audio_pause(Audio *audio, bool paused);

typedef struct {
    double volume, pitch, pan; /* 1, 1 and 0 leave it as it is; any numbers are safe */
    double game_time;          /* when it starts, to the sample; at once if that has passed */
} EffectOptions;

/* The samples must last until audio_stop_effects. */
void audio_play_effect(Audio *audio, const SoundEffect *effect, EffectOptions options);
void audio_stop_effects(Audio *audio);

/* There is one voice: a new line cuts the old one short, without a click. */
void audio_speak(Audio *audio, const PakEntry *line);
void audio_hush(Audio *audio);
