#include "common/sprite.h"

#include "common/pixel_decoder.h"
#include "common/sprite_format.h"
#include "common/string_pool.h"

static bool header_is_sound(const SpriteHeader *header) {
    return header->fps >= SPRITE_MIN_FPS && header->fps <= SPRITE_MAX_FPS &&
           header->width <= SPRITE_MAX_SIDE && header->height <= SPRITE_MAX_SIDE &&
           header->bounds_width > 0 && header->bounds_x + header->bounds_width <= header->width &&
           header->bounds_height > 0 &&
           header->bounds_y + header->bounds_height <= header->height &&
           header->frame_count <= SPRITE_MAX_FRAMES && header->loop_first <= header->loop_last &&
           header->loop_last < header->frame_count;
}

static bool open_header(Sprite *sprite, const Container *container, Error *error) {
    const SpriteHeader *header =
        container_record(container, TAG_SPRITE_HEADER, sizeof *header, error);
    if (!header)
        return false;
    *sprite = (Sprite){
        .width = header->width,
        .height = header->height,
        .bounds = {header->bounds_x, header->bounds_y, header->bounds_width, header->bounds_height},
        .frame_count = (int)header->frame_count,
        .fps = header->fps,
        .loop_first = (int)header->loop_first,
        .loop_last = (int)header->loop_last};
    return header_is_sound(header) || error_set(error, "the sprite's header is damaged");
}

static bool open_pictures(Sprite *sprite, const Container *container, Error *error) {
    const void *pixels, *records;
    size_t count;
    if (!container_array(container, TAG_SPRITE_PIXELS, 1, &pixels, &sprite->pixels.size, error) ||
        !container_array(container, TAG_SPRITE_PICTURES, sizeof *sprite->pictures, &records, &count,
                         error))
        return false;
    const SpritePictureRecord *pictures = sprite->pictures = records;
    sprite->pixels.data = pixels;
    sprite->picture_count = (int)count;
    bool ok = count > 0 && pictures[0].first_frame == 0 && pictures[0].since_key == 0 &&
              pictures[count - 1].first_frame < sprite->frame_count &&
              pictures[count - 1].end == sprite->pixels.size;
    for (size_t i = 1; ok && i < count; i++)
        ok = pictures[i].end >= pictures[i - 1].end &&
             pictures[i].first_frame > pictures[i - 1].first_frame &&
             (pictures[i].since_key == 0 || pictures[i].since_key == pictures[i - 1].since_key + 1);
    return ok || error_set(error, "the sprite's table of pictures is damaged");
}

static bool open_markers(Sprite *sprite, const Container *container, Error *error) {
    const void *records;
    size_t count;
    if (!string_pool_open(&sprite->strings, container, error) ||
        !container_array(container, TAG_SPRITE_MARKERS, sizeof *sprite->markers, &records, &count,
                         error))
        return false;
    const SpriteMarkerRecord *markers = sprite->markers = records;
    sprite->marker_count = (int)count;
    for (size_t i = 0; i < count; i++)
        if (!string_pool_at(sprite->strings, markers[i].name) ||
            markers[i].frame >= (uint32_t)sprite->frame_count ||
            (i > 0 && markers[i].frame < markers[i - 1].frame))
            return error_set(error, "the sprite's markers are damaged");
    return true;
}

bool sprite_open(Sprite *sprite, Bytes file, Error *error) {
    Container container;
    return container_open(&container, file, SPRITE_FORMAT, error) &&
           open_header(sprite, &container, error) && open_pictures(sprite, &container, error) &&
           open_markers(sprite, &container, error);
}

int sprite_picture_of_frame(const Sprite *sprite, int frame) {
    int low = 0, high = sprite->picture_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (sprite->pictures[middle].first_frame <= frame)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

int sprite_key_picture(const Sprite *sprite, int picture) {
    return picture - sprite->pictures[picture].since_key;
}

SpriteMarker sprite_marker(const Sprite *sprite, int index) {
    const SpriteMarkerRecord *marker = &sprite->markers[index];
    return (SpriteMarker){string_pool_at(sprite->strings, marker->name), (int)marker->frame};
}

Bytes sprite_picture_bytes(const Sprite *sprite, int picture) {
    uint32_t start = picture ? sprite->pictures[picture - 1].end : 0;
    return (Bytes){sprite->pixels.data + start, sprite->pictures[picture].end - start};
}

struct SpriteDecoder {
    PixelDecoder pixels;
};

SpriteDecoder *sprite_decoder_create(Error *error) {
    SpriteDecoder *decoder = calloc(1, sizeof *decoder);
    if (!decoder)
        error_no_memory(error);
    return decoder;
}

void sprite_decoder_free(SpriteDecoder *decoder) {
    if (decoder)
        pixel_decoder_free(&decoder->pixels);
    free(decoder);
}

bool sprite_decode(SpriteDecoder *decoder, const Sprite *sprite, int picture, const Image *previous,
                   Image *out, Error *error) {
    bool is_key = sprite_key_picture(sprite, picture) == picture;
    return pixels_decode(&decoder->pixels, sprite_picture_bytes(sprite, picture),
                         is_key ? NULL : previous, out, error) ||
           error_prefix(error, "picture %d", picture + 1);
}
