#include "player/system/texture.h"

#include "common/random.h"
#include "common/rect.h"
#include "common/text.h"
#include "player/system/draw/sine.h"

#include <string.h>

typedef struct {
    Image *image;
    double time;
    uint64_t seed;
} Job;

/* The same numbers for the same thing, at any time. */
static Random random_for(const Job *job, int64_t thing, int64_t turn) {
    Random random = {job->seed ^ (uint64_t)thing << 32};
    return (Random){random_next(&random) + (uint64_t)turn};
}

static double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

static Colour mix_colours(uint32_t from, uint32_t to, double share) {
    unsigned channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] =
            (unsigned)mix(from >> (8 * i) & 255, to >> (8 * i) & 255, double_clamp(share, 0, 1));
    return colour_from_rgb(channels[2], channels[1], channels[0]);
}

static uint8_t alpha_of(double cover) {
    return (uint8_t)(double_clamp(cover, 0, 1) * ALPHA_OPAQUE + 0.5);
}

static Rect square_around(const Image *image, double x, double y, double reach) {
    Rect square = {(int)(x - reach) - 1, (int)(y - reach) - 1, (int)(2 * reach) + 3,
                   (int)(2 * reach) + 3};
    return rect_intersection(square, (Rect){0, 0, image->width, image->height});
}

/* Water and fire are a smooth field from 0 to 1, worked out at every fourth pixel, and a ramp that
 * gives each level a colour. The ramp's sharp steps make the clean edges. */
typedef double Field(const Job *job, double x, double y);

typedef struct {
    double level;
    uint32_t colour;
    double cover;
} Stop;

enum { FIELD_STEP = 4, LEVELS = 1024, STRIP_POINTS = 64 };

typedef struct {
    Colour colour[LEVELS];
    uint8_t alpha[LEVELS];
} Ramp;

static void fill_ramp(Ramp *ramp, const Stop *stop) {
    for (int i = 0; i < LEVELS; i++) {
        double level = i / (LEVELS - 1.0);
        while (level > stop[1].level)
            stop++;
        double share = (level - stop->level) / (stop[1].level - stop->level);
        ramp->colour[i] = mix_colours(stop->colour, stop[1].colour, share);
        ramp->alpha[i] = alpha_of(mix(stop->cover, stop[1].cover, share));
    }
}

static void shade_row(const Image *image, const Ramp *ramp, Rect row, const int *upper,
                      const int *lower) {
    Colour *colour = image->colour + row.y * image->stride + row.x;
    uint8_t *alpha = image->alpha + row.y * image->stride + row.x;
    int down = row.y % FIELD_STEP, level = 0, step = 0;
    for (int x = 0; x < row.width; x++, level += step) {
        if (x % FIELD_STEP == 0) {
            int i = x / FIELD_STEP, left = upper[i] * (FIELD_STEP - down) + lower[i] * down;
            step = upper[i + 1] * (FIELD_STEP - down) + lower[i + 1] * down - left;
            level = left * FIELD_STEP;
        }
        colour[x] = ramp->colour[(unsigned)level / (FIELD_STEP * FIELD_STEP)];
        alpha[x] = ramp->alpha[(unsigned)level / (FIELD_STEP * FIELD_STEP)];
    }
}

static void draw_field(const Job *job, Field *field, const Stop *stops) {
    const Image *image = job->image;
    Ramp ramp;
    fill_ramp(&ramp, stops);
    for (int left = 0; left < image->width; left += STRIP_POINTS * FIELD_STEP) {
        int width = int_min(STRIP_POINTS * FIELD_STEP, image->width - left);
        int levels[2][STRIP_POINTS + 2] = {0};
        for (int row = 0; (row - 1) * FIELD_STEP < image->height; row++) {
            for (int i = 0; (i - 1) * FIELD_STEP < width; i++)
                levels[row % 2][i] =
                    (int)(double_clamp(field(job, left + i * FIELD_STEP, row * FIELD_STEP), 0, 1) *
                          (LEVELS - 1));
            for (int y = (row - 1) * FIELD_STEP;
                 row > 0 && y < int_min(row * FIELD_STEP, image->height); y++)
                shade_row(image, &ramp, (Rect){left, y, width, 1}, levels[1 - row % 2],
                          levels[row % 2]);
        }
    }
}

/* Two parabolas that pass for a sine, at a fraction of its cost. */
static inline double wave(double turns) {
    double part = turns - (double)(int64_t)turns;
    part = 2 * (part + (part < 0)) - 1;
    return 4 * part * (1 - fabs(part));
}

/* Waves whose crossings make a net, each bent by others so that it never quite repeats. */
static double water_field(const Job *job, double x, double y) {
    double t = job->time;
    x = x / 110 + 0.13 * wave(y / 97 + x / 410 + t * 0.19);
    y = y / 46 + 0.2 * wave(x * 0.63 - y / 170 - t * 0.16);
    return 0.5 + 0.17 * (wave(x + 0.45 * y + t * 0.11) + wave(0.83 * x - 0.7 * y - t * 0.13)) +
           0.13 * wave(1.13 * y + 0.17 * x - t * 0.21);
}

/* Fields have no numbers of their own to seed, so the seed picks where in time they begin. */
static Job later_by_seed(const Job *job) {
    Random random = random_for(job, 0, 0);
    return (Job){job->image, job->time + random_fraction(&random) * 1000, job->seed};
}

static void draw_water(const Job *job) {
    static const Stop stops[] = {{0, 0x30A8E0, 1},    {0.26, 0x38B0E0, 1}, {0.29, 0x40B8E8, 1},
                                 {0.5, 0x48C0E8, 1},  {0.56, 0x60D0F0, 1}, {0.59, 0xC8F4FF, 1},
                                 {0.61, 0xC8F4FF, 1}, {0.64, 0x68D4F0, 1}, {1, 0x50C8F0, 1}};
    Job shifted = later_by_seed(job);
    draw_field(&shifted, water_field, stops);
}

/* A drop that sways, with tongues that rise up its sides. */
static double fire_field(const Job *job, double x, double y) {
    double t = job->time, up = 1 - y / job->image->height, across = 2 * x / job->image->width - 1;
    double swayed =
        across + up * (0.16 * wave(up * 1.1 - t * 1.1) + 0.07 * wave(up * 2.3 - t * 1.9));
    double tongues = wave(swayed * 1.5 + 0.2 * wave(t * 0.6) + 0.75) *
                     (0.75 + 0.25 * wave(across * 0.9 + t * 1.4));
    double rise = up > 0.27 ? (up - 0.27) / (0.55 + 0.13 * tongues) : (0.27 - up) / 0.25;
    double aside = swayed / (0.9 - 0.5 * up);
    return 1.15 - sqrt(aside * aside + rise * rise);
}

static void draw_fire(const Job *job) {
    static const Stop stops[] = {{0, 0xF04020, 0},    {0.15, 0xF04020, 0}, {0.18, 0xF04020, 1},
                                 {0.36, 0xF86020, 1}, {0.39, 0xFF9020, 1}, {0.58, 0xFFA828, 1},
                                 {0.61, 0xFFD830, 1}, {0.8, 0xFFE850, 1},  {0.85, 0xFFF8C0, 1},
                                 {1, 0xFFFCE0, 1}};
    Job shifted = later_by_seed(job);
    draw_field(&shifted, fire_field, stops);
}

/* A ball lit from the upper left, over whatever is there. */
static void draw_puff(const Image *image, double middle_x, double middle_y, double radius,
                      double base) {
    Rect area = square_around(image, middle_x, middle_y, radius);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            double across = x + 0.5 - middle_x, down = y + 0.5 - middle_y;
            uint8_t alpha = alpha_of(radius - sqrt(across * across + down * down));
            if (!alpha)
                continue;
            int at = y * image->stride + x;
            double shadow = (0.15 * across + 0.35 * down) / radius + (y - base) / 50 + 0.45;
            Colour colour = mix_colours(0xFFFFFF, 0xD0E4FF, shadow);
            image->colour[at] = image->alpha[at]
                                    ? colour_blend(image->colour[at], colour, alpha_weight(alpha))
                                    : colour;
            image->alpha[at] =
                (uint8_t)(alpha + image->alpha[at] * (ALPHA_OPAQUE - alpha) / ALPHA_OPAQUE);
        }
}

static void draw_clouds(const Job *job) {
    /* Across, up and radius, in a cloud's size. */
    static const double puffs[][3] = {{-0.15, 0.42, 0.46}, {0.38, 0.28, 0.36}, {-0.66, 0.06, 0.3},
                                      {0.74, 0.02, 0.26},  {-0.25, 0, 0.33},   {0.26, -0.02, 0.32}};
    const Image *image = job->image;
    int count = int_clamp(image->width * image->height / 25000, 1, 40);
    for (int i = 0; i < count; i++) {
        Random random = random_for(job, i, 0);
        double size = fmin(mix(40, 72, random_fraction(&random)), image->height / 1.4);
        double y =
            mix(size * 0.95, image->height - size * 0.4, (i + random_fraction(&random)) / count);
        double lap = image->width + 2.2 * size, start = i * 0.618 + random_fraction(&random) * 0.2;
        double x = fmod(start * lap + job->time * size / 7, lap) - 1.1 * size;
        double facing = random_next(&random) % 2 ? size : -size;
        for (size_t puff = 0; puff < COUNT_OF(puffs); puff++) {
            double breath = 1 + 0.05 * sine_of_turns(job->time / 6 + random_fraction(&random));
            draw_puff(image, x + puffs[puff][0] * facing, y - puffs[puff][1] * size,
                      puffs[puff][2] * size * breath, y);
        }
    }
}

/* Four points with hollow sides, white at the heart. */
static void draw_star(const Image *image, double middle_x, double middle_y, double radius,
                      uint32_t tips) {
    Rect area = square_around(image, middle_x, middle_y, radius);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            double out = sqrt((fabs(x - middle_x) + 0.2) / radius) +
                         sqrt((fabs(y - middle_y) + 0.2) / radius);
            uint8_t alpha = alpha_of((1.15 - out) * radius * 0.55);
            int at = y * image->stride + x;
            if (alpha > image->alpha[at]) {
                image->colour[at] = mix_colours(0xFFFFFF, tips, out * 2 - 1);
                image->alpha[at] = alpha;
            }
        }
}

static void draw_sparkle(const Job *job) {
    static const uint32_t tips[] = {0xFFD830, 0xFFE878, 0xFFF8C0, 0xFFC0E0};
    const Image *image = job->image;
    double largest = fmin(17, int_min(image->width, image->height) / 3.0);
    int count = int_clamp(image->width * image->height / 2500, 3, 400);
    for (int i = 0; i < count; i++) {
        Random random = random_for(job, i, -1);
        double pace = mix(0.7, 1.2, random_fraction(&random));
        double lives = job->time * pace + random_fraction(&random);
        random = random_for(job, i, (int64_t)lives);
        double radius = largest * mix(0.5, 1, random_fraction(&random)) *
                        sine_of_turns((lives - floor(lives)) / 2);
        double x = floor(mix(largest, image->width - largest, random_fraction(&random)));
        double y = floor(mix(largest, image->height - largest, random_fraction(&random)));
        if (radius >= 0.5)
            draw_star(image, x, y, radius, tips[random_next(&random) % COUNT_OF(tips)]);
    }
}

static const struct {
    const char *name;
    void (*draw)(const Job *job);
} textures[] = {{"", NULL},
#define X(NAME, name) {#name, draw_##name},
                TEXTURES(X)
#undef X
};

bool texture_named(const char *name, Texture *texture) {
    for (*texture = 0; *texture < TEXTURE_COUNT; ++*texture)
        if (text_same_word(name, textures[*texture].name))
            return true;
    return false;
}

const char *texture_name(Texture texture) {
    return textures[texture].name;
}

void texture_draw(Texture texture, Image *image, double seconds, uint64_t seed) {
    size_t count = (size_t)image->stride * (size_t)image->height;
    memset(image->colour, 0, count * sizeof(Colour));
    memset(image->alpha, 0, count);
    if (texture != TEXTURE_NONE && image->width > 0 && image->height > 0)
        textures[texture].draw(&(Job){image, double_clamp(seconds, 0, 1e9), seed});
}
