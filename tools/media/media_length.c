#include "tools/media/media_length.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    FILE *file;
    uint64_t size;
} Source;

/* Bytes past the end read as zero. */
static uint64_t big_endian(Source source, uint64_t offset, int count) {
    uint8_t bytes[8] = {0};
    if (offset < source.size && fseeko(source.file, (off_t)offset, SEEK_SET) == 0)
        count = fread(bytes, 1, (size_t)count, source.file) ? count : 0;
    uint64_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

static uint64_t little_endian(Source source, uint64_t offset, int count) {
    return __builtin_bswap64(big_endian(source, offset, count)) >> (64 - 8 * count);
}

static bool has_text(Source source, uint64_t offset, const char *text) {
    uint64_t value = 0;
    for (const char *letter = text; *letter; letter++)
        value = value << 8 | (uint8_t)*letter;
    return big_endian(source, offset, (int)strlen(text)) == value;
}

/* Each of these gives the least length that the file can have. */

/* Writers get the outer length wrong, so go by the chunk of contents. An AVI of over a gigabyte
 * goes on in further RIFF chunks. */
static uint64_t riff_length(Source source) {
    const uint64_t unknown = 0x7FFF0000; /* and up: the file was written to a pipe */
    uint64_t at = 12, needed = 0;
    while (at + 8 <= source.size) {
        uint64_t size = little_endian(source, at + 4, 4);
        bool contents = has_text(source, at, "data") || has_text(source, at, "RIFF") ||
                        has_text(source, at, "VP8") ||
                        (has_text(source, at, "LIST") && has_text(source, at + 8, "movi"));
        if (contents && size >= unknown)
            return 0;
        if (contents)
            needed = at + 8 + size;
        at += 8 + size + (size & 1);
    }
    return needed ? needed : little_endian(source, 4, 4) + 8;
}

static uint64_t movie_length(Source source) {
    uint64_t at = 0;
    while (at + 8 <= source.size) {
        uint64_t size = big_endian(source, at, 4);
        if (size == 1)
            size = big_endian(source, at + 8, 8) & INT64_MAX;
        if (size < 8)
            break;
        at += size;
    }
    return at;
}

/* A header and a segment, each a 4-byte name and a length whose leading zeros give its width. */
static uint64_t matroska_length(Source source) {
    uint64_t at = 0;
    for (int element = 0; element < 2; element++) {
        int width = __builtin_clz((unsigned)big_endian(source, at + 4, 1) | 1) - 23;
        uint64_t unknown = ((uint64_t)1 << 7 * width) - 1;
        uint64_t size = big_endian(source, at + 4, width) & unknown;
        at += 4 + (uint64_t)width + (size == unknown ? 0 : size);
    }
    return at;
}

static uint64_t png_length(Source source) {
    uint64_t at = 8;
    while (at < source.size && !has_text(source, at + 4, "IEND"))
        at += 12 + big_endian(source, at, 4);
    return at + 12;
}

static uint64_t gif_palette_size(Source source, uint64_t flags_offset) {
    uint64_t flags = big_endian(source, flags_offset, 1);
    return flags & 0x80 ? 6u << (flags & 7) : 0;
}

static uint64_t gif_length(Source source) {
    uint64_t at = 13 + gif_palette_size(source, 10);
    for (;;) {
        if (has_text(source, at, "!"))
            at += 2;
        else if (has_text(source, at, ","))
            at += 11 + gif_palette_size(source, at + 9);
        else
            return at + 1;
        for (uint64_t size = 1; size; at += 1 + size)
            size = big_endian(source, at, 1);
    }
}

static uint64_t flic_length(Source source) {
    uint64_t at = 128;
    for (uint64_t frames = little_endian(source, 6, 2); frames && at <= source.size;) {
        const uint64_t prefix = 0xF100, size = little_endian(source, at, 4);
        frames -= little_endian(source, at + 4, 2) != prefix;
        at += size > 6 ? size : 6;
    }
    return at;
}

static uint64_t bitmap_length(Source source) {
    return little_endian(source, 2, 4);
}

static const struct {
    int offset;
    const char *signature;
    uint64_t (*length)(Source source);
} kinds[] = {
    {0, "RIFF", riff_length},     {4, "ftyp", movie_length},
    {4, "moov", movie_length},    {0, "\x1A\x45\xDF\xA3", matroska_length},
    {0, "\x89PNG", png_length},   {0, "GIF8", gif_length},
    {4, "\x11\xAF", flic_length}, {4, "\x12\xAF", flic_length},
    {0, "BM", bitmap_length},
};

bool media_check_length(FILE *file, uint64_t size, Error *error) {
    Source source = {file, size};
    uint64_t needed = 0;
    for (size_t i = 0; !needed && i < COUNT_OF(kinds); i++)
        if (has_text(source, (uint64_t)kinds[i].offset, kinds[i].signature))
            needed = kinds[i].length(source);
    rewind(file);
    if (size == 0)
        return error_set(error, "the file is empty");
    return needed <= size || error_set(error, "the file is cut off after %" PRIu64 " bytes", size);
}
