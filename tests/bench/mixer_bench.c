/* Mixes 32 effects, each at its own pitch, with our mixer and with SDL's resampler and mixing. */
#include "player/system/sound/mixer.h"

#include <SDL.h>
#include <math.h>
#include <time.h>

enum { VOICES = MIXER_EFFECT_VOICES, RATE = 22050, LENGTH = 4 * RATE, BUFFER = 512, RUNS = 5 };
enum { BUFFERS = 2 * MIX_RATE / BUFFER };

static float pitch_of(int voice) {
    return exp2f((float)(voice - 20) / 12);
}

static bool mix_ours(const int16_t *samples) {
    Mixer *mixer = mixer_create();
    if (!mixer)
        return false;
    for (int voice = 0; voice < VOICES; voice++)
        mixer_command(mixer,
                      (MixCommand){MIX_PLAY, AUDIO_EFFECTS, .volume = 0.1f,
                                   .pitch = pitch_of(voice), .effect = {samples, LENGTH, RATE, 1}});
    Stereo mix[BUFFER];
    for (int i = 0; i < BUFFERS; i++)
        mixer_render(mixer, mix, BUFFER);
    mixer_free(mixer);
    return true;
}

static bool mix_sdl(const int16_t *samples) {
    for (int voice = 0; voice < VOICES; voice++) {
        SDL_AudioStream *stream = SDL_NewAudioStream(AUDIO_S16SYS, 1, (int)(RATE * pitch_of(voice)),
                                                     AUDIO_F32SYS, 2, MIX_RATE);
        if (!stream)
            return false;
        Stereo sound[BUFFER], mix[BUFFER] = {0};
        for (int i = 0, at = 0; i < BUFFERS; i++) {
            for (; SDL_AudioStreamAvailable(stream) < (int)sizeof sound && at + BUFFER <= LENGTH;
                 at += BUFFER)
                SDL_AudioStreamPut(stream, samples + at, BUFFER * sizeof *samples);
            SDL_AudioStreamGet(stream, sound, sizeof sound);
            SDL_MixAudioFormat((Uint8 *)mix, (Uint8 *)sound, AUDIO_F32SYS, sizeof mix, 13);
        }
        SDL_FreeAudioStream(stream);
    }
    return true;
}

/* The share of one core that it takes to keep up. */
static double measure(bool (*mix)(const int16_t *), const int16_t *samples) {
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        clock_t started = clock();
        if (!mix(samples))
            return NAN;
        best = fmin(best, (double)(clock() - started) / CLOCKS_PER_SEC);
    }
    return best * MIX_RATE / (BUFFERS * BUFFER);
}

int main(void) {
    static int16_t samples[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        samples[i] = (int16_t)(20000 * sin(i * 0.1));
    double ours = measure(mix_ours, samples), sdl = measure(mix_sdl, samples);
    printf("Mixing %d effects, each at its own pitch\n%-40s %9s %11s\n", VOICES, "", "of a core",
           "time / ours");
    printf("%-40s %8.2f%% %11.2f\n", "ours", 100 * ours, 1.0);
    printf("%-40s %8.2f%% %11.2f\n", "SDL_AudioStream and SDL_MixAudioFormat", 100 * sdl,
           sdl / ours);
    return isfinite(sdl / ours) ? 0 : 1;
}
