/* A .spr read from disk, to be shown or described. Every message begins with the path. */
#pragma once

#include "common/arena.h"
#include "common/sprite.h"
#include "tools/media/picture.h"

typedef struct {
    const char *path;
    Arena arena;
    size_t size;
    Sprite sprite;
    SpriteDecoder *decoder;
    Image images[2];
    int decoded; /* the newest picture in `images`, or -1 */
    Picture frame;
} SpriteFile;

/* Decodes every picture once, so that damage is found before anything is written. Close the file
 * after a failure too. */
bool sprite_file_open(SpriteFile *file, const char *path, Error *error);
/* Puts a frame, counted from 0, in `file->frame` at the artist's size. */
bool sprite_file_seek(SpriteFile *file, int frame, Error *error);
void sprite_file_close(SpriteFile *file);
