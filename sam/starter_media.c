#include "sam/starter_media.h"

#include "common/container.h"
#include "common/file.h"
#include "tools/media/picture_writer.h"

#include <math.h>

/* A lit disc, or with `from_y` only its part below that line. A radius of 0 ends a list. */
typedef struct {
    float x, y, radius;
    uint32_t top, bottom; /* its colour runs from one to the other */
    float from_y;
} Disc;

#define FLAT(x, y, radius, colour)                                                                 \
    { x, y, radius, colour, colour, 0 }
#define EYE(x, y) FLAT(x, y, 8, 0x302020), FLAT((x) + 2, (y)-3, 3, 0xFFFFFF)
#define BALL                                                                                       \
    {64, 64, 60, 0xFF7A66, 0xD02828, 0}, FLAT(38, 28, 8, 0xFFB8A8), EYE(46, 56), EYE(82, 56)
#define SMILE(x, y, radius)                                                                        \
    { x, y, radius, 0x502020, 0x502020, y }
#define STAR(x, y) FLAT(x, y, 3, 0xFFF4C0)

static const Disc ball_idle[] = {BALL, SMILE(64, 78, 12), {.radius = 0}};
static const Disc ball_happy[] = {
    BALL, SMILE(64, 74, 25), FLAT(64, 90, 9, 0xFF9AA0), {.radius = 0}};
static const Disc sun[] = {{56, 56, 52, 0xFFE860, 0xFFB020, 0},
                           EYE(40, 48),
                           EYE(72, 48),
                           SMILE(56, 68, 14),
                           {.radius = 0}};
static const Disc moon[] = {
    {56, 56, 52, 0xFFFDF0, 0xC8D0E8, 0}, EYE(40, 48), EYE(72, 48), SMILE(56, 70, 9), {.radius = 0}};
static const Disc day[] = {{320, 240, 410, 0x2E96F0, 0xF0FFFF, 0},
                           FLAT(90, 110, 28, 0xFFFFFF),
                           FLAT(130, 96, 40, 0xFFFFFF),
                           FLAT(172, 110, 28, 0xFFFFFF),
                           {60, 680, 420, 0x8CD870, 0x108030, 0},
                           {580, 720, 440, 0x78CC60, 0x108030, 0},
                           {320, 1340, 1000, 0x48A840, 0x004000, 0},
                           {.radius = 0}};
static const Disc night[] = {{320, 240, 410, 0x080828, 0x5858B0, 0},
                             STAR(250, 60),
                             STAR(330, 140),
                             STAR(420, 50),
                             STAR(520, 120),
                             STAR(590, 40),
                             STAR(200, 190),
                             {60, 680, 420, 0x306860, 0x082020, 0},
                             {580, 720, 440, 0x285C54, 0x082020, 0},
                             {320, 1340, 1000, 0x1C4840, 0x000000, 0},
                             {.radius = 0}};

static const struct {
    const char *path;
    int width, height;
    const Disc *discs; /* NULL for the sound */
} files[] = {
    {"characters/ball/idle.png", 128, 128, ball_idle},
    {"characters/ball/happy.png", 128, 128, ball_happy},
    {"props/sun.png", 112, 112, sun},
    {"props/moon.png", 112, 112, moon},
    {"backgrounds/day.png", 640, 480, day},
    {"backgrounds/night.png", 640, 480, night},
    {"sounds/boing.wav", 0, 0, NULL},
};

static double mix(double from, double to, double amount) {
    return from + (to - from) * amount;
}

static void paint(Pixel *pixel, const Disc *disc, double x, double y) {
    double inside = fmin(disc->radius - hypot(x - disc->x, y - disc->y), y - disc->from_y);
    double cover = double_clamp(inside + 0.5, 0, 1);
    if (cover == 0)
        return;
    double depth = double_clamp((y - disc->y + disc->radius) / (2 * disc->radius), 0, 1);
    for (int channel = RED; channel <= BLUE; channel++) {
        int shift = 8 * (BLUE - channel);
        double shade = mix(disc->top >> shift & 255, disc->bottom >> shift & 255, depth);
        pixel->channel[channel] =
            (uint8_t)lround(mix(pixel->channel[channel], shade, pixel->channel[ALPHA] ? cover : 1));
    }
    pixel->channel[ALPHA] = (uint8_t)lround(mix(pixel->channel[ALPHA], 255, cover));
}

static bool write_picture(size_t index, const char *path, Error *error) {
    Picture picture = {0};
    if (!picture_resize(&picture, files[index].width, files[index].height, error))
        return false;
    for (const Disc *disc = files[index].discs; disc->radius > 0; disc++)
        for (int y = 0; y < picture.height; y++)
            for (int x = 0; x < picture.width; x++)
                paint(picture_at(&picture, x, y), disc, x + 0.5, y + 0.5);
    bool ok = picture_write_png(path, &picture, error);
    picture_free(&picture);
    return ok;
}

/* A note that slides up, wobbles and dies away, as a mono 16-bit WAV. */
static bool write_sound(const char *path, Error *error) {
    enum { RATE = 22050, LENGTH = RATE / 2, DATA_SIZE = LENGTH * 2 };
    struct {
        uint32_t header[11];
        int16_t samples[LENGTH];
    } wav = {.header = {TAG('R', 'I', 'F', 'F'), 36 + DATA_SIZE, TAG('W', 'A', 'V', 'E'),
                        TAG('f', 'm', 't', ' '), 16, 1 | 1 << 16, RATE, RATE * 2, 2 | 16 << 16,
                        TAG('d', 'a', 't', 'a'), DATA_SIZE}};
    double phase = 0;
    for (int i = 0; i < LENGTH; i++) {
        double time = (double)i / LENGTH;
        phase += 2 * M_PI * (220 + 330 * sqrt(time) + 25 * sin(time * 50)) / RATE;
        wav.samples[i] = (int16_t)(16000 * sin(phase) * fmin(1, time * 100) * pow(1 - time, 2));
    }
    return file_write(path, (Bytes){(const uint8_t *)&wav, sizeof wav.header + DATA_SIZE}, error);
}

const char *starter_media_path(size_t index) {
    return index < COUNT_OF(files) ? files[index].path : NULL;
}

bool starter_media_write(size_t index, const char *path, Error *error) {
    return files[index].discs ? write_picture(index, path, error) : write_sound(path, error);
}
