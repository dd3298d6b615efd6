#include "player/game/world/sweep.h"

/* What slips past with a graze this deep is still far short of being inside. */
#define GRAZE (SWEEP_TOUCH / 10)

typedef struct {
    double from, until;
} Span;

/* When two intervals overlap, as one of them moves. */
static Span overlap_times(double low, double high, double by, double other_low, double other_high) {
    if (by == 0)
        return high - other_low > GRAZE && other_high - low > GRAZE ? (Span){-INFINITY, INFINITY}
                                                                    : (Span){INFINITY, -INFINITY};
    double to_near = by > 0 ? other_low - high : low - other_high;
    double to_far = by > 0 ? other_high - low : high - other_low;
    return (Span){to_near < -SWEEP_TOUCH ? -INFINITY : fmax(to_near, 0) / fabs(by),
                  (to_far - GRAZE) / fabs(by)};
}

bool sweep_box(Box box, Point by, Box obstacle, bool one_way, Impact *first) {
    Span across = overlap_times(box.left, box.right, by.x, obstacle.left, obstacle.right);
    Span down = overlap_times(box.top, box.bottom, by.y, obstacle.top, obstacle.bottom);
    Impact impact = {fmax(across.from, down.from), .at_corner = across.from == down.from};
    if (impact.time < 0 || impact.time >= fmin(across.until, down.until))
        return false;
    /* A corner stops the lesser part of the move, so that a slight drift does not catch on it. */
    if (impact.at_corner ? fabs(by.x) < fabs(by.y) : across.from > down.from)
        impact.side = by.x > 0 ? SIDE_RIGHT : SIDE_LEFT;
    else
        impact.side = by.y > 0 ? SIDE_DOWN : SIDE_UP;
    /* A face wins a tie with a corner, or the seams of a tiled wall would catch what slides by. */
    bool sooner = impact.time < first->time ||
                  (impact.time == first->time && first->at_corner && !impact.at_corner);
    if (!sooner || (one_way && impact.side != SIDE_DOWN))
        return false;
    *first = impact;
    return true;
}

bool sweep_wall(Box box, Point by, Box wall, bool one_way, Impact *first) {
    bool is_wedged = !one_way && box_is_inside(box, wall);
    return sweep_box(is_wedged ? box_of_point(box_centre(box)) : box, by, wall, one_way, first);
}

static double nearer_zero(double a, double b) {
    return fabs(a) < fabs(b) ? a : b;
}

Point way_out(Box box, Box obstacle) {
    double x = nearer_zero(obstacle.right - box.left, obstacle.left - box.right);
    double y = nearer_zero(obstacle.bottom - box.top, obstacle.top - box.bottom);
    return fabs(x) < fabs(y) ? (Point){x, 0} : (Point){0, y};
}
