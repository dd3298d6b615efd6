#include "tools/media/song_render.h"

#include <fluidsynth.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

enum { STEP = 64, RING_ON = 3 * MIX_RATE, HEADER_SIZE = 14 };

typedef struct {
    fluid_settings_t *settings;
    fluid_synth_t *synth;
    fluid_player_t *player;
} Synthesiser;

static void prepare_library(void) {
    for (int level = FLUID_PANIC; level < LAST_LOG_LEVEL; level++)
        fluid_set_log_function(level, NULL, NULL);
    /* No drivers, or it would look for sound cards. */
    fluid_audio_driver_register((const char *[]){NULL});
}

static fluid_settings_t *new_settings(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare_library);
    return new_fluid_settings();
}

const char *midi_usual_sound_font(Arena *arena, Error *error) {
    fluid_settings_t *settings = new_settings();
    char path[1024] = "";
    if (settings)
        fluid_settings_copystr(settings, "synth.default-soundfont", path, sizeof path);
    delete_fluid_settings(settings);
    const char *copy = arena_string(arena, path);
    if (!copy)
        error_no_memory(error);
    return copy;
}

static bool start(Synthesiser *fluid, Bytes midi, const char *sound_font, Error *error) {
    if (!(fluid->settings = new_settings()))
        return error_no_memory(error);
    if (fluid_settings_setnum(fluid->settings, "synth.sample-rate", MIX_RATE) != FLUID_OK ||
        fluid_settings_setstr(fluid->settings, "player.timing-source", "sample") != FLUID_OK)
        return error_set(error, "this FluidSynth cannot play by the count of samples");
    fluid_settings_setint(fluid->settings, "synth.lock-memory", 0);
    fluid_settings_setint(fluid->settings, "synth.dynamic-sample-loading", 1);
    fluid_settings_setint(fluid->settings, "player.reset-synth", 0);
    if (!(fluid->synth = new_fluid_synth(fluid->settings)))
        return error_no_memory(error);
    if (!fluid_is_soundfont(sound_font) ||
        fluid_synth_sfload(fluid->synth, sound_font, 1) == FLUID_FAILED)
        return error_set(error, "its sound font, %s, is another kind of file, or is damaged",
                         sound_font);
    return ((fluid->player = new_fluid_player(fluid->synth)) &&
            fluid_player_add_mem(fluid->player, midi.data, midi.size) == FLUID_OK &&
            fluid_player_play(fluid->player) == FLUID_OK) ||
           error_no_memory(error);
}

static bool play_on(Synthesiser *fluid, Recording *recording, int count, Error *error) {
    size_t at = recording_length(recording);
    if (at > (size_t)STREAM_MAX_SECONDS * MIX_RATE)
        return recording_too_long(STREAM_MAX_SECONDS, error);
    if (!recording_resize(recording, at + count))
        return error_no_memory(error);
    float *into = recording->samples.items + 2 * at;
    return fluid_synth_write_float(fluid->synth, count, into, 0, 2, into, 1, 2) == FLUID_OK ||
           error_set(error, "FluidSynth cannot play it");
}

static double beat_length(const Synthesiser *fluid) {
    return fluid_player_get_midi_tempo(fluid->player) * 1e-6 * MIX_RATE;
}

/* FluidSynth keeps time in milliseconds, so a beat is seen a little off. If it is near where the
 * tempo would put it, that is the better place. */
static bool add_beat(RenderedSong *song, double length) {
    double seen_at = (double)recording_length(&song->recording) - STEP;
    double due = song->beats.count ? song->beats.items[song->beats.count - 1] + length : 0;
    return ARRAY_PUSH(&song->beats, fabs(seen_at - due) < 0.005 * MIX_RATE ? due : seen_at);
}

/* A file ends with its last note, which is seldom held to the very end. The loop takes in the rest
 * of that beat, so that the pulse goes on unbroken. */
static bool play_round(RenderedSong *song, Synthesiser *fluid, int ticks_a_beat, Error *error) {
    if (!play_on(fluid, &song->recording, STEP, error))
        return false;
    int64_t ticks = fluid_player_get_total_ticks(fluid->player);
    if (ticks <= 0)
        return error_set(error, "it holds no notes, or is damaged");
    size_t beat_count = (size_t)fmax(1, ceil((double)ticks / ticks_a_beat - 0.125));
    double length = beat_length(fluid);
    for (int64_t tick = 0;
         tick < ticks && fluid_player_get_status(fluid->player) == FLUID_PLAYER_PLAYING;) {
        if (song->beats.count < beat_count && tick >= (int64_t)song->beats.count * ticks_a_beat &&
            !add_beat(song, length))
            return error_no_memory(error);
        length = beat_length(fluid);
        if (!play_on(fluid, &song->recording, STEP, error))
            return false;
        tick = fluid_player_get_current_tick(fluid->player);
    }
    if (song->beats.count == 0)
        return error_set(error, "it holds no notes, or is damaged");
    song->loop_end = (size_t)llround(song->beats.items[song->beats.count - 1] + length);
    return true;
}

/* Lets the last notes and the echo die away, and keeps as much as can be heard. */
static bool ring_on(RenderedSong *song, Synthesiser *fluid, Error *error) {
    Recording *recording = &song->recording;
    for (int channel = 0; channel < fluid_synth_count_midi_channels(fluid->synth); channel++) {
        fluid_synth_cc(fluid->synth, channel, 64, 0); /* the sustain pedal */
        fluid_synth_all_notes_off(fluid->synth, channel);
    }
    double faint = recording_peak(recording) / 3000;
    for (size_t at; (at = recording_length(recording)) < song->loop_end + RING_ON;) {
        if (!play_on(fluid, recording, 32 * STEP, error))
            return false;
        if (at >= song->loop_end && recording_loudness(recording, at, 32 * STEP) <= faint)
            break;
    }
    return true;
}

bool midi_render(RenderedSong *song, Bytes midi, const char *sound_font, Error *error) {
    if (midi.size < HEADER_SIZE || memcmp(midi.data, "MThd", 4) != 0)
        return error_set(error, "this is not a MIDI file");
    int ticks_a_beat = midi.data[12] << 8 | midi.data[13];
    if (ticks_a_beat == 0 || ticks_a_beat >= 0x8000)
        return error_set(error, "it is not timed in beats. Save it with musical time, not SMPTE");
    song->recording = (Recording){.rate = MIX_RATE, .channels = 2};
    /* Making and deleting a synthesiser changes tables that all of them share. */
    static pthread_mutex_t shared_tables = PTHREAD_MUTEX_INITIALIZER;
    Synthesiser fluid = {0};
    pthread_mutex_lock(&shared_tables);
    bool ok = start(&fluid, midi, sound_font, error);
    pthread_mutex_unlock(&shared_tables);
    ok = ok && play_round(song, &fluid, ticks_a_beat, error) && ring_on(song, &fluid, error);
    pthread_mutex_lock(&shared_tables);
    delete_fluid_player(fluid.player);
    delete_fluid_synth(fluid.synth);
    delete_fluid_settings(fluid.settings);
    pthread_mutex_unlock(&shared_tables);
    return ok;
}
