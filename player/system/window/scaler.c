#include "player/system/window/scaler.h"

#include <stdlib.h>
#include <string.h>

/* Bilinear weights, made steeper as the picture grows: plain ones blur it, and whole pixels make it
 * jagged. */
static void find_taps(Tap *taps, int from, int to) {
    double steepness = double_clamp(0.75 + 0.25 * to / from, 1, 1.5);
    for (int i = 0; i < to; i++) {
        double place = double_clamp((i + 0.5) * from / to - 0.5, 0, from - 1);
        double weight = double_clamp((place - (int)place - 0.5) * steepness + 0.5, 0, 1);
        taps[i] = (Tap){(uint16_t)place, (uint16_t)(weight * 256 + 0.5)};
    }
}

bool scaler_create(Scaler *scaler, Size from, Size to, Error *error) {
    *scaler = (Scaler){
        from,
        to,
        calloc((size_t)to.width, sizeof(Tap)),
        calloc((size_t)to.height, sizeof(Tap)),
        calloc((size_t)from.width + 2 * IMAGE_ROW_UNIT, sizeof(uint32_t)),
        {calloc((size_t)to.width, sizeof(uint32_t)), calloc((size_t)to.width, sizeof(uint32_t))}};
    if (!scaler->across || !scaler->down || !scaler->source_row || !scaler->stretched_rows[0] ||
        !scaler->stretched_rows[1]) {
        scaler_free(scaler);
        return error_no_memory(error);
    }
    find_taps(scaler->across, from.width, to.width);
    find_taps(scaler->down, from.height, to.height);
    return true;
}

void scaler_free(Scaler *scaler) {
    free(scaler->across);
    free(scaler->down);
    free(scaler->source_row);
    free(scaler->stretched_rows[0]);
    free(scaler->stretched_rows[1]);
    *scaler = (Scaler){0};
}

/* How many of the taps begin before a source pixel. */
static int taps_before(const Tap *taps, int count, int pixel) {
    int low = 0, high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (taps[middle].first < pixel)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The inner count is fixed, and the channels are done together, so the compiler can use vectors. */
static void expand_colours(uint32_t *restrict out, const Colour *restrict row, int count) {
    for (ptrdiff_t start = 0; start < count; start += IMAGE_ROW_UNIT)
        for (ptrdiff_t i = 0; i < IMAGE_ROW_UNIT; i++) {
            uint32_t colour = row[start + i];
            uint32_t high = (colour & 0x7C00) << 9 | (colour & 0x03E0) << 6 | (colour & 0x1F) << 3;
            out[start + i] = high | (high >> 5 & 0x070707);
        }
}

static uint32_t mix_pixel(uint32_t a, uint32_t b, uint32_t weight) {
    uint32_t red_blue = (a & 0xFF00FF) * (256 - weight) + (b & 0xFF00FF) * weight;
    uint32_t green = (a & 0x00FF00) * (256 - weight) + (b & 0x00FF00) * weight;
    return ((red_blue & 0xFF00FF00) | (green & 0x00FF0000)) >> 8;
}

static void stretch_row(Scaler *scaler, const Image *stage, int y, int left, int right) {
    const Tap *taps = scaler->across;
    uint32_t *source = scaler->source_row, *out = scaler->stretched_rows[y % 2];
    int first = taps[left].first;
    expand_colours(source + first, stage->colour + y * stage->stride + first,
                   taps[right - 1].first + 2 - first);
    for (int x = left; x < right; x++)
        out[x] = mix_pixel(source[taps[x].first], source[taps[x].first + 1], taps[x].weight);
}

/* Most of the time goes here. The compiler makes this vector type SSE2 or NEON. */
static void mix_rows(uint32_t *out, const uint32_t *upper, const uint32_t *lower, int count,
                     uint16_t weight) {
    typedef uint16_t FourPixels __attribute__((vector_size(16)));
    const uint16_t rest = 256 - weight;
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        FourPixels a, b;
        memcpy(&a, upper + x, sizeof a);
        memcpy(&b, lower + x, sizeof b);
        FourPixels mixed = ((a & 255) * rest + (b & 255) * weight) >> 8 |
                           (((a >> 8) * rest + (b >> 8) * weight) & 0xFF00);
        memcpy(out + x, &mixed, sizeof mixed);
    }
    for (; x < count; x++)
        out[x] = mix_pixel(upper[x], lower[x], weight);
}

Rect scaler_draw(Scaler *scaler, const Image *stage, Rect area, uint32_t *out, ptrdiff_t pitch) {
    int left = taps_before(scaler->across, scaler->to.width, area.x - 1);
    int right = taps_before(scaler->across, scaler->to.width, area.x + area.width);
    int top = taps_before(scaler->down, scaler->to.height, area.y - 1);
    int bottom = taps_before(scaler->down, scaler->to.height, area.y + area.height);
    int stretched = -1; /* the last source row that has been */
    for (int y = top; y < bottom && left < right; y++) {
        int upper = scaler->down[y].first, lower = int_min(upper + 1, stage->height - 1);
        for (int row = int_max(upper, stretched + 1); row <= lower; row++)
            stretch_row(scaler, stage, row, left, right);
        stretched = lower;
        mix_rows(out + y * pitch + left, scaler->stretched_rows[upper % 2] + left,
                 scaler->stretched_rows[lower % 2] + left, right - left, scaler->down[y].weight);
    }
    return (Rect){left, top, right - left, bottom - top};
}
