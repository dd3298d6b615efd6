#include "tools/media/colour_key.h"

#include "tools/media/fringe.h"

enum { LOSSY_TOLERANCE = 40, LOSSY_REACH = 3, EXACT_REACH = 2 };

static bool is_near(Pixel a, Pixel b, int tolerance) {
    return abs(a.channel[RED] - b.channel[RED]) <= tolerance &&
           abs(a.channel[GREEN] - b.channel[GREEN]) <= tolerance &&
           abs(a.channel[BLUE] - b.channel[BLUE]) <= tolerance;
}

/* The four sides in turn. */
static Pixel border_pixel(const Picture *picture, int index) {
    int width = picture->width, height = picture->height, down = index - 2 * width;
    return down < 0 ? *picture_at(picture, index % width, index / width * (height - 1))
                    : *picture_at(picture, down / height * (width - 1), down % height);
}

static int count_on_border(const Picture *picture, Pixel colour, int tolerance) {
    int count = 0;
    for (int i = 0; i < 2 * (picture->width + picture->height); i++) {
        Pixel pixel = border_pixel(picture, i);
        count += pixel.channel[ALPHA] ? colour.channel[ALPHA] && is_near(pixel, colour, tolerance)
                                      : !colour.channel[ALPHA];
    }
    return count;
}

/* The commonest colour of the border. If that is clear already, there is nothing to key. */
static bool find_key(KeyOptions *key, const Picture *picture, Error *error) {
    enum { CANDIDATES = 64 };
    int length = 2 * (picture->width + picture->height), best = 0;
    for (int i = 0; i < CANDIDATES; i++) {
        Pixel colour = border_pixel(picture, i * length / CANDIDATES);
        int score = count_on_border(picture, colour, key->tolerance) +
                    count_on_border(picture, colour, key->tolerance / 8);
        if (score > best) {
            best = score;
            key->colour = colour;
        }
    }
    key->mode = key->colour.channel[ALPHA] ? KEY_AUTO : KEY_NONE;
    return count_on_border(picture, key->colour, key->tolerance) * 3 >= length ||
           error_set(error, "its border is not of one colour, so the key cannot be found. Give the "
                            "key as RRGGBB");
}

static bool settle(ColourKey *key, const Picture *picture, bool is_lossy, Error *error) {
    KeyOptions *options = &key->options;
    key->settled = true;
    key->reach = is_lossy ? LOSSY_REACH : EXACT_REACH;
    if (!options->has_tolerance)
        options->tolerance = is_lossy ? LOSSY_TOLERANCE : 0;
    if (options->edges == EDGES_AUTO && is_lossy && options->tolerance > 0)
        options->edges = EDGES_SOFT;

    return options->mode != KEY_AUTO || find_key(options, picture, error);
}

bool colour_key_apply(ColourKey *key, Picture *picture, bool is_lossy, Error *error) {
    KeyOptions *options = &key->options;
    if (!key->settled && !settle(key, picture, is_lossy, error))
        return false;
    if (options->mode == KEY_NONE)
        return true;
    for (size_t i = 0; i < picture_area(picture); i++)
        if (is_near(picture->pixels[i], options->colour, options->tolerance))
            picture->pixels[i] = (Pixel){0};
    if (options->edges == EDGES_HARD)
        return true;

    Fringe fringe;
    if (!fringe_find(&fringe, picture, options->colour, key->reach, error))
        return false;
    if (options->edges == EDGES_AUTO && fringe.length > 0)
        options->edges = fringe_is_blended(&fringe) ? EDGES_SOFT : EDGES_HARD;
    if (options->edges == EDGES_SOFT)
        fringe_remove(&fringe, is_lossy);
    fringe_free(&fringe);
    return true;
}
