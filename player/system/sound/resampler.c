#include "player/system/sound/resampler.h"

#include <math.h>
#include <string.h>

#define ONE ((uint64_t)1 << 32)

/* The tap that is on the wanted frame, when that is a whole one. */
enum { CENTRE = RESAMPLER_TAPS / 2 - 1 };

typedef float Four __attribute__((vector_size(16), aligned(4), may_alias));

void resampler_start(Resampler *resampler, double speed) {
    memset(resampler->left, 0, sizeof resampler->left);
    memset(resampler->right, 0, sizeof resampler->right);
    /* Past the end, by so much that the first refill puts the first frame under the centre. */
    resampler->position = (RESAMPLER_BATCH + RESAMPLER_TAPS - CENTRE) * ONE;
    resampler->has_kernel = false;
    resampler_set_speed(resampler, speed);
}

void resampler_set_speed(Resampler *resampler, double speed) {
    resampler->step = (uint64_t)llround(speed * (double)ONE);
}

/* Going faster lowers the cut-off, so that what rises past the top does not fold back. */
static void make_kernel(Resampler *resampler) {
    double cutoff = 0.92 * fmin(1, (double)ONE / (double)resampler->step);
    for (int phase = 0; phase <= RESAMPLER_PHASES; phase++) {
        float *weights = resampler->kernel[phase], sum = 0;
        for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
            double x = M_PI * (tap - CENTRE - (double)phase / RESAMPLER_PHASES);
            double edge = cos(2 * x / RESAMPLER_TAPS);
            double blackman = 0.34 + 0.5 * edge + 0.16 * edge * edge;
            weights[tap] = (float)(blackman * (x == 0 ? cutoff : sin(x * cutoff) / x));
            sum += weights[tap];
        }
        for (int tap = 0; tap < RESAMPLER_TAPS; tap++)
            weights[tap] /= sum;
    }
    resampler->has_kernel = true;
}

static void refill(Resampler *resampler, SampleSource *source, void *context) {
    Stereo batch[RESAMPLER_BATCH];
    source(context, batch);
    memcpy(resampler->left, resampler->left + RESAMPLER_BATCH, RESAMPLER_TAPS * sizeof(float));
    memcpy(resampler->right, resampler->right + RESAMPLER_BATCH, RESAMPLER_TAPS * sizeof(float));
    for (int i = 0; i < RESAMPLER_BATCH; i++) {
        resampler->left[RESAMPLER_TAPS + i] = batch[i].left;
        resampler->right[RESAMPLER_TAPS + i] = batch[i].right;
    }
    resampler->position -= RESAMPLER_BATCH * ONE;
}

static Stereo interpolate(const Resampler *resampler, size_t first) {
    const uint32_t phase_size = ONE / RESAMPLER_PHASES, fraction = (uint32_t)resampler->position;
    const Four *below = (const Four *)resampler->kernel[fraction / phase_size];
    const Four *above = (const Four *)resampler->kernel[fraction / phase_size + 1];
    const Four *lefts = (const Four *)(resampler->left + first);
    const Four *rights = (const Four *)(resampler->right + first);
    float between = (float)(fraction % phase_size) / (float)phase_size;
    Four left = {0}, right = {0};
#pragma GCC unroll 4
    for (int i = 0; i < RESAMPLER_TAPS / 4; i++) {
        Four weights = below[i] + (above[i] - below[i]) * between;
        left += weights * lefts[i];
        right += weights * rights[i];
    }
    return (Stereo){(left[0] + left[2]) + (left[1] + left[3]),
                    (right[0] + right[2]) + (right[1] + right[3])};
}

void resampler_read(Resampler *resampler, SampleSource *source, void *context, Stereo *frames,
                    int count) {
    bool filters = resampler->has_kernel || resampler->step != ONE;
    if (filters && !resampler->has_kernel)
        make_kernel(resampler);
    for (int i = 0; i < count; i++) {
        while (resampler->position >= RESAMPLER_BATCH * ONE)
            refill(resampler, source, context);
        size_t first = resampler->position / ONE;
        frames[i] =
            filters ? interpolate(resampler, first)
                    : (Stereo){resampler->left[first + CENTRE], resampler->right[first + CENTRE]};
        resampler->position += resampler->step;
    }
}
