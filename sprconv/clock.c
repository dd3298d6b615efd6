#include "sprconv/clock.h"

#include "common/sprite.h"

#include <math.h>

/* Pictures with no common beat are given a clock that is finer than any screen's. */
enum { FINEST_RATE = 200 };

static double length_of(const double *starts, size_t count, PictureTime last, size_t index) {
    return (index + 1 < count ? starts[index + 1] : last.end) - starts[index];
}

/* How many frames there are at about this rate, or 0 if some picture is off the beat. */
static double count_frames(const double *starts, size_t count, PictureTime last, double rate,
                           bool rate_is_exact) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        double length = length_of(starts, count, last, i), frames = round(length * rate);
        double slack = last.precision * (rate_is_exact ? 1.5 : fmin(frames + 1, 2.5));
        if (frames < 1 || fabs(length - frames / rate) > slack)
            return 0;
        total += frames;
    }
    return total;
}

/* Rounded times put a rate of 30 a little to one side of it. */
static double tidy_rate(double frames, PictureTime last) {
    double rate = frames / last.end, whole = round(rate);
    return whole > 0 && fabs(frames / whole - last.end) <= fmax(last.precision, last.end / 5000)
               ? whole
               : rate;
}

static double find_rate(const double *starts, size_t count, PictureTime last) {
    if (last.rate > 0 && count_frames(starts, count, last, last.rate, true))
        return last.rate;
    double shortest = INFINITY;
    for (size_t i = 0; i < count; i++)
        shortest = fmin(shortest, length_of(starts, count, last, i));
    if (!(shortest > 0))
        return DEFAULT_RATE;
    shortest = fmin(shortest, 1 / SPRITE_MIN_FPS);
    for (int parts = 1; parts == 1 || parts / shortest <= FINEST_RATE; parts++) {
        double frames = count_frames(starts, count, last, parts / shortest, false);
        if (frames > 0)
            return tidy_rate(frames, last);
    }
    return FINEST_RATE;
}

double clock_choose_rate(const double *starts, size_t count, PictureTime last) {
    return double_clamp(find_rate(starts, count, last), SPRITE_MIN_FPS, SPRITE_MAX_FPS);
}
