/* The game's sound: effects from memory, and speech and songs streamed from the title. What is
 * heard is a pure function of these calls and the game's clock, so that a run with no device can
 * write exactly what the speakers would play. Call everything from the main thread. */
#pragma once

#include "common/audio_format.h"
#include "common/pak.h"

/* About how many seconds after its game time a sound is heard. It is the same with any device or
 * none, so that a recorded run replays exactly. */
#define AUDIO_LATENCY 0.03

typedef struct Audio Audio;

typedef enum { AUDIO_EFFECTS, AUDIO_SPEECH, AUDIO_MUSIC, AUDIO_MOVIE, AUDIO_BUS_COUNT } AudioBus;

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
/* From 0 to 1. */
void audio_set_volume(Audio *audio, AudioBus bus, double volume);
/* An asset that could not be streamed since this was last asked, or NULL. Such a stream is silent,
 * and takes up again in the right place once it can. */
const PakEntry *audio_take_read_failure(Audio *audio);

typedef struct {
    double volume, pitch, pan; /* 1, 1 and 0 leave it as it is; any numbers are safe */
    double game_time;          /* when it starts, to the sample; at once if that has passed */
} EffectOptions;

/* The samples must last until audio_stop_effects. */
void audio_play_effect(Audio *audio, const SoundEffect *effect, EffectOptions options);
/* Drops the effects that are still to start. Those that have started end within `seconds`. */
void audio_stop_effects(Audio *audio, double seconds);

typedef struct {
    const SoundEffect *effect;
    EffectOptions options;
} AudioNote;

enum { AUDIO_MOST_NOTES = 1000, AUDIO_LONGEST_NOTES_SECONDS = 600 };

/* Mixes notes, whose times count from 0, into a WAV of their own, apart from any game. */
bool audio_write_notes(const AudioNote *notes, size_t count, const char *path, Error *error);

/* There is one voice: a new line cuts the old one short, without a click. Music ducks under it. */
void audio_speak(Audio *audio, const PakEntry *line);
void audio_hush(Audio *audio);

typedef struct {
    double volume;
    double fade; /* seconds for the old song to go and the new one to come */
    bool loops;
} SongOptions;

/* A NULL song only ends the old one. */
void audio_play_song(Audio *audio, const PakEntry *song, SongOptions options);
/* A movie's sound. Music goes on unheard until this is called again with NULL. */
void audio_play_movie(Audio *audio, const PakEntry *movie);
