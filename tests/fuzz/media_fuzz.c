/* An artist's picture, movie or sound, as far as we read it ourselves before FFmpeg does. */
#include "tests/fuzz/fuzz.h"
#include "tools/media/media_outline.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = fmemopen((void *)data, size, "rb");
    require(file);
    MediaOutline outline = media_outline(file, size);
    require(outline.width >= 0 && outline.height >= 0 && outline.frames >= 0);
    require(!ferror(file) && ftello(file) == 0);
    fclose(file);
    return 0;
}
