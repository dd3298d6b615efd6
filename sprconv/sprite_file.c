#include "sprconv/sprite_file.h"

#include "common/file.h"

static bool decode_up_to(SpriteFile *file, int picture, Error *error) {
    int key = sprite_key_picture(&file->sprite, picture);
    int next = file->decoded >= key && file->decoded <= picture ? file->decoded + 1 : key;
    for (; next <= picture; file->decoded = next++)
        if (!sprite_decode(file->decoder, &file->sprite, next, &file->images[(next + 1) % 2],
                           &file->images[next % 2], error))
            return false;
    return true;
}

static bool open_bytes(SpriteFile *file, Bytes bytes, Error *error) {
    const Sprite *sprite = &file->sprite;
    file->size = bytes.size;
    bool ok = sprite_open(&file->sprite, bytes, error) &&
              (file->decoder = sprite_decoder_create(error)) &&
              picture_resize(&file->frame, sprite->width, sprite->height, error);
    for (size_t i = 0; ok && i < COUNT_OF(file->images); i++)
        ok = image_create(&file->images[i], sprite->bounds.width, sprite->bounds.height, true,
                          error);
    for (int picture = 0; ok && picture < sprite->picture_count; picture++)
        ok = decode_up_to(file, picture, error);
    return ok;
}

bool sprite_file_open(SpriteFile *file, const char *path, Error *error) {
    const size_t room_for_tables = 16 << 20;
    *file = (SpriteFile){.path = path, .decoded = -1};
    Bytes bytes;
    return file_read(path, SPRITE_MAX_BYTES + room_for_tables, &file->arena, &bytes, error) &&
           (open_bytes(file, bytes, error) || error_prefix(error, "%s", path));
}

bool sprite_file_seek(SpriteFile *file, int frame, Error *error) {
    const Sprite *sprite = &file->sprite;
    if (!decode_up_to(file, sprite_picture_of_frame(sprite, frame), error))
        return error_prefix(error, "%s", file->path);
    picture_place(&file->frame, sprite->bounds.x, sprite->bounds.y,
                  &file->images[file->decoded % 2]);
    return true;
}

void sprite_file_close(SpriteFile *file) {
    for (size_t i = 0; i < COUNT_OF(file->images); i++)
        image_free(&file->images[i]);
    picture_free(&file->frame);
    sprite_decoder_free(file->decoder);
    arena_free(&file->arena);
}
