/* Keeps a mixer that a sound device pulls on in step with the game's clock. Drift is taken up by
 * playing a shade faster or slower. After a stall of the game the sound waits, and after one of the
 * device it jumps. A Pacer owns nothing, and one thread at a time may use it. */
#pragma once

#include "player/system/sound/mixer.h"

typedef struct {
    Mixer *mixer;
    Resampler resampler;
    double speed;      /* mixer frames for each of the device's, were there no drift */
    int64_t lead;      /* how far behind the game the mixer is kept, so that commands are on time */
    int64_t game_time; /* of the newest commands */
    double error;      /* smoothed: how far the mixer is ahead of where it should be */
    double wait;       /* mixer frames of silence to come */
    bool in_step, paused, waiting;
    Stereo last, before_break;
    float since_break; /* rises to 1 */
} Pacer;

/* The device takes `buffer` frames at a time, `rate` a second. */
void pacer_start(Pacer *pacer, Mixer *mixer, int rate, int buffer);
/* Call once a frame, with the time of the commands that were just given. */
void pacer_follow(Pacer *pacer, int64_t game_time);
void pacer_pause(Pacer *pacer, bool paused);
void pacer_pull(Pacer *pacer, Stereo *frames, int count);
