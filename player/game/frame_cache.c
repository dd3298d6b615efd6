#include "player/game/frame_cache.h"

/* One frame's pictures are all kept, even where they come to more than this. */
enum { BUDGET = 2 * 1024 * 1024 };

struct CachedPicture {
    Cel *cel;
    size_t memory;
    CachedPicture **slot; /* in its animation */
    CachedPicture *newer, *older;
    uint64_t kept_until; /* the first frame in which it may be dropped */
};

static void unlink_picture(FrameCache *cache, const CachedPicture *picture) {
    *(picture->newer ? &picture->newer->older : &cache->newest) = picture->older;
    *(picture->older ? &picture->older->newer : &cache->oldest) = picture->newer;
}

static void link_newest(FrameCache *cache, CachedPicture *picture) {
    picture->newer = NULL;
    picture->older = cache->newest;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = picture;
    cache->newest = picture;
}

static void drop(FrameCache *cache, CachedPicture *picture) {
    unlink_picture(cache, picture);
    cache->memory -= picture->memory;
    *picture->slot = NULL;
    cel_free(picture->cel);
    free(picture);
}

/* The last frame's pictures stay too: the next ones are decoded from them. */
static void keep(FrameCache *cache, CachedPicture *picture) {
    if (picture->kept_until == cache->frame + 2)
        return;
    picture->kept_until = cache->frame + 2;
    unlink_picture(cache, picture);
    link_newest(cache, picture);
}

static void make_room(FrameCache *cache, const CachedPicture *needed) {
    for (CachedPicture *picture = cache->oldest, *newer; picture && cache->memory > BUDGET;
         picture = newer) {
        newer = picture->newer;
        if (picture != needed && picture->kept_until <= cache->frame)
            drop(cache, picture);
    }
}

static bool decode(FrameCache *cache, Animation *animation, int index, Error *error) {
    const Sprite *sprite = &animation->sprite;
    const CachedPicture *before = index > 0 ? animation->cached[index - 1] : NULL;
    make_room(cache, before);
    Cel *cel = cel_create(sprite->bounds.width, sprite->bounds.height, true, error);
    if (!cel)
        return false;
    CachedPicture *picture = calloc(1, sizeof *picture);
    if ((!picture && !error_no_memory(error)) ||
        !sprite_decode(cache->decoder, sprite, index, before ? cel_image(before->cel) : NULL,
                       cel_image(cel), error) ||
        !cel_commit(cel, error)) {
        cel_free(cel);
        free(picture);
        return false;
    }
    *picture =
        (CachedPicture){.cel = cel, .memory = cel_memory(cel), .slot = &animation->cached[index]};
    animation->cached[index] = picture;
    link_newest(cache, picture);
    cache->memory += picture->memory;
    return true;
}

/* Decodes forward from the nearest picture that is at hand, or else from the key picture. */
static bool reach(FrameCache *cache, Animation *animation, int wanted, Error *error) {
    if (!cache->decoder)
        cache->decoder = sprite_decoder_create(error);
    int key = sprite_key_picture(&animation->sprite, wanted), index = wanted;
    while (index > key && !animation->cached[index - 1])
        index--;
    bool ok = cache->decoder != NULL;
    for (; ok && index <= wanted; index++)
        ok = decode(cache, animation, index, error);
    return ok;
}

const Cel *frame_cache_get(FrameCache *cache, Animation *animation, int frame, Error *error) {
    int index = sprite_picture_of_frame(&animation->sprite, frame);
    if (!animation->cached[index] && !reach(cache, animation, index, error))
        return NULL;
    keep(cache, animation->cached[index]);
    return animation->cached[index]->cel;
}

void frame_cache_next_frame(FrameCache *cache) {
    cache->frame++;
}

void frame_cache_clear(FrameCache *cache) {
    for (CachedPicture *picture = cache->oldest, *newer; picture; picture = newer) {
        newer = picture->newer;
        drop(cache, picture);
    }
}

void frame_cache_free(FrameCache *cache) {
    if (cache->decoder)
        sprite_decoder_free(cache->decoder);
    cache->decoder = NULL;
}
