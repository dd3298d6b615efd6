#include "tools/bgconv/dither.h"

enum { PATTERN_SIZE = 4, STEPS = PATTERN_SIZE * PATTERN_SIZE };

static const uint8_t bayer[PATTERN_SIZE][PATTERN_SIZE] = {
    {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

static uint8_t dither_value(int value, int step) {
    unsigned level = (unsigned)value >> 3;
    level -= channel_to_byte(level) > value;
    int below = channel_to_byte(level), above = channel_to_byte(level + (level < 31));
    return (uint8_t)((value - below) * 2 * STEPS > (above - below) * (2 * step + 1) ? above
                                                                                    : below);
}

void dither_picture(Picture *picture) {
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            uint8_t *channel = picture_at(picture, x, y)->channel;
            for (int c = RED; c <= BLUE; c++)
                channel[c] = dither_value(channel[c], bayer[y % PATTERN_SIZE][x % PATTERN_SIZE]);
        }
    }
}
