/* Where the stage lies in a window of any shape, and the way back from the window to the stage. */
#pragma once

#include "common/rect.h"

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y;
} Point;

/* The largest rectangle of the stage's shape, in the middle of the window. It is never empty. */
static inline Rect viewport_fit(Size stage, Size window) {
    int64_t width = window.width, height = window.height;
    if (width * stage.height > height * stage.width)
        width = (height * stage.width + stage.height / 2) / stage.height;
    else
        height = (width * stage.height + stage.width / 2) / stage.width;
    return (Rect){(window.width - (int)width) / 2, (window.height - (int)height) / 2,
                  int_max((int)width, 1), int_max((int)height, 1)};
}

/* The stage's pixel at, or nearest to, a place given as fractions of the window's sides. */
static inline Point viewport_to_stage(Size stage, Size window, double across, double down) {
    Rect shown = viewport_fit(stage, window);
    double x = (across * window.width - shown.x) * stage.width / shown.width;
    double y = (down * window.height - shown.y) * stage.height / shown.height;
    return (Point){(int)double_clamp(x, 0, stage.width - 1),
                   (int)double_clamp(y, 0, stage.height - 1)};
}
