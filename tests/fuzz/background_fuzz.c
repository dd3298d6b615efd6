/* A .bgs: its table, and every strip. */
#include "common/background.h"
#include "tests/fuzz/fuzz.h"

MUTATE_BEHIND_CHECKSUMS

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Background background;
    Image strip;
    Error error;
    if (!background_open(&background, (Bytes){data, size}, &error))
        return 0;
    require(background.strip_count * STRIP_WIDTH >= background.width);
    require(image_create(&strip, STRIP_WIDTH, background.height, background.has_alpha, &error));
    for (int i = 0; i < background.strip_count; i++)
        background_decode_strip(&background, i, &strip, &error);
    image_free(&strip);
    return 0;
}
