#include "player/system/canvas/sheet.h"

#include "common/container.h"

#include <string.h>
#include <zlib.h>

#define TAG_SIZE TAG('S', 'I', 'Z', 'E')
#define TAG_PIXELS TAG('P', 'I', 'X', 'Z')

static const ContainerFormat canvas_format = {TAG('C', 'N', 'V', 'S'), 1, 1, "painting"};

typedef struct {
    uint32_t width, height;
} SavedSize;

/* The colours and then the alpha, as an Image holds them, each row less the one above it. */
static size_t planes_size(const Image *image) {
    return (size_t)image->stride * (size_t)image->height * (sizeof(Colour) + 1);
}

static void difference_of_rows(uint8_t *restrict out, const uint8_t *restrict plane,
                               size_t row_size, int rows) {
    memcpy(out, plane, row_size);
    for (size_t at = row_size; at < row_size * (size_t)rows; at += IMAGE_ROW_UNIT)
        for (size_t i = 0; i < IMAGE_ROW_UNIT; i++)
            out[at + i] = plane[at + i] ^ plane[at + i - row_size];
}

bool canvas_save(const Canvas *canvas, Buffer *out, Error *error) {
    const Image *image = &canvas->image;
    size_t size = planes_size(image), stride = (size_t)image->stride;
    uLongf packed_size = compressBound((uLong)size);
    uint8_t *planes = malloc(size + packed_size);
    if (!planes)
        return error_no_memory(error);
    difference_of_rows(planes, (const uint8_t *)image->colour, stride * sizeof(Colour),
                       image->height);
    difference_of_rows(planes + size / 3 * 2, image->alpha, stride, image->height);
    bool ok = compress2(planes + size, &packed_size, planes, (uLong)size, Z_BEST_SPEED) == Z_OK ||
              error_no_memory(error);
    SavedSize saved = {(uint32_t)image->width, (uint32_t)image->height};
    const ContainerPart parts[] = {{TAG_SIZE, {(const uint8_t *)&saved, sizeof saved}},
                                   {TAG_PIXELS, {planes + size, packed_size}}};
    ok = ok && container_build(out, &canvas_format, parts, COUNT_OF(parts), error);
    free(planes);
    return ok;
}

/* `planes` is an Image only for its room and its stride. */
static void take_planes(Canvas *canvas, const Image *planes) {
    Image *image = &canvas->image;
    const uint8_t *alpha = (const uint8_t *)(planes->colour + planes->stride * planes->height);
    canvas_clear(canvas);
    for (int y = 0; y < int_min(planes->height, image->height); y++)
        for (int x = 0; x < int_min(planes->width, image->width); x++) {
            int to = y * image->stride + x, from = y * planes->stride + x;
            image->colour[to] =
                (planes->colour[from] ^ (y ? image->colour[to - image->stride] : 0)) & 0x7FFF;
            image->alpha[to] =
                (alpha[from] ^ (y ? image->alpha[to - image->stride] : 0)) & ALPHA_OPAQUE;
        }
}

static bool load_aligned(Canvas *canvas, Bytes saved, Error *error) {
    Container container;
    const SavedSize *size;
    const void *packed;
    size_t packed_size;
    if (!container_open(&container, saved, &canvas_format, error) ||
        !(size = container_record(&container, TAG_SIZE, sizeof *size, error)) ||
        !container_array(&container, TAG_PIXELS, 1, &packed, &packed_size, error))
        return false;
    if (size->width > CANVAS_MAX_SIDE || size->height > CANVAS_MAX_SIDE)
        return error_set(error, "the painting is damaged: it is too large");
    Image planes;
    if (!image_create(&planes, (int)size->width, (int)size->height, true, error))
        return false;
    uLongf length = (uLongf)planes_size(&planes);
    int status = uncompress((uint8_t *)planes.colour, &length, packed, (uLong)packed_size);
    bool whole = status == Z_OK && length == planes_size(&planes);
    if (whole)
        take_planes(canvas, &planes);
    image_free(&planes);
    if (status == Z_MEM_ERROR)
        return error_no_memory(error);
    return whole || error_set(error, "the painting is damaged: its pixels do not unpack");
}

bool canvas_load(Canvas *canvas, Bytes saved, Error *error) {
    Buffer copy = {0};
    buffer_append(&copy, saved.data, saved.size);
    bool ok = buffer_check(&copy, error) && load_aligned(canvas, buffer_bytes(&copy), error);
    buffer_free(&copy);
    return ok;
}
