#include "player/system/sound/mixer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STREAM_VOICES = 8, VOICES = MIXER_EFFECT_VOICES + STREAM_VOICES, BLOCK = 256 };

#define PER_FRAME(seconds) ((float)(1 / ((seconds)*MIX_RATE)))

static const float ducked_volume = 0.3f;
static const float limiter_knee = 0.8f, limiter_ceiling = 0.98f;

typedef struct {
    MixCommand play;
    int64_t left; /* frames until it ends: 0 in a voice that is free */
    uint32_t effect_position;
    Stereo gain, last;
    double level, level_step; /* of its fade */
    Resampler resampler;
} Voice;

struct Mixer {
    int64_t time;
    MixCommand queue[MIXER_QUEUE_SIZE]; /* the next is last */
    int queued;
    Voice voices[VOICES];
    float volumes[AUDIO_BUS_COUNT], wanted_volumes[AUDIO_BUS_COUNT];
    float duck;
    Stereo residue; /* where voices were when they were cut off: it dies away, so none clicks */
    float peak;
};

Mixer *mixer_create(void) {
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (!mixer)
        return NULL;
    for (int bus = 0; bus < AUDIO_BUS_COUNT; bus++)
        mixer->volumes[bus] = mixer->wanted_volumes[bus] = 1;
    mixer->duck = 1;
    return mixer;
}

int64_t mixer_time(const Mixer *mixer) {
    return mixer->time;
}

static void release(const MixCommand *command) {
    if (command->stream)
        stream_release(command->stream);
    free(command->copy);
}

void mixer_free(Mixer *mixer) {
    for (int i = 0; mixer && i < mixer->queued; i++)
        release(&mixer->queue[i]);
    for (int i = 0; mixer && i < VOICES; i++)
        if (mixer->voices[i].left)
            release(&mixer->voices[i].play);
    free(mixer);
}

static void end_voice(Mixer *mixer, Voice *voice) {
    mixer->residue.left += voice->last.left;
    mixer->residue.right += voice->last.right;
    release(&voice->play);
    voice->left = 0;
}

static bool plays_effect(const MixCommand *command) {
    return command->action == MIX_PLAY && !command->stream;
}

void mixer_command(Mixer *mixer, MixCommand command) {
    MixCommand *queue = mixer->queue;
    if (mixer->queued == MIXER_QUEUE_SIZE) {
        int dropped = 0;
        while (dropped < MIXER_QUEUE_SIZE - 1 && !plays_effect(&queue[dropped]))
            dropped++;
        if (plays_effect(&command) && command.time >= queue[dropped].time)
            return;
        release(&queue[dropped]);
        memmove(queue + dropped, queue + dropped + 1, (--mixer->queued - dropped) * sizeof *queue);
    }
    int place = mixer->queued++;
    for (; place > 0 && queue[place - 1].time <= command.time; place--)
        queue[place] = queue[place - 1];
    queue[place] = command;
}

/* Copies as much of an effect, from a place in it, as can be heard in so many frames. */
static bool keep_copy(MixCommand *play, uint32_t from, int64_t frames) {
    SoundEffect *effect = &play->effect;
    double heard = (double)frames * play->pitch * effect->rate / MIX_RATE + RESAMPLER_TAPS;
    effect->length = (uint32_t)fmin(effect->length - from, heard);
    size_t size = sizeof(int16_t) * effect->length * effect->channels;
    int16_t *copy = malloc(size + 1);
    if (copy)
        effect->samples = memcpy(copy, effect->samples + (size_t)from * effect->channels, size);
    free(play->copy);
    play->copy = copy;
    return copy != NULL;
}

void mixer_forget_effects(Mixer *mixer, int64_t time, int fade) {
    int64_t frames = fade + (time > mixer->time ? time - mixer->time : 0);
    int kept = 0, copies = 0;
    for (MixCommand *next = mixer->queue; next < mixer->queue + mixer->queued; next++) {
        if (!plays_effect(next) ||
            (next->time <= time && copies++ < MIXER_EFFECT_VOICES && keep_copy(next, 0, frames)))
            mixer->queue[kept++] = *next;
        else
            release(next);
    }
    mixer->queued = kept;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_EFFECT_VOICES; voice++) {
        if (voice->left && !keep_copy(&voice->play, voice->effect_position, frames))
            end_voice(mixer, voice);
        voice->effect_position = 0;
    }
    mixer_command(mixer, (MixCommand){MIX_STOP, AUDIO_EFFECTS, time, .fade = fade});
}

/* A free voice, or else the oldest. Effects never take one from a stream. */
static Voice *take_voice(Mixer *mixer, bool for_stream) {
    Voice *oldest = mixer->voices + (for_stream ? MIXER_EFFECT_VOICES : 0);
    const Voice *end = mixer->voices + (for_stream ? VOICES : MIXER_EFFECT_VOICES);
    for (Voice *voice = oldest; voice < end; voice++) {
        if (!voice->left)
            return voice;
        if (voice->play.time < oldest->play.time)
            oldest = voice;
    }
    end_voice(mixer, oldest);
    return oldest;
}

/* The middle leaves a sound as it is, and the far side then falls away smoothly. */
static float side_gain(float toward_other_side) {
    return toward_other_side <= 0 ? 1 : 1 - toward_other_side * (1 + toward_other_side) / 2;
}

static void start_voice(Mixer *mixer, const MixCommand *play) {
    Stream *stream = play->stream;
    double rate = stream ? (int)stream_shape(stream)->rate : play->effect.rate;
    double speed = play->pitch * rate / MIX_RATE;
    double length = stream ? (double)stream_length(stream) : play->effect.length;
    Voice *voice = take_voice(mixer, stream != NULL);
    voice->play = *play;
    voice->left = (int64_t)double_clamp(ceil(length / speed), 1, 0x1p60);
    voice->effect_position = 0;
    voice->gain =
        (Stereo){play->volume * side_gain(play->pan), play->volume * side_gain(-play->pan)};
    voice->last = (Stereo){0};
    voice->level = play->fade ? 0 : 1;
    voice->level_step = play->fade ? 1.0 / play->fade : 0;
    resampler_start(&voice->resampler, speed);
    /* Songs and movies must stay with the clock. Better late than lost for the rest. */
    if (stream && play->bus != AUDIO_SPEECH)
        stream_skip(stream, llround((double)(mixer->time - play->time) * speed));
}

static void fade_out(Voice *voice, int frames) {
    if (voice->left <= frames)
        return;
    voice->left = int_max(frames, 1);
    voice->level_step = -voice->level / (double)voice->left;
}

static void obey(Mixer *mixer, const MixCommand *command) {
    switch (command->action) {
    case MIX_PLAY: start_voice(mixer, command); break;
    case MIX_STOP:
        for (Voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++)
            if (voice->play.bus == command->bus)
                fade_out(voice, command->fade);
        break;
    case MIX_VOLUME:
        mixer->wanted_volumes[command->bus] = command->volume;
        if (mixer->time == 0)
            mixer->volumes[command->bus] = command->volume;
        break;
    }
}

static void read_voice(void *context, Stereo *frames) {
    Voice *voice = context;
    const SoundEffect *effect = &voice->play.effect;
    int16_t streamed[2 * RESAMPLER_BATCH];
    const int16_t *samples = streamed;
    int count = RESAMPLER_BATCH, channels = effect->channels;
    if (voice->play.stream) {
        channels = (int)stream_shape(voice->play.stream)->channels;
        stream_read(voice->play.stream, streamed, count);
    } else {
        if (effect->length - voice->effect_position < RESAMPLER_BATCH)
            count = (int)(effect->length - voice->effect_position);
        samples = effect->samples + (size_t)voice->effect_position * channels;
        voice->effect_position += count;
    }
    for (int i = 0; i < count; i++, samples += channels)
        frames[i] = (Stereo){(float)samples[0] / 32768, (float)samples[channels - 1] / 32768};
    memset(frames + count, 0, (RESAMPLER_BATCH - count) * sizeof *frames);
}

static void add_voice(Voice *voice, const float *bus_gains, Stereo *frames, int count) {
    if (voice->play.bus == AUDIO_SPEECH && voice->level_step == 0 &&
        !stream_is_ready(voice->play.stream, 2 * BLOCK))
        return;
    Stereo sound[BLOCK], last = voice->last;
    resampler_read(&voice->resampler, read_voice, voice, sound, count);
    const Stereo sides = voice->gain;
    double level = voice->level, step = voice->level_step;
    for (int i = 0; i < count; i++) {
        if (step != 0)
            level = level + step < 1 ? level + step : 1;
        /* This curve keeps a cross-fade about as loud in its middle as at its ends. */
        float gain = (float)(level * (2 - level)) * bus_gains[i];
        last = (Stereo){sound[i].left * gain * sides.left, sound[i].right * gain * sides.right};
        frames[i].left += last.left;
        frames[i].right += last.right;
    }
    voice->level = level;
    voice->last = last;
    voice->left -= count;
}

static float approach(float value, float target, float step) {
    return value > target + step ? value - step : value < target - step ? value + step : target;
}

static void find_bus_gains(Mixer *mixer, float gains[AUDIO_BUS_COUNT][BLOCK], int count) {
    bool speaking = false;
    for (int i = MIXER_EFFECT_VOICES; i < VOICES; i++)
        speaking |= mixer->voices[i].left && mixer->voices[i].play.bus == AUDIO_SPEECH;
    for (int i = 0; i < count; i++) {
        for (int bus = 0; bus < AUDIO_BUS_COUNT; bus++)
            gains[bus][i] = mixer->volumes[bus] =
                approach(mixer->volumes[bus], mixer->wanted_volumes[bus], PER_FRAME(0.05));
        /* Back up slowly, so that the song does not surge between two lines. */
        mixer->duck = speaking ? approach(mixer->duck, ducked_volume, PER_FRAME(0.15))
                               : approach(mixer->duck, 1, PER_FRAME(1.2));
        gains[AUDIO_MUSIC][i] *= mixer->duck;
    }
}

static float die_away(float residue) {
    return fabsf(residue) > 1e-6f ? residue * (1 - PER_FRAME(0.002)) : 0;
}

/* Turns everything down at once when it is too loud, and slowly up again: waves keep their shape.
 */
static void limit(Mixer *mixer, Stereo *frame) {
    float left = fabsf(frame->left), right = fabsf(frame->right);
    float loudest = left > right ? left : right, held = mixer->peak * (1 - PER_FRAME(0.25));
    mixer->peak = loudest > held ? loudest : held;
    float over = mixer->peak - limiter_knee, room = limiter_ceiling - limiter_knee;
    if (over <= 0) {
        mixer->peak = 0;
        return;
    }
    float gain = (limiter_knee + room * over / (over + room)) / mixer->peak;
    frame->left *= gain;
    frame->right *= gain;
}

/* No command falls, and no voice ends, inside a block. */
static void render_block(Mixer *mixer, Stereo *frames, int count) {
    float gains[AUDIO_BUS_COUNT][BLOCK];
    find_bus_gains(mixer, gains, count);
    for (int i = 0; i < count; i++)
        frames[i] = mixer->residue =
            (Stereo){die_away(mixer->residue.left), die_away(mixer->residue.right)};
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++) {
        if (!voice->left)
            continue;
        add_voice(voice, gains[voice->play.bus], frames, count);
        if (!voice->left)
            end_voice(mixer, voice);
    }
    for (int i = 0; i < count; i++)
        limit(mixer, &frames[i]);
}

void mixer_render(Mixer *mixer, Stereo *frames, int count) {
    while (count > 0) {
        while (mixer->queued && mixer->queue[mixer->queued - 1].time <= mixer->time)
            obey(mixer, &mixer->queue[--mixer->queued]);
        int64_t block = int_min(count, BLOCK);
        if (mixer->queued && mixer->queue[mixer->queued - 1].time - mixer->time < block)
            block = mixer->queue[mixer->queued - 1].time - mixer->time;
        for (int i = 0; i < VOICES; i++)
            if (mixer->voices[i].left && mixer->voices[i].left < block)
                block = mixer->voices[i].left;
        render_block(mixer, frames, (int)block);
        mixer->time += block;
        frames += block;
        count -= (int)block;
    }
}
