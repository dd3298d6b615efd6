#include "tools/media/media_outline.h"

#include <string.h>

typedef struct {
    FILE *file;
    uint64_t size;
    uint64_t window_start; /* chunks may be tiny, so they are read through a window */
    size_t window_size;
    uint8_t window[4096];
} Source;

/* Bytes past the end read as zero. */
static uint8_t byte_at(Source *source, uint64_t offset) {
    if (offset - source->window_start >= source->window_size) {
        if (offset >= source->size || ferror(source->file) ||
            fseeko(source->file, (off_t)offset, SEEK_SET) != 0)
            return 0;
        source->window_start = offset;
        source->window_size = fread(source->window, 1, sizeof source->window, source->file);
    }
    return source->window_size ? source->window[offset - source->window_start] : 0;
}

static uint64_t big_endian(Source *source, uint64_t offset, int count) {
    uint64_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | byte_at(source, offset + i);
    return value;
}

static uint64_t little_endian(Source *source, uint64_t offset, int count) {
    return __builtin_bswap64(big_endian(source, offset, count)) >> (64 - 8 * count);
}

static bool has_text(Source *source, uint64_t offset, const char *text) {
    while (*text && byte_at(source, offset++) == (uint8_t)*text)
        text++;
    return !*text;
}

/* A size from here up means that the file was written to a pipe. */
#define SIZE_UNKNOWN 0x7F000000u

/* Writers of WAV often get the outer length wrong, so go by the chunk of samples. */
static void outline_wave(Source *source, MediaOutline *outline) {
    for (uint64_t at = 12; at + 8 <= source->size;) {
        uint64_t size = little_endian(source, at + 4, 4);
        if (has_text(source, at, "data")) {
            outline->length = size < SIZE_UNKNOWN ? at + 8 + size : 0;
            return;
        }
        at += 8 + size + (size & 1);
    }
    outline->length = 8 + little_endian(source, 4, 4);
}

/* An AVI of over a gigabyte goes on in further RIFF chunks. */
static void outline_riff(Source *source, MediaOutline *outline) {
    for (uint64_t at = 0; has_text(source, at, "RIFF");
         at = outline->length + (outline->length & 1)) {
        uint64_t size = little_endian(source, at + 4, 4);
        if (size >= SIZE_UNKNOWN)
            return;
        outline->length = at + 8 + size;
    }
}

static void outline_webp(Source *source, MediaOutline *outline) {
    enum { ANIMATED = 2 };
    outline_riff(source, outline);
    outline->is_animated_webp = has_text(source, 12, "VP8X") && byte_at(source, 20) & ANIMATED;
}

/* FFmpeg ignores the tag that says whether the colours have been multiplied by the alpha. */
static void outline_tiff(Source *source, MediaOutline *outline) {
    enum { ENTRY_SIZE = 12, EXTRA_SAMPLES = 338, ASSOCIATED_ALPHA = 1 };
    uint64_t (*number)(Source *, uint64_t, int) =
        has_text(source, 0, "II") ? little_endian : big_endian;
    uint64_t start = number(source, 4, 4) + 2,
             end = start + number(source, start - 2, 2) * ENTRY_SIZE;
    for (uint64_t at = start; at < end; at += ENTRY_SIZE)
        if (number(source, at, 2) == EXTRA_SAMPLES)
            outline->is_premultiplied = number(source, at + 8, 2) == ASSOCIATED_ALPHA;
}

static void outline_aiff(Source *source, MediaOutline *outline) {
    uint64_t size = big_endian(source, 4, 4);
    outline->length = size < SIZE_UNKNOWN ? 8 + size : 0;
}

/* Pages, of which the last says that it is the last. */
static void outline_ogg(Source *source, MediaOutline *outline) {
    enum { HEADER_SIZE = 27, LAST_PAGE = 4 };
    bool ended = false;
    for (uint64_t at = 0; has_text(source, at, "OggS"); at = outline->length) {
        ended = byte_at(source, at + 5) & LAST_PAGE;
        unsigned segments = byte_at(source, at + HEADER_SIZE - 1);
        outline->length = at + HEADER_SIZE + segments;
        for (unsigned i = 0; i < segments; i++)
            outline->length += byte_at(source, at + HEADER_SIZE + i);
    }
    outline->length += ended ? 0 : HEADER_SIZE;
}

static void outline_midi(Source *source, MediaOutline *outline) {
    uint64_t at = 8 + big_endian(source, 4, 4);
    for (uint64_t tracks = big_endian(source, 10, 2); tracks && at <= source->size;) {
        tracks -= has_text(source, at, "MTrk");
        at += 8 + big_endian(source, at + 4, 4);
    }
    outline->length = at;
}

/* A program stream promises no total, but each of its packets has a length. */
static void outline_mpeg(Source *source, MediaOutline *outline) {
    enum { END = 0x1B9, PACK = 0x1BA, LAST_PACKET = 0x1FF };
    for (uint64_t code, at = 0; (code = big_endian(source, at, 4)) > END && code <= LAST_PACKET;
         outline->length = at) {
        bool is_mpeg_2 = byte_at(source, at + 4) >> 6 == 1;
        if (code == PACK)
            at += is_mpeg_2 ? 14 + (byte_at(source, at + 13) & 7) : 12;
        else
            at += 6 + big_endian(source, at + 4, 2);
    }
}

static void outline_movie(Source *source, MediaOutline *outline) {
    while (outline->length + 8 <= source->size) {
        uint64_t size = big_endian(source, outline->length, 4);
        if (size == 1)
            size = big_endian(source, outline->length + 8, 8) & INT64_MAX;
        if (size < 8)
            return;
        outline->length += size;
    }
}

/* A header and a segment, each a 4-byte name and a length whose leading zeros give its width. */
static void outline_matroska(Source *source, MediaOutline *outline) {
    for (int element = 0; element < 2; element++) {
        int width = __builtin_clz(byte_at(source, outline->length + 4) | 1u) - 23;
        uint64_t unknown = ((uint64_t)1 << 7 * width) - 1;
        uint64_t size = big_endian(source, outline->length + 4, width) & unknown;
        outline->length += 4 + (uint64_t)width + (size == unknown ? 0 : size);
    }
}

static void outline_png(Source *source, MediaOutline *outline) {
    uint64_t at = 8;
    bool is_two_tone = byte_at(source, 24) == 1 && byte_at(source, 25) == 0;
    while (at < source->size && !has_text(source, at + 4, "IEND")) {
        if (is_two_tone && has_text(source, at + 4, "tRNS"))
            outline->clear_shade = byte_at(source, at + 9) & 1 ? WHITE_IS_CLEAR : BLACK_IS_CLEAR;
        at += 12 + big_endian(source, at, 4);
    }
    outline->length = at + 12;
    outline->width = (int64_t)big_endian(source, 16, 4);
    outline->height = (int64_t)big_endian(source, 20, 4);
}

static void outline_jpeg(Source *source, MediaOutline *outline) {
    enum { BASELINE = 0xC0, PROGRESSIVE = 0xC2, SCAN = 0xDA };
    uint64_t at = 2;
    for (int marker = 0; marker != SCAN && byte_at(source, at) == 0xFF;) {
        marker = byte_at(source, at + 1);
        if (marker >= BASELINE && marker <= PROGRESSIVE) {
            outline->height = (int64_t)big_endian(source, at + 5, 2);
            outline->width = (int64_t)big_endian(source, at + 7, 2);
        }
        at += marker == 0xFF ? 1 : 2 + big_endian(source, at + 2, 2);
    }
    while (at < source->size && !has_text(source, at, "\xFF\xD9"))
        at++;
    outline->length = at + 2;
}

static uint64_t gif_palette_size(Source *source, uint64_t flags_offset) {
    unsigned flags = byte_at(source, flags_offset);
    return flags & 0x80 ? 6u << (flags & 7) : 0;
}

static void outline_gif(Source *source, MediaOutline *outline) {
    uint64_t at = 13 + gif_palette_size(source, 10);
    while (has_text(source, at, "!") || has_text(source, at, ",")) {
        at += has_text(source, at, "!") ? 2 : 11 + gif_palette_size(source, at + 9);
        for (uint64_t size = 1; size; at += 1 + size)
            size = byte_at(source, at);
    }
    outline->length = at + 1;
    outline->width = (int64_t)little_endian(source, 6, 2);
    outline->height = (int64_t)little_endian(source, 8, 2);
}

static void outline_flic(Source *source, MediaOutline *outline) {
    enum { HEADER_SIZE = 128, CHUNK_HEADER_SIZE = 6, PREFIX_CHUNK = 0xF100 };
    outline->frames = (int)little_endian(source, 6, 2);
    outline->width = (int64_t)little_endian(source, 8, 2);
    outline->height = (int64_t)little_endian(source, 10, 2);
    uint64_t at = HEADER_SIZE;
    for (int left = outline->frames; left && at <= source->size + 1;) {
        uint64_t size = little_endian(source, at, 4);
        left -= little_endian(source, at + 4, 2) != PREFIX_CHUNK;
        at += size > CHUNK_HEADER_SIZE ? size : CHUNK_HEADER_SIZE;
    }
    outline->lacks_padding = at == source->size + 1 && at % 2 == 0;
    outline->length = at - outline->lacks_padding;
}

static void outline_bitmap(Source *source, MediaOutline *outline) {
    outline->length = little_endian(source, 2, 4);
}

/* A TGA has no signature, but few headers make sense. */
static void outline_tga(Source *source, MediaOutline *outline) {
    enum { HEADER_SIZE = 18, PALETTE = 1, COLOUR = 2, GREY = 3, PACKED = 8, RUN = 0x80 };
    unsigned has_palette = byte_at(source, 1), type = byte_at(source, 2) & ~PACKED;
    unsigned depth = byte_at(source, 16), pixel_size = (depth + 7) / 8;
    outline->is_tga = has_palette <= 1 && type >= (has_palette ? PALETTE : COLOUR) &&
                      type <= GREY && (depth == 15 || (depth && depth <= 32 && depth % 8 == 0));
    if (!outline->is_tga)
        return;
    if (depth == 16 && type == GREY)
        outline->tga_pixels = TGA_GREY_WITH_ALPHA;
    else if (depth == 16 && (byte_at(source, 17) & 15) == 1)
        outline->tga_pixels = TGA_ONE_BIT_ALPHA;
    outline->width = (int64_t)little_endian(source, 12, 2);
    outline->height = (int64_t)little_endian(source, 14, 2);

    uint64_t at = HEADER_SIZE + byte_at(source, 0) +
                  has_palette * little_endian(source, 5, 2) * ((byte_at(source, 7) + 7) / 8);
    int64_t pixels = outline->width * outline->height;
    if (!(byte_at(source, 2) & PACKED))
        at += (uint64_t)pixels * pixel_size;
    else
        while (pixels > 0 && at <= source->size) {
            unsigned packet = byte_at(source, at), count = packet % RUN + 1;
            at += 1 + (packet & RUN ? 1 : count) * pixel_size;
            pixels -= count;
        }
    outline->length = at;
}

/* The first that fits is used. */
static const struct {
    int offset;
    const char *signature;
    void (*outline)(Source *source, MediaOutline *outline);
} kinds[] = {
    {0, "II*", outline_tiff},      {8, "WEBP", outline_webp},
    {8, "WAVE", outline_wave},     {0, "RIFF", outline_riff},
    {4, "ftyp", outline_movie},    {4, "moov", outline_movie},
    {4, "mdat", outline_movie},    {0, "\x1A\x45\xDF\xA3", outline_matroska},
    {0, "\x89PNG", outline_png},   {0, "\xFF\xD8\xFF", outline_jpeg},
    {0, "GIF8", outline_gif},      {4, "\x11\xAF", outline_flic},
    {4, "\x12\xAF", outline_flic}, {0, "BM", outline_bitmap},
    {8, "AIF", outline_aiff},      {0, "OggS", outline_ogg},
    {0, "MThd", outline_midi},     {2, "\x01\xBA", outline_mpeg},
    {0, "MM", outline_tiff},       {0, "", outline_tga},
};

MediaOutline media_outline(FILE *file, uint64_t size) {
    Source source = {.file = file, .size = size};
    size_t kind = 0;
    while (!has_text(&source, (uint64_t)kinds[kind].offset, kinds[kind].signature))
        kind++;
    MediaOutline outline = {0};
    kinds[kind].outline(&source, &outline);
    fseeko(file, 0, SEEK_SET);
    return outline;
}
