#include "player/system/draw/cel.h"

#include "player/system/draw/path.h"

#include <stdatomic.h>

/* Addresses are used again once they are freed, so only a count can tell cels apart. */
static uint64_t new_identity(void) {
    static atomic_uint_fast64_t count;
    return atomic_fetch_add_explicit(&count, 1, memory_order_relaxed) + 1;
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
    if (!cel || !image_create(&cel->storage, width, height + 1, with_alpha, error)) {
        free(cel);
        error_no_memory(error);
        return NULL;
    }
    int stride = cel->storage.stride;
    cel->image = (Image){width, height, stride, cel->storage.colour + stride,
                         with_alpha ? cel->storage.alpha + stride : NULL};
    cel->identity = new_identity();
    return cel;
}

void cel_free(Cel *cel) {
    if (!cel)
        return;
    image_free(&cel->storage);
    ARRAY_FREE(&cel->runs);
    ARRAY_FREE(&cel->blocks);
    ARRAY_FREE(&cel->rows);
    free(cel->tile_identities);
    free(cel);
}

Image *cel_image(Cel *cel) {
    return &cel->image;
}

Rect cel_bounds(const Cel *cel) {
    return (Rect){0, 0, cel->image.width, cel->image.height};
}

size_t cel_memory(const Cel *cel) {
    const Image *image = &cel->storage;
    return sizeof *cel + image_memory(image->width, image->height, image->alpha != NULL) +
           cel->runs.capacity * sizeof(SolidRun) + cel->blocks.capacity * sizeof(Block) +
           cel->rows.capacity * sizeof(CelRow) +
           (cel->tile_identities ? tile_count(&cel->image) * sizeof(uint64_t) : 0);
}

static Block lowest_block(uint64_t bits, Block first) {
    unsigned skip = (unsigned)__builtin_ctzll(bits) * BLOCK_WIDTH;
    return (Block){first.index + skip, (uint16_t)(first.x + skip), first.y};
}

static void list_blocks(Cel *cel, BlockKinds kinds, Block first) {
    /* A solid block on its own is blended: so short a run would cost more. */
    kinds.solid &= kinds.solid << 1 | kinds.solid >> 1;
    uint64_t starts = kinds.solid & ~(kinds.solid << 1), lasts = kinds.solid & ~(kinds.solid >> 1);
    for (; starts; starts &= starts - 1, lasts &= lasts - 1)
        cel->runs.items[cel->runs.count++] = (SolidRun){
            lowest_block(starts, first),
            (uint32_t)(__builtin_ctzll(lasts) - __builtin_ctzll(starts) + 1) * BLOCK_WIDTH};
    for (uint64_t mixed = kinds.showing ^ kinds.solid; mixed; mixed &= mixed - 1)
        cel->blocks.items[cel->blocks.count++] = lowest_block(mixed, first);
}

static bool make_room_for_row(Cel *cel, size_t blocks) {
    size_t runs_wanted = cel->runs.count + blocks, blocks_wanted = cel->blocks.count + blocks;
    return (runs_wanted <= cel->runs.capacity || ARRAY_RESERVE(&cel->runs, runs_wanted)) &&
           (blocks_wanted <= cel->blocks.capacity || ARRAY_RESERVE(&cel->blocks, blocks_wanted));
}

static bool sort_blocks(Cel *cel, Error *error) {
    const Image image = cel->image;
    if (!image.alpha || image.width <= CEL_NARROW)
        return true;
    const DrawPath *path = draw_path_fastest();
    const int across = image.stride / BLOCK_WIDTH;
    cel->sorted = false;
    cel->runs.count = cel->blocks.count = 0;
    if (!ARRAY_RESERVE(&cel->rows, (size_t)image.height + 1))
        return error_no_memory(error);
    cel->rows.items[0] = (CelRow){0};
    for (int y = 0; y < image.height; y++) {
        if (!make_room_for_row(cel, (size_t)across))
            return error_no_memory(error);
        for (int done = 0; done < across; done += 64) {
            int x = done * BLOCK_WIDTH;
            Block first = {(uint32_t)(y * image.stride + x), (uint16_t)x, (uint16_t)y};
            list_blocks(cel, path->kinds_of(image.alpha + first.index, int_min(64, across - done)),
                        first);
        }
        cel->rows.items[y + 1] = (CelRow){(uint32_t)cel->runs.count, (uint32_t)cel->blocks.count};
    }
    cel->sorted = true;
    return true;
}

bool cel_commit(Cel *cel, Error *error) {
    cel->identity = new_identity();
    return sort_blocks(cel, error);
}

bool cel_commit_area(Cel *cel, Rect area, Error *error) {
    area = rect_intersection(area, cel_bounds(cel));
    if (rect_is_empty(area))
        return true;
    if (!cel->tile_identities)
        cel->tile_identities = calloc(tile_count(&cel->image), sizeof(uint64_t));
    if (!cel->tile_identities)
        return error_no_memory(error);
    uint64_t identity = new_identity();
    for (int y = area.y / CEL_TILE; y * CEL_TILE < area.y + area.height; y++)
        for (int x = area.x / CEL_TILE; x * CEL_TILE < area.x + area.width; x++)
            cel->tile_identities[y * tiles_across(cel->image.width) + x] = identity;
    return sort_blocks(cel, error);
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
