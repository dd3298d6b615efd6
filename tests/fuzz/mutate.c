#include "tests/fuzz/fuzz.h"

#include "common/background_format.h"
#include "common/pak_format.h"
#include "common/random.h"
#include "common/sprite_format.h"

#include <string.h>
#include <zstd.h>

enum { MOST_SECTIONS = 64, MOST_GROWTH = 64, LARGEST_PICTURE = 1 << 20 };

typedef struct {
    ContainerFormat format;
    ContainerPart parts[MOST_SECTIONS];
    uint32_t count;
} Parts;

typedef struct {
    Random random;
    Arena arena;
} Mutation;

static size_t below(Mutation *mutation, size_t limit) {
    return random_next(&mutation->random) % limit;
}

static bool take_apart(Parts *parts, Bytes file) {
    ContainerHeader header;
    Container container;
    if (file.size < sizeof header)
        return false;
    memcpy(&header, file.data, sizeof header);
    parts->format = (ContainerFormat){.kind = header.kind, .version = header.version, .noun = ""};
    if (!container_open(&container, file, &parts->format, &(Error){0}))
        return false;
    parts->count = container.section_count;
    for (uint32_t i = 0; i < parts->count && i < MOST_SECTIONS; i++)
        parts->parts[i] =
            (ContainerPart){container.sections[i].tag, container_section(&container, i)};
    return parts->count > 0 && parts->count <= MOST_SECTIONS;
}

static Bytes *find_part(Parts *parts, uint32_t tag) {
    for (uint32_t i = 0; i < parts->count; i++)
        if (parts->parts[i].tag == tag)
            return &parts->parts[i].contents;
    return NULL;
}

static uint8_t *copy_with_room(Mutation *mutation, Bytes bytes, size_t room) {
    uint8_t *copy = arena_alloc(&mutation->arena, bytes.size + room, 1);
    require(copy);
    return memcpy(copy, bytes.data, bytes.size);
}

/* Most tables are of words that name something nearby, or of numbers with awkward edges. */
static void change_word(Mutation *mutation, uint8_t *data, size_t size) {
    static const double edges[] = {0, -1, 0.5, 1e-300, 4096, 1e5, 0x1p31, -0x1p31, 1e19, 1e308};
    uint32_t word, other;
    size_t at = below(mutation, size / 4) * 4;
    memcpy(&word, data + at, 4);
    memcpy(&other, data + below(mutation, size / 4) * 4, 4);
    const uint32_t choices[] = {word + 1, word - 1, other, (uint32_t)below(mutation, 8),
                                (uint32_t)below(mutation, 256)};
    if (below(mutation, 4))
        memcpy(data + at, &choices[below(mutation, COUNT_OF(choices))], 4);
    else
        memcpy(data + below(mutation, size / 8) * 8, &edges[below(mutation, COUNT_OF(edges))], 8);
}

/* Mostly keeps the size, since a table with a broken row is refused at once. */
static Bytes change_bytes(Mutation *mutation, Bytes bytes) {
    uint8_t *data = copy_with_room(mutation, bytes, MOST_GROWTH);
    size_t way = below(mutation, 8);
    if (way == 0 || bytes.size < 8)
        return (Bytes){data, LLVMFuzzerMutate(data, bytes.size, bytes.size + MOST_GROWTH)};
    if (way < 4)
        change_word(mutation, data, bytes.size);
    else
        LLVMFuzzerMutate(data, bytes.size, bytes.size);
    return (Bytes){data, bytes.size};
}

static bool change_packed(Mutation *mutation, Bytes *packed) {
    unsigned long long size = ZSTD_getFrameContentSize(packed->data, packed->size);
    uint8_t *plain = size <= LARGEST_PICTURE ? arena_alloc(&mutation->arena, size, 1) : NULL;
    if (!plain || ZSTD_decompress(plain, size, packed->data, packed->size) != size)
        return false;
    Bytes changed = change_bytes(mutation, (Bytes){plain, size});
    size_t room = ZSTD_compressBound(changed.size);
    uint8_t *out = arena_alloc(&mutation->arena, room, 1);
    *packed = (Bytes){out, ZSTD_compress(out, room, changed.data, changed.size, 1)};
    return true;
}

/* Changes a picture or a strip behind zstd. Each row of its table starts with where it ends. */
static bool change_picture(Mutation *mutation, Parts *parts) {
    Bytes *pixels = find_part(parts, TAG_SPRITE_PIXELS);
    Bytes *pictures = find_part(parts, TAG_SPRITE_PICTURES);
    Bytes *table = pictures ? pictures : find_part(parts, TAG_BACKGROUND_STRIPS);
    size_t step = pictures ? sizeof(SpritePictureRecord) / 4 : 1;
    if (!pixels || !table || table->size < step * 4)
        return false;
    uint32_t *ends = (uint32_t *)copy_with_room(mutation, *table, 0);
    size_t at = below(mutation, table->size / 4 / step) * step;
    uint32_t start = at ? ends[at - step] : 0, end = ends[at];
    if (start > end || end > pixels->size)
        return false;
    Bytes packed = {pixels->data + start, end - start};
    if (!change_packed(mutation, &packed))
        return false;
    uint8_t *data = copy_with_room(mutation, *pixels, packed.size);
    memcpy(data + start, packed.data, packed.size);
    memcpy(data + start + packed.size, pixels->data + end, pixels->size - end);
    for (; at < table->size / 4; at += step)
        ends[at] += (uint32_t)packed.size - (end - start);
    *pixels = (Bytes){data, pixels->size + packed.size - (end - start)};
    table->data = (const uint8_t *)ends;
    return true;
}

static Bytes change_file(Mutation *mutation, Bytes file) {
    Parts parts;
    if (!take_apart(&parts, file))
        return change_bytes(mutation, file);
    /* Half of the effort goes to a program's code, a picture's pixels or a title's index. */
    bool favours = below(mutation, 2);
    Bytes *part = !favours ? NULL : find_part(&parts, TAG('C', 'O', 'D', 'E'));
    part = part || !favours ? part : find_part(&parts, TAG_PAK_INDEX);
    part = part ? part : &parts.parts[below(mutation, parts.count)].contents;
    if (!favours || !change_picture(mutation, &parts))
        *part = change_file(mutation, *part);
    Buffer out = {0};
    require(container_build(&out, &parts.format, parts.parts, parts.count, &(Error){0}));
    Bytes changed = {copy_with_room(mutation, buffer_bytes(&out), 0), out.size};
    buffer_free(&out);
    return changed;
}

size_t mutate_container(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Mutation mutation = {.random = {seed}};
    if (below(&mutation, 32) == 0)
        return LLVMFuzzerMutate(data, size, room);
    Bytes changed = change_file(&mutation, (Bytes){data, size});
    if (changed.size <= room)
        memcpy(data, changed.data, size = changed.size);
    arena_free(&mutation.arena);
    return size;
}
