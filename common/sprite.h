/* One animation (.spr), used in place. The caller owns the bytes; a Sprite is a checked view of
 * them. A frame is one tick of the animation's clock; frames that look alike in a row share one
 * picture. A picture is stored as its difference from the one before, unless it is a key. */
#pragma once

#include "common/image.h"
#include "common/rect.h"

enum { SPRITE_MAX_SIDE = 4096, SPRITE_MAX_FRAMES = 100000, SPRITE_MAX_FPS = 1000 };
enum { SPRITE_MAX_BYTES = 1 << 30 }; /* of packed pixels */
#define SPRITE_MIN_FPS 0.01

typedef struct {
    int width, height; /* the artist's frame */
    Rect bounds;       /* the part of it that any picture touches: the size of decoded Images */
    int frame_count, picture_count;
    double fps;
    int loop_first, loop_last; /* frames from 0, both included: what repeats after the first pass */
    int marker_count;
    /* The file's own tables, for the functions below. */
    const struct SpritePictureRecord *pictures;
    const struct SpriteMarkerRecord *markers;
    Bytes pixels, strings;
} Sprite;

typedef struct {
    const char *name; /* folded */
    int frame;        /* from 0 */
} SpriteMarker;

/* Checks the container and every table. */
bool sprite_open(Sprite *sprite, Bytes file, Error *error);

int sprite_picture_of_frame(const Sprite *sprite, int frame);
/* The last key picture that is not after this one. */
int sprite_key_picture(const Sprite *sprite, int picture);
/* Markers are in the order of their frames. */
SpriteMarker sprite_marker(const Sprite *sprite, int index);
/* A picture as it is stored. */
Bytes sprite_picture_bytes(const Sprite *sprite, int picture);

/* Working memory for decoding, which serves any number of sprites on one thread. */
typedef struct SpriteDecoder SpriteDecoder;

SpriteDecoder *sprite_decoder_create(Error *error);
void sprite_decoder_free(SpriteDecoder *decoder);

/* `out` has alpha and the size of `bounds`, and may hold any older picture of that size. `previous`
 * is another Image that holds picture - 1; it is not read for a key. Damage is an error. */
bool sprite_decode(SpriteDecoder *decoder, const Sprite *sprite, int picture, const Image *previous,
                   Image *out, Error *error);
