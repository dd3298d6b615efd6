/* Decoded pictures. Sprites stay compressed in memory; the pictures used most recently are kept
 * ready to draw, within a budget, and shared by all the objects that show them.
 * A zeroed FrameCache is ready for use. */
#pragma once

#include "player/game/assets.h"

typedef struct {
    SpriteDecoder *decoder;
    ARRAY_OF(CachedPicture *) held; /* those with a cel, which the cache owns */
    size_t memory;
    uint64_t frame;
} FrameCache;

/* The cel lasts at least until frame_cache_next_frame. */
const Cel *frame_cache_get(FrameCache *cache, Animation *animation, int frame, Error *error);
void frame_cache_next_frame(FrameCache *cache);

/* Call before the animations are freed. */
void frame_cache_clear(FrameCache *cache);
void frame_cache_free(FrameCache *cache);
