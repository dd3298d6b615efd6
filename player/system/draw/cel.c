#include "player/system/draw/cel.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Addresses are used again once they are freed, so only a count can tell cels apart. */
static uint64_t new_identity(void) {
    static atomic_uint_fast64_t count;
    return atomic_fetch_add_explicit(&count, 1, memory_order_relaxed) + 1;
}

/* Sorting writes each block to both ends before it knows which keeps it: hence the spare one. */
static size_t block_capacity(const Image *image) {
    return (size_t)(image->stride / BLOCK_WIDTH) * (size_t)image->height + 1;
}

static int tiles_across(int pixels) {
    return pixels / CEL_TILE + 1;
}

static size_t tile_count(const Image *image) {
    return (size_t)tiles_across(image->width) * (size_t)tiles_across(image->height);
}

Cel *cel_create(int width, int height, bool with_alpha, Error *error) {
    if (width < 0 || height < 0 || width > CEL_MAX_SIDE || height > CEL_MAX_SIDE) {
        error_format(error, "a picture cannot be %d by %d pixels: the limit is %d each way", width,
                     height, CEL_MAX_SIDE);
        return NULL;
    }
    Cel *cel = calloc(1, sizeof *cel);
    bool made = cel && image_create(&cel->storage, width, height + 1, with_alpha, error);
    if (made) {
        int stride = cel->storage.stride;
        cel->image = (Image){width, height, stride, cel->storage.colour + stride,
                             with_alpha ? cel->storage.alpha + stride : NULL};
        cel->identity = new_identity();
    }
    if (made && with_alpha) {
        cel->blocks = malloc(block_capacity(&cel->image) * sizeof(Block));
        cel->rows = calloc((size_t)height + 1, sizeof(BlockRow));
        made = cel->blocks && cel->rows;
    }
    if (made)
        return cel;
    cel_free(cel);
    (void)error_no_memory(error);
    return NULL;
}

void cel_free(Cel *cel) {
    if (!cel)
        return;
    image_free(&cel->storage);
    free(cel->blocks);
    free(cel->rows);
    free(cel->tile_identities);
    free(cel);
}

Image *cel_image(Cel *cel) {
    return &cel->image;
}

size_t cel_memory(const Cel *cel) {
    const Image *image = &cel->storage;
    size_t size = sizeof *cel + image_memory(image->width, image->height, image->alpha != NULL);
    if (cel->blocks)
        size += block_capacity(&cel->image) * sizeof(Block) + image->height * sizeof(BlockRow);
    return size + (cel->tile_identities ? tile_count(&cel->image) * sizeof(uint64_t) : 0);
}

static void sort_blocks(Cel *cel) {
    const uint64_t all_opaque = 0x0101010101010101u * ALPHA_OPAQUE;
    const Image image = cel->image;
    if (!image.alpha)
        return;
    Block *blocks = cel->blocks;
    const uint8_t *alpha = image.alpha;
    size_t solid = 0, mixed = block_capacity(&image);
    for (int y = 0; y < image.height; y++) {
        cel->rows[y] = (BlockRow){(uint32_t)solid, (uint32_t)mixed};
        for (int x = 0; x < image.stride; x += BLOCK_WIDTH, alpha += BLOCK_WIDTH) {
            uint64_t halves[2];
            memcpy(halves, alpha, sizeof halves);
            bool is_solid = (halves[0] & halves[1]) == all_opaque;
            bool shows = (halves[0] | halves[1]) != 0;
            blocks[solid] = blocks[mixed - 1] = (Block){(uint16_t)x, (uint16_t)y};
            solid += is_solid;
            mixed -= shows - is_solid;
        }
    }
    cel->rows[image.height] = (BlockRow){(uint32_t)solid, (uint32_t)mixed};
}

bool cel_commit(Cel *cel, Error *error) {
    (void)error;
    sort_blocks(cel);
    cel->identity = new_identity();
    return true;
}

bool cel_commit_area(Cel *cel, Rect area, Error *error) {
    area = rect_intersection(area, (Rect){0, 0, cel->image.width, cel->image.height});
    if (rect_is_empty(area))
        return true;
    if (!cel->tile_identities)
        cel->tile_identities = calloc(tile_count(&cel->image), sizeof(uint64_t));
    if (!cel->tile_identities)
        return error_no_memory(error);
    sort_blocks(cel);
    uint64_t identity = new_identity();
    for (int y = area.y / CEL_TILE; y * CEL_TILE < area.y + area.height; y++)
        for (int x = area.x / CEL_TILE; x * CEL_TILE < area.x + area.width; x++)
            cel->tile_identities[y * tiles_across(cel->image.width) + x] = identity;
    return true;
}

uint64_t cel_area_identity(const Cel *cel, Rect area) {
    uint64_t newest = cel->identity;
    if (!cel->tile_identities)
        return newest;
    for (int y = area.y / CEL_TILE; y * CEL_TILE < area.y + area.height; y++)
        for (int x = area.x / CEL_TILE; x * CEL_TILE < area.x + area.width; x++) {
            uint64_t tile = cel->tile_identities[y * tiles_across(cel->image.width) + x];
            newest = tile > newest ? tile : newest;
        }
    return newest;
}
