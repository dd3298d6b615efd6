#include "tools/media/palette.h"

#include <string.h>

enum { COLOUR_COUNT = 1 << 15 };

static int squared_distance(Colour a, Colour b) {
    int red = (a >> 10) - (b >> 10), green = (a >> 5 & 31) - (b >> 5 & 31),
        blue = (a & 31) - (b & 31);
    return 2 * red * red + 4 * green * green + blue * blue;
}

/* Each entry goes to the colour that is served worst so far, weighed by how common it is. */
bool palette_apply(const Picture *picture, uint32_t palette[PALETTE_SIZE], uint8_t *indexes,
                   int stride) {
    uint32_t counts[COLOUR_COUNT] = {0};
    uint16_t used[COLOUR_COUNT], distances[COLOUR_COUNT];
    uint8_t nearest[COLOUR_COUNT];
    int used_count = 0;
    for (size_t i = 0; i < picture_area(picture); i++)
        if (counts[pixel_colour(picture->pixels[i])]++ == 0)
            used[used_count++] = pixel_colour(picture->pixels[i]);
    memset(distances, 0xFF, sizeof distances);
    memset(nearest, 0, sizeof nearest);

    Colour worst = pixel_colour(picture->pixels[0]);
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        const Colour chosen = worst;
        const Pixel pixel = pixel_from_colour(chosen, ALPHA_OPAQUE);
        const uint8_t *channel = pixel.channel;
        palette[entry] = 0xFFu << 24 | channel[RED] << 16 | channel[GREEN] << 8 | channel[BLUE];
        uint64_t worst_loss = 0;
        for (int i = 0; i < used_count; i++) {
            Colour colour = used[i];
            if (squared_distance(colour, chosen) < distances[colour]) {
                distances[colour] = (uint16_t)squared_distance(colour, chosen);
                nearest[colour] = (uint8_t)entry;
            }
            if ((uint64_t)distances[colour] * counts[colour] > worst_loss) {
                worst_loss = (uint64_t)distances[colour] * counts[colour];
                worst = colour;
            }
        }
    }
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            indexes[y * stride + x] = nearest[pixel_colour(*picture_at(picture, x, y))];
    return used_count <= PALETTE_SIZE;
}
