#include "player/system/audio.h"

#include "player/system/sound/device.h"
#include "player/system/sound/wav_writer.h"

#include <math.h>
#include <stdlib.h>

enum { QUICK_FADE = MIX_RATE * 15 / 1000, LONGEST_FADE = MIX_RATE * 60 };

/* The speakers and the WAV each have their own mixer, and both are given every command. So the WAV
 * is the same whatever a device does, and with neither there is no work. */
typedef struct {
    Mixer *mixer;
    Streamer *streamer;
    Device *device;
} Listener;

/* What a bus is to stream next. Only a frame's last wish is acted on, so that a script which asks
 * a thousand times opens one stream. */
typedef struct {
    bool made, has_stream;
    StreamPlan plan;
    float volume;
    int fade_in, fade_out;
} Wish;

struct Audio {
    const Pak *pak;
    int64_t time;
    Listener speakers, recording;
    OutputFile wav;
    Wish wishes[AUDIO_BUS_COUNT];
    float music_volume;
    bool in_movie;
    const PakEntry *damaged;
};

static int64_t frames_in(double seconds) {
    return llround(double_clamp(seconds, 0, 1e12) * MIX_RATE);
}

static bool listener_open(Listener *listener, bool threaded, Error *error) {
    listener->mixer = mixer_create();
    listener->streamer = streamer_create(threaded);
    return (listener->mixer && listener->streamer) || error_no_memory(error);
}

static void listener_close(Listener *listener) {
    device_close(listener->device);
    mixer_free(listener->mixer);
    streamer_free(listener->streamer);
    *listener = (Listener){0};
}

static void listener_command(Listener *listener, MixCommand command, const StreamPlan *plan) {
    if (!listener->mixer || (plan && !(command.stream = streamer_open(listener->streamer, plan))))
        return;
    device_lock(listener->device);
    mixer_command(listener->mixer, command);
    device_unlock(listener->device);
}

static void listener_forget_effects(Listener *listener, int64_t time, int fade) {
    device_lock(listener->device);
    if (listener->mixer)
        mixer_forget_effects(listener->mixer, time, fade);
    device_unlock(listener->device);
}

static const PakEntry *listener_take_failure(Listener *listener) {
    return listener->streamer ? streamer_take_failure(listener->streamer) : NULL;
}

static void command_both(Audio *audio, MixCommand command, const StreamPlan *plan) {
    listener_command(&audio->speakers, command, plan);
    listener_command(&audio->recording, command, plan);
}

Audio *audio_open(const Pak *pak, const AudioOptions *options, Error *error) {
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        error_no_memory(error);
        return NULL;
    }
    audio->pak = pak;
    audio->music_volume = 1;
    if ((options->use_device && !listener_open(&audio->speakers, true, error)) ||
        (options->wav_path && (!listener_open(&audio->recording, false, error) ||
                               !wav_begin(&audio->wav, options->wav_path, error)))) {
        audio_close(audio, error);
        return NULL;
    }
    if (options->use_device && !(audio->speakers.device = device_open(audio->speakers.mixer)))
        listener_close(&audio->speakers);
    return audio;
}

bool audio_close(Audio *audio, Error *error) {
    if (!audio)
        return true;
    bool ok = !audio->wav.stream || wav_finish(&audio->wav, error);
    listener_close(&audio->speakers);
    listener_close(&audio->recording);
    free(audio);
    return ok;
}

static void grant_wish(Audio *audio, AudioBus bus, const Wish *wish) {
    MixCommand command = {MIX_STOP, bus, audio->time, wish->fade_out, wish->volume, .pitch = 1};
    command_both(audio, command, NULL);
    command.action = MIX_PLAY;
    command.fade = wish->fade_in;
    if (wish->has_stream)
        command_both(audio, command, &wish->plan);
}

void audio_advance(Audio *audio, double game_time) {
    for (AudioBus bus = 0; bus < AUDIO_BUS_COUNT; bus++) {
        if (audio->wishes[bus].made)
            grant_wish(audio, bus, &audio->wishes[bus]);
        audio->wishes[bus].made = false;
    }
    if (audio->speakers.device)
        device_follow(audio->speakers.device, audio->time);
    if (frames_in(game_time) > audio->time)
        audio->time = frames_in(game_time);
    if (audio->wav.stream)
        wav_record(&audio->wav, audio->recording.mixer, audio->time);
}

void audio_pause(Audio *audio, bool paused) {
    if (audio->speakers.device)
        device_pause(audio->speakers.device, paused);
}

void audio_set_volume(Audio *audio, AudioBus bus, double volume) {
    MixCommand command = {MIX_VOLUME, bus, audio->time,
                          .volume = (float)double_clamp(volume, 0, 1)};
    if (bus == AUDIO_MUSIC) {
        audio->music_volume = command.volume;
        command.volume *= (float)!audio->in_movie;
    }
    command_both(audio, command, NULL);
}

const PakEntry *audio_take_read_failure(Audio *audio) {
    const PakEntry *damaged = audio->damaged, *heard = listener_take_failure(&audio->speakers),
                   *recorded = listener_take_failure(&audio->recording);
    audio->damaged = NULL;
    return damaged ? damaged : heard ? heard : recorded;
}

static float safe_volume(double volume) {
    return (float)double_clamp(volume, 0, 8);
}

static MixCommand effect_command(const SoundEffect *effect, EffectOptions options,
                                 int64_t earliest) {
    int64_t time = frames_in(options.game_time);
    return (MixCommand){.action = MIX_PLAY,
                        .bus = AUDIO_EFFECTS,
                        .time = time > earliest ? time : earliest,
                        .volume = safe_volume(options.volume),
                        .pitch = (float)double_clamp(options.pitch, 1.0 / 16, 16),
                        .pan = (float)double_clamp(options.pan, -1, 1),
                        .effect = *effect};
}

void audio_play_effect(Audio *audio, const SoundEffect *effect, EffectOptions options) {
    command_both(audio, effect_command(effect, options, audio->time), NULL);
}

bool audio_write_notes(const AudioNote *notes, size_t count, const char *path, Error *error) {
    Mixer *mixer = mixer_create();
    if (!mixer)
        return error_no_memory(error);
    double end = 0;
    for (const AudioNote *note = notes; note < notes + count; note++) {
        MixCommand command = effect_command(note->effect, note->options, 0);
        end = fmax(end, (double)command.time / MIX_RATE +
                            (double)note->effect->length / note->effect->rate / command.pitch);
        mixer_command(mixer, command);
    }
    OutputFile wav;
    bool ok = wav_begin(&wav, path, error);
    if (ok)
        wav_record(&wav, mixer, frames_in(fmin(end, AUDIO_LONGEST_NOTES_SECONDS)));
    mixer_free(mixer);
    return ok && wav_finish(&wav, error);
}

static int fade_frames(double seconds) {
    return (int)double_clamp(seconds * MIX_RATE, 0, LONGEST_FADE);
}

void audio_stop_effects(Audio *audio, double seconds) {
    int fade = int_max(fade_frames(seconds), QUICK_FADE);
    listener_forget_effects(&audio->speakers, audio->time, fade);
    listener_forget_effects(&audio->recording, audio->time, fade);
}

static Wish *wish_silence(Audio *audio, AudioBus bus) {
    audio->wishes[bus] = (Wish){.made = true, .volume = 1, .fade_out = QUICK_FADE};
    return &audio->wishes[bus];
}

static void wish_stream(Audio *audio, Wish *wish, const PakEntry *entry, SoundShape shape) {
    wish->has_stream = true;
    wish->plan =
        (StreamPlan){.entry = entry,
                     .slice = {.pak = audio->pak, .offset = entry->offset, .size = entry->size},
                     .shape = shape};
}

void audio_speak(Audio *audio, const PakEntry *line) {
    Wish *wish = wish_silence(audio, AUDIO_SPEECH);
    LineFacts facts;
    Error error;
    if (line_facts_open(&facts, line->facts, &error))
        wish_stream(audio, wish, line, facts.shape);
    else
        audio->damaged = line;
}

void audio_hush(Audio *audio) {
    wish_silence(audio, AUDIO_SPEECH);
}

void audio_play_song(Audio *audio, const PakEntry *song, SongOptions options) {
    Wish *wish = wish_silence(audio, AUDIO_MUSIC);
    wish->fade_in = fade_frames(options.fade);
    wish->fade_out = int_max(wish->fade_in, QUICK_FADE);
    SongFacts facts;
    Error error;
    if (!song || !song_facts_open(&facts, song->facts, &error)) {
        audio->damaged = song ? song : audio->damaged;
        return;
    }
    const SongHeader *header = &facts.header;
    wish_stream(audio, wish, song, header->shape);
    wish->volume = safe_volume(options.volume * header->volume);
    wish->plan.jump_from = header->loop_end + (options.loops ? header->tail : 0);
    wish->plan.jump_to = (options.loops ? header->loop_start : header->loop_end) + header->tail;
}

void audio_play_movie(Audio *audio, const PakEntry *movie) {
    Wish *wish = wish_silence(audio, AUDIO_MOVIE);
    audio->in_movie = movie != NULL;
    audio_set_volume(audio, AUDIO_MUSIC, audio->music_volume);
    MovieFacts facts;
    Error error;
    if (movie && movie_facts_open(&facts, movie->facts, &error) && facts.sound_size) {
        wish_stream(audio, wish, movie, facts.sound);
        wish->plan.slice.size = facts.sound_size;
    }
}
