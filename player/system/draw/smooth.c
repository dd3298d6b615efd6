#include "player/system/draw/smooth.h"

#include <string.h>

/* Along a row, points have 16 bits of fraction: the part that a vector's lane can follow. */
enum { FRACTION_BITS = 16, DROPPED_BITS = PLACEMENT_BITS - FRACTION_BITS };

typedef struct {
    int first, end;
} Span;

static int64_t divide_up(int64_t value, int64_t positive) {
    return value > 0 ? (value - 1) / positive + 1 : value / positive;
}

/* The part of a span where start + x * step is from `low` up to `high`, which are in pixels. */
static Span span_within(Span span, int64_t start, int64_t step, int low, int high) {
    int64_t least = (int64_t)low * (1 << FRACTION_BITS) - start;
    int64_t most = (int64_t)high * (1 << FRACTION_BITS) - start - 1;
    if (step == 0)
        return least <= 0 && most >= 0 ? span : (Span){span.first, span.first};
    int64_t first = step > 0 ? divide_up(least, step) : divide_up(-most, -step);
    int64_t end = step > 0 ? divide_up(most + 1, step) : divide_up(1 - least, -step);
    first = first < span.first ? span.first : first > span.end ? span.end : first;
    return (Span){(int)first, (int)(end < first ? first : end > span.end ? span.end : end)};
}

/* One row of the stage. */
typedef struct {
    const Image *image;
    CelPoint start, step;
} Walk;

/* Where all four pixels are inside the image, given a margin of 0; where any is, given 1. */
static Span walk_span(const Walk *walk, Span span, int margin) {
    span = span_within(span, walk->start.x, walk->step.x, -margin, walk->image->width - 1 + margin);
    return span_within(span, walk->start.y, walk->step.y, -margin,
                       walk->image->height - 1 + margin);
}

static CelPoint walk_point(const Walk *walk, int x) {
    return (CelPoint){walk->start.x + x * walk->step.x, walk->start.y + x * walk->step.y};
}

typedef struct {
    uint32_t colours;
    uint16_t alphas;
} Pair;

static inline Pair pair_at_edge(const Image *image, int x, int y) {
    Pair pair = {0};
    for (int i = 0; i < 2; i++)
        if (rect_contains((Rect){0, 0, image->width, image->height}, x + i, y)) {
            int at = y * image->stride + x + i;
            pair.colours |= (uint32_t)image->colour[at] << (16 * i);
            pair.alphas |= (image->alpha ? image->alpha[at] : ALPHA_OPAQUE) << (8 * i);
        }
    return pair;
}

/* The rows are written out because GCC 12 at -O2 miscompiles a loop over them, and drops the call.
 */
static void gather_at_edge(const Walk *walk, Span span, int run_start, Samples *samples) {
    for (int x = span.first; x < span.end; x++) {
        CelPoint point = walk_point(walk, x);
        int left = (int)(point.x >> FRACTION_BITS), top = (int)(point.y >> FRACTION_BITS);
        Pair upper = pair_at_edge(walk->image, left, top),
             lower = pair_at_edge(walk->image, left, top + 1);
        samples->colours[0][x - run_start] = upper.colours;
        samples->colours[1][x - run_start] = lower.colours;
        samples->alphas[0][x - run_start] = upper.alphas;
        samples->alphas[1][x - run_start] = lower.alphas;
    }
}

static void gather_inside(const Walk *walk, Span span, int run_start, Samples *samples) {
    static const uint8_t solid[] = {ALPHA_OPAQUE, ALPHA_OPAQUE};
    const ptrdiff_t stride = walk->image->stride, alpha_mask = walk->image->alpha ? -1 : 0;
    const Colour *upper = walk->image->colour, *lower = upper + stride;
    const uint8_t *upper_alpha = alpha_mask ? walk->image->alpha : solid;
    const uint8_t *lower_alpha = upper_alpha + (stride & alpha_mask);
    CelPoint point = walk_point(walk, span.first), step = walk->step;
    for (ptrdiff_t i = span.first - run_start; i < span.end - run_start; i++) {
        ptrdiff_t at = (point.y >> FRACTION_BITS) * stride + (point.x >> FRACTION_BITS);
        memcpy(&samples->colours[0][i], upper + at, sizeof(uint32_t));
        memcpy(&samples->colours[1][i], lower + at, sizeof(uint32_t));
        memcpy(&samples->alphas[0][i], upper_alpha + (at & alpha_mask), sizeof(uint16_t));
        memcpy(&samples->alphas[1][i], lower_alpha + (at & alpha_mask), sizeof(uint16_t));
        point.x += step.x;
        point.y += step.y;
    }
}

static void gather(const Walk *walk, Span run, Samples *samples) {
    Span inside = walk_span(walk, run, 0);
    gather_at_edge(walk, (Span){run.first, inside.first}, run.first, samples);
    gather_inside(walk, inside, run.first, samples);
    gather_at_edge(walk, (Span){inside.end, run.end}, run.first, samples);
    CelPoint point = walk_point(walk, run.first);
    samples->x = (uint16_t)point.x;
    samples->y = (uint16_t)point.y;
    samples->step_x = (uint16_t)walk->step.x;
    samples->step_y = (uint16_t)walk->step.y;
}

static CelPoint coarser(CelPoint point, int64_t bias) {
    return (CelPoint){(point.x + bias) >> DROPPED_BITS, (point.y + bias) >> DROPPED_BITS};
}

void smooth_paint(const Painter *painter, const Image *image, const Placement *placement,
                  const Shade *shade, Rect area) {
    Samples samples = {0};
    Walk walk = {.image = image, .step = coarser(placement->right, 1 << (DROPPED_BITS - 1))};
    for (int y = area.y; y < area.y + area.height; y++) {
        /* Every row starts from the stage's edge, so that clipping cannot change a pixel. The bias
         * makes each point round to its nearest sixteenth. */
        walk.start = coarser(placement_point(placement, 0, y), PLACEMENT_ONE / SAMPLE_STEPS / 2);
        Span span = walk_span(&walk, (Span){area.x, area.x + area.width}, 1);
        Colour *row = painter->target->colour + y * painter->target->stride;
        for (int x = span.first; x < span.end; x += SAMPLE_RUN) {
            int count = int_min(SAMPLE_RUN, span.end - x);
            gather(&walk, (Span){x, x + count}, &samples);
            painter->path->blend_samples(row + x, &samples, count, shade);
        }
    }
}
