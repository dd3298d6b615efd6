/* Rectangles of whole pixels. One with no width or no height is empty. */
#pragma once

#include "common/base.h"

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_is_empty(Rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(Rect rect, int x, int y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline Rect rect_intersection(Rect a, Rect b) {
    int x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    return (Rect){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                  int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

static inline Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    int x = int_min(a.x, b.x), y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                  int_max(a.y + a.height, b.y + b.height) - y};
}
