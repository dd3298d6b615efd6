/* Points and upright boxes, in pixels. */
#pragma once

#include "common/maths.h"
#include "common/rect.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    double left, top, right, bottom;
} Box;

static inline Point point_plus(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_times(Point point, double factor) {
    return (Point){point.x * factor, point.y * factor};
}

static inline double point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

static inline double point_length(Point point) {
    return maths_length(point.x, point.y);
}

/* The same direction at another length. (0, 0) stays as it is. */
static inline Point point_sized(Point point, double length) {
    double now = point_length(point);
    return now > 1e-12 ? point_times(point, length / now) : (Point){0, 0};
}

static inline Point point_heading(double degrees, double length) {
    return (Point){maths_cosine(degrees) * length, maths_sine(degrees) * length};
}

static inline Point point_between(Point from, Point to, double progress) {
    return (Point){from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress};
}

static inline Point box_centre(Box box) {
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline Point box_size(Box box) {
    return (Point){box.right - box.left, box.bottom - box.top};
}

static inline Box box_moved(Box box, Point by) {
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline Box box_grown(Box box, double x, double y) {
    return (Box){box.left - x, box.top - y, box.right + x, box.bottom + y};
}

/* All that it covers on its way. */
static inline Box box_swept(Box box, Point by) {
    return (Box){box.left + fmin(by.x, 0), box.top + fmin(by.y, 0), box.right + fmax(by.x, 0),
                 box.bottom + fmax(by.y, 0)};
}

static inline bool boxes_overlap(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool box_contains(Box outer, Box inner) {
    return outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

/* Far enough off any stage, and near enough that sums and conversions stay exact. */
static inline double within_reach(double value) {
    return double_clamp(value, -1e9, 1e9);
}
