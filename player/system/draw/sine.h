/* A sine from multiplying and adding alone. The C library's differs in its last digit from one
 * platform to the next, and pictures must not. */
#pragma once

#include <math.h>

/* The angle is in whole turns. Within a millionth of the truth. */
static inline double sine_of_turns(double turns) {
    turns -= floor(turns + 0.25);
    double x = (turns > 0.25 ? 0.5 - turns : turns) * 6.283185307179586, square = x * x;
    double series = 1;
    for (int term = 10; term > 0; term -= 2)
        series = 1 - series * square * (1.0 / (term * (term + 1)));
    return x * series;
}

static inline double cosine_of_turns(double turns) {
    return sine_of_turns(turns + 0.25);
}
