/* The layout of a .spr, which its reader and its writer share (docs/formats/sprite.md). */
#pragma once

#include "common/container.h"

#define SPRITE_FORMAT (&(const ContainerFormat){TAG('S', 'P', 'R', ' '), 1, 1, "sprite"})
#define TAG_SPRITE_PIXELS TAG('P', 'I', 'X', 'L')
#define TAG_SPRITE_HEADER TAG('H', 'E', 'A', 'D')
#define TAG_SPRITE_PICTURES TAG('P', 'I', 'C', 'T')
#define TAG_SPRITE_MARKERS TAG('M', 'A', 'R', 'K')

typedef struct {
    double fps;
    uint16_t width, height, bounds_x, bounds_y, bounds_width, bounds_height;
    uint32_t frame_count, loop_first, loop_last;
} SpriteHeader;

typedef struct SpritePictureRecord {
    uint32_t end; /* of its bytes, which follow those of the picture before */
    uint32_t first_frame : 24;
    uint32_t since_key : 8; /* 0 for a key */
} SpritePictureRecord;

typedef struct SpriteMarkerRecord {
    uint32_t name, frame;
} SpriteMarkerRecord;

_Static_assert(sizeof(SpriteHeader) == 32 && sizeof(SpritePictureRecord) == 8, "file layout");
