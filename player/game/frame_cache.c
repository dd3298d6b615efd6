#include "player/game/frame_cache.h"

static void drop(FrameCache *cache, size_t index) {
    CachedPicture *picture = cache->held.items[index];
    cache->held.items[index] = cache->held.items[--cache->held.count];
    cache->memory -= cel_memory(picture->cel);
    cel_free(picture->cel);
    *picture = (CachedPicture){0};
}

/* One frame's pictures are all kept, even where they come to more than the budget. */
static void make_room(FrameCache *cache, const CachedPicture *needed) {
    while (cache->memory > FRAME_CACHE_BYTES) {
        size_t stalest = cache->held.count;
        uint64_t earliest = cache->frame + 1;
        for (size_t i = 0; i < cache->held.count; i++) {
            const CachedPicture *picture = cache->held.items[i];
            if (picture != needed && picture->kept_until < earliest) {
                earliest = picture->kept_until;
                stalest = i;
            }
        }
        if (stalest == cache->held.count)
            return;
        drop(cache, stalest);
    }
}

static bool decode(FrameCache *cache, Animation *animation, int index, Error *error) {
    const Sprite *sprite = &animation->sprite;
    CachedPicture *picture = &animation->cached[index];
    const CachedPicture *before = index > 0 && picture[-1].cel ? picture - 1 : NULL;
    make_room(cache, before);
    if (!ARRAY_RESERVE(&cache->held, cache->held.count + 1))
        return error_no_memory(error);
    Cel *cel = cel_create(sprite->bounds.width, sprite->bounds.height, true, error);
    if (!cel)
        return false;
    if (!sprite_decode(cache->decoder, sprite, index, before ? cel_image(before->cel) : NULL,
                       cel_image(cel), error) ||
        !cel_commit(cel, error)) {
        cel_free(cel);
        return false;
    }
    picture->cel = cel;
    cache->held.items[cache->held.count++] = picture;
    cache->memory += cel_memory(cel);
    return true;
}

/* Decodes forward from the nearest picture that is at hand, or else from the key picture. */
static bool reach(FrameCache *cache, Animation *animation, int wanted, Error *error) {
    if (!cache->decoder)
        cache->decoder = sprite_decoder_create(error);
    int key = sprite_key_picture(&animation->sprite, wanted), index = wanted;
    while (index > key && !animation->cached[index - 1].cel)
        index--;
    bool ok = cache->decoder != NULL;
    for (; ok && index <= wanted; index++)
        ok = decode(cache, animation, index, error);
    return ok;
}

const Cel *frame_cache_get(FrameCache *cache, Animation *animation, int frame, Error *error) {
    int index = sprite_picture_of_frame(&animation->sprite, frame);
    CachedPicture *picture = &animation->cached[index];
    if (!picture->cel && !reach(cache, animation, index, error))
        return NULL;
    /* Through the next frame too, whose picture is decoded from this one. */
    picture->kept_until = cache->frame + 2;
    return picture->cel;
}

void frame_cache_next_frame(FrameCache *cache) {
    cache->frame++;
}

void frame_cache_clear(FrameCache *cache) {
    while (cache->held.count)
        drop(cache, 0);
}

void frame_cache_free(FrameCache *cache) {
    if (cache->decoder)
        sprite_decoder_free(cache->decoder);
    ARRAY_FREE(&cache->held);
    *cache = (FrameCache){0};
}
