/* A .spr: its tables, and every picture from the one before. */
#include "common/sprite.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

enum { MOST_PIXELS = 1 << 20, MOST_PICTURES = 16 }; /* more would only be slower */

static void decode_pictures(const Sprite *sprite) {
    Error error;
    Image images[2];
    SpriteDecoder *decoder = sprite_decoder_create(&error);
    for (int i = 0; i < 2; i++)
        require(
            image_create(&images[i], sprite->bounds.width, sprite->bounds.height, true, &error));
    for (int i = 0; i < sprite->picture_count && i < MOST_PICTURES; i++) {
        require(sprite_key_picture(sprite, i) >= 0);
        sprite_decode(decoder, sprite, i, &images[!(i % 2)], &images[i % 2], &error);
    }
    image_free(&images[0]);
    image_free(&images[1]);
    sprite_decoder_free(decoder);
}

MUTATE_BEHIND_CHECKSUMS

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Sprite sprite;
    if (!sprite_open(&sprite, (Bytes){data, size}, &(Error){0}))
        return 0;
    require(sprite_picture_of_frame(&sprite, 0) == 0);
    require(sprite_picture_of_frame(&sprite, sprite.frame_count - 1) == sprite.picture_count - 1);
    for (int i = 0; i < sprite.marker_count; i++) {
        SpriteMarker marker = sprite_marker(&sprite, i);
        require(strlen(marker.name) < size && marker.frame < sprite.frame_count);
    }
    if (sprite.bounds.width * sprite.bounds.height <= MOST_PIXELS)
        decode_pictures(&sprite);
    return 0;
}
