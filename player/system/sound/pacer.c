#include "player/system/sound/pacer.h"

#include <math.h>
#include <string.h>

/* In mixer frames. */
enum {
    RUN_ON = MIX_RATE * 15 / 100,   /* how long sound goes on while the game stalls */
    TOLERANCE = MIX_RATE * 3 / 100, /* a lasting error beyond this is mended with a break */
    CATCH_UP = MIX_RATE * 3,        /* a smaller one is mended over about this long */
    BREAK_FADE = MIX_RATE / 200,
};

static const double greatest_bend = 0.003; /* five cents */

void pacer_start(Pacer *pacer, Mixer *mixer, int rate, int buffer) {
    *pacer = (Pacer){.mixer = mixer, .speed = (double)MIX_RATE / rate, .waiting = true};
    pacer->lead = (int64_t)(buffer * pacer->speed);
    resampler_start(&pacer->resampler, pacer->speed);
}

static void begin_break(Pacer *pacer) {
    pacer->before_break = pacer->last;
    pacer->since_break = 0;
}

static void jump(Pacer *pacer, int64_t count) {
    enum { BATCH = 256 };
    Stereo unheard[BATCH];
    for (; count > 0; count -= BATCH)
        mixer_render(pacer->mixer, unheard, count < BATCH ? (int)count : BATCH);
    resampler_start(&pacer->resampler, pacer->speed);
    begin_break(pacer);
}

void pacer_follow(Pacer *pacer, int64_t game_time) {
    pacer->game_time = game_time;
    double error = (double)(mixer_time(pacer->mixer) + pacer->lead - game_time) - pacer->wait;
    /* A device takes sound in lumps, so one reading says little. */
    pacer->error += (error - pacer->error) / 32;
    if (!pacer->in_step || fabs(pacer->error) > TOLERANCE || fabs(error) > RUN_ON) {
        pacer->wait += error;
        if (pacer->wait < 0) {
            jump(pacer, (int64_t)-pacer->wait);
            pacer->wait = 0;
        }
        pacer->error = 0;
        pacer->in_step = true;
    }
    double bend = double_clamp(pacer->error / CATCH_UP, -greatest_bend, greatest_bend);
    resampler_set_speed(&pacer->resampler, pacer->speed * (1 - bend));
}

void pacer_pause(Pacer *pacer, bool paused) {
    pacer->paused = paused;
    pacer->in_step &= !paused;
}

static void read_mixer(void *mixer, Stereo *frames) {
    mixer_render(mixer, frames, RESAMPLER_BATCH);
}

/* Gives sound, or silence, easing across from whichever came before. */
static void give(Pacer *pacer, Stereo *frames, int count, bool waiting) {
    if (count == 0)
        return;
    if (waiting != pacer->waiting)
        begin_break(pacer);
    pacer->waiting = waiting;
    if (waiting)
        memset(frames, 0, count * sizeof *frames);
    else
        resampler_read(&pacer->resampler, read_mixer, pacer->mixer, frames, count);
    for (int i = 0; i < count && pacer->since_break < 1; i++) {
        float old = 1 - pacer->since_break;
        frames[i].left += (pacer->before_break.left - frames[i].left) * old;
        frames[i].right += (pacer->before_break.right - frames[i].right) * old;
        pacer->since_break += 1.0f / BREAK_FADE;
    }
    pacer->last = frames[count - 1];
}

void pacer_pull(Pacer *pacer, Stereo *frames, int count) {
    if (mixer_time(pacer->mixer) > pacer->game_time + RUN_ON)
        pacer->in_step = false;
    int silent = count;
    if (pacer->in_step && !pacer->paused) {
        silent = (int)fmin(count, pacer->wait / pacer->speed);
        pacer->wait = fmax(0, pacer->wait - silent * pacer->speed);
    }
    give(pacer, frames, silent, true);
    give(pacer, frames + silent, count - silent, false);
}
