#include "player/game/easing.h"

#include "common/maths.h"

#include <math.h>

/* A fall, then three hops, each half as long and so a quarter as high as the last. */
static double bounce(double fraction) {
    double time = fraction * 2.75;
    if (time < 1)
        return time * time;
    time -= 1;
    double half = 0.5;
    for (int hop = 0; hop < 2 && time > 2 * half; hop++) {
        time -= 2 * half;
        half /= 2;
    }
    return 1 - half * half + (time - half) * (time - half);
}

double easing_apply(Easing easing, double fraction) {
    double left = 1 - fraction;
    switch (easing) {
    case EASE_SMOOTH: return fraction * fraction * (3 - 2 * fraction);
    case EASE_IN: return fraction * fraction;
    case EASE_OUT: return 1 - left * left;
    case EASE_BACK: return 1 - left * left * (2.7 * left - 1.7);
    case EASE_BOUNCE: return bounce(fraction);
    case EASE_ELASTIC: return 1 - left * left * left * maths_cosine(fraction * 3.25 * 360);
    default: return fraction;
    }
}
