#include "tools/media/fringe.h"

#include <limits.h>
#include <stdlib.h>

enum {
    WHOLE = 255,        /* a share */
    NEARLY_WHOLE = 240, /* a share that shading alone may explain */
    EXACT_MISFIT = 24,  /* how far from a true mix a pixel may be, in levels of a channel */
    LOSSY_MISFIT = 72,
    VIVID = 96
};

static Rect window_around(const Picture *picture, int x, int y, int radius) {
    return rect_intersection((Rect){x - radius, y - radius, 2 * radius + 1, 2 * radius + 1},
                             (Rect){0, 0, picture->width, picture->height});
}

static uint8_t *depth_at(const Fringe *fringe, int x, int y) {
    return fringe->depths + (size_t)y * (size_t)fringe->picture->width + x;
}

/* One sweep forward and one back measure every distance. */
static void sweep_depths(Fringe *fringe, int step) {
    int width = fringe->picture->width, height = fringe->picture->height;
    for (int y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
        for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
            uint8_t *depth = depth_at(fringe, x, y);
            if (x - step >= 0 && x - step < width)
                *depth = (uint8_t)int_min(*depth, *depth_at(fringe, x - step, y) + 1);
            if (y - step >= 0 && y - step < height)
                *depth = (uint8_t)int_min(*depth, *depth_at(fringe, x, y - step) + 1);
            fringe->length += step < 0 && *depth == 1;
        }
    }
}

bool fringe_find(Fringe *fringe, Picture *picture, Pixel key, int reach, Error *error) {
    *fringe = (Fringe){picture, key, reach, calloc(picture_area(picture), 1), 0};
    if (!fringe->depths)
        return error_no_memory(error);
    for (size_t i = 0; i < picture_area(picture); i++)
        fringe->depths[i] = picture->pixels[i].channel[ALPHA] ? (uint8_t)(reach + 1) : 0;
    sweep_depths(fringe, 1);
    sweep_depths(fringe, -1);
    return true;
}

void fringe_free(Fringe *fringe) {
    free(fringe->depths);
    fringe->depths = NULL;
}

/* The dot product of two colours' distances from the key. */
static int dot(Pixel key, Pixel a, Pixel b) {
    int sum = 0;
    for (int c = RED; c <= BLUE; c++)
        sum += (a.channel[c] - key.channel[c]) * (b.channel[c] - key.channel[c]);
    return sum;
}

/* A pixel explained as a share of some colour of the figure, and the rest key. */
typedef struct {
    Pixel figure;
    int share, misfit; /* the misfit is a squared distance */
} Mix;

static Mix explain_with(Pixel key, Pixel pixel, Pixel figure) {
    int64_t along = dot(key, pixel, figure), length = int_max(1, dot(key, figure, figure));
    along = along < 0 ? 0 : along > length ? length : along;
    int64_t misfit =
        dot(key, pixel, pixel) - along * (2 * dot(key, pixel, figure) - along) / length;
    return (Mix){figure, (int)(along * WHOLE / length), (int)misfit};
}

/* Looks nearby for the colour that explains a pixel best. Only pixels further in will do, or, in a
 * line too thin to have any, those much further from the key. */
static Mix explain(const Fringe *fringe, int x, int y) {
    enum { COST_OF_DISTANCE = 16 };
    const Pixel pixel = *picture_at(fringe->picture, x, y);
    const Rect window = window_around(fringe->picture, x, y, fringe->reach);
    Mix best = {pixel, WHOLE, INT_MAX};
    int best_cost = INT_MAX;
    for (int row = window.y; row < window.y + window.height; row++) {
        for (int column = window.x; column < window.x + window.width; column++) {
            int depth = *depth_at(fringe, column, row);
            if (depth == 0)
                continue;
            Mix mix = explain_with(fringe->key, pixel, *picture_at(fringe->picture, column, row));
            int cost = mix.misfit + COST_OF_DISTANCE * (abs(column - x) + abs(row - y));
            if ((depth > *depth_at(fringe, x, y) || mix.share < WHOLE * 3 / 4) &&
                cost < best_cost) {
                best = mix;
                best_cost = cost;
            }
        }
    }
    return best;
}

static bool is_mixed(Mix mix, int misfit) {
    return mix.share < NEARLY_WHOLE && mix.misfit <= misfit * misfit;
}

/* How far the channels that are high in the key stand above those that are low: for magenta, the
 * lesser of red and blue, less green. Mixing the key into any colour raises this. */
static int tint(Pixel key, Pixel pixel) {
    int high = 255, low = 0, highs = 0;
    for (int c = RED; c <= BLUE; c++) {
        if (key.channel[c] >= 128) {
            high = int_min(high, pixel.channel[c]);
            highs++;
        } else {
            low = int_max(low, pixel.channel[c]);
        }
    }
    return highs % 3 ? high - low : 0;
}

/* Shading also fades to black or white, so only a vivid key can be told from it. */
bool fringe_is_blended(const Fringe *fringe) {
    size_t mixed = 0;
    uint32_t levels = 0;
    for (int y = 0; y < fringe->picture->height; y++) {
        for (int x = 0; x < fringe->picture->width; x++) {
            if (*depth_at(fringe, x, y) != 1)
                continue;
            Mix mix = explain(fringe, x, y);
            bool is_sure = is_mixed(mix, EXACT_MISFIT / 2);
            mixed += is_sure;
            levels |= (uint32_t)is_sure << (mix.share >> 3);
        }
    }
    return tint(fringe->key, fringe->key) >= VIVID && mixed * 4 >= fringe->length &&
           __builtin_popcount(levels) >= 3;
}

/* Where no mix fits, an edge may still be no more tinted than the figure just inside it. */
static void remove_tint(const Fringe *fringe, int x, int y) {
    const Rect window = window_around(fringe->picture, x, y, fringe->reach + 1);
    Pixel *pixel = picture_at(fringe->picture, x, y);
    int excess = tint(fringe->key, *pixel), allowed = 0;
    for (int row = window.y; excess > allowed && row < window.y + window.height; row++)
        for (int column = window.x; column < window.x + window.width; column++)
            if (*depth_at(fringe, column, row) > fringe->reach)
                allowed =
                    int_max(allowed, tint(fringe->key, *picture_at(fringe->picture, column, row)));
    for (int c = RED; excess > allowed && c <= BLUE; c++)
        if (fringe->key.channel[c] >= 128)
            pixel->channel[c] -= excess - allowed;
}

static void clean_pixel(const Fringe *fringe, int x, int y, bool is_lossy) {
    Pixel *pixel = picture_at(fringe->picture, x, y);
    Mix mix = explain(fringe, x, y);
    if (is_mixed(mix, is_lossy ? LOSSY_MISFIT : EXACT_MISFIT)) {
        mix.figure.channel[ALPHA] = (uint8_t)(pixel->channel[ALPHA] * mix.share / WHOLE);
        *pixel = mix.figure;
    }
    if (tint(fringe->key, fringe->key) >= VIVID)
        remove_tint(fringe, x, y);
}

/* From the inside out, so that each ring is explained by colours that are clean already. */
void fringe_remove(const Fringe *fringe, bool is_lossy) {
    for (int depth = fringe->reach; depth > 0; depth--)
        for (int y = 0; y < fringe->picture->height; y++)
            for (int x = 0; x < fringe->picture->width; x++)
                if (*depth_at(fringe, x, y) == depth)
                    clean_pixel(fringe, x, y, is_lossy);
}
