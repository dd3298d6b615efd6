#include "player/system/leaks.h"

#include <SDL.h>
#include <string.h>

#ifdef __APPLE__
/* Apple's linker has no --wrap. But there a program's own malloc serves only its own code. */
#include <malloc/malloc.h>
#define IN_PLACE_OF(name) __asm__("_" name)
#define real_malloc(size) malloc_zone_malloc(malloc_default_zone(), size)
#define real_calloc(count, size) malloc_zone_calloc(malloc_default_zone(), count, size)

static void *real_realloc(void *block, size_t size) {
    return block ? malloc_zone_realloc(malloc_zone_from_ptr(block), block, size)
                 : real_malloc(size);
}

static char *real_strdup(const char *text) {
    char *copy = real_malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static void real_free(void *block) {
    if (block)
        malloc_zone_free(malloc_zone_from_ptr(block), block);
}
#else
#define IN_PLACE_OF(name) __asm__("__wrap_" name)
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
char *real_strdup(const char *text) __asm__("__real_strdup");
void real_free(void *block) __asm__("__real_free");
#endif

void *watched_malloc(size_t size) IN_PLACE_OF("malloc");
void *watched_calloc(size_t count, size_t size) IN_PLACE_OF("calloc");
void *watched_realloc(void *block, size_t size) IN_PLACE_OF("realloc");
char *watched_strdup(const char *text) IN_PLACE_OF("strdup");
void watched_free(void *block) IN_PLACE_OF("free");

enum { BUCKETS = 1 << 14, MOST_LISTED = 20 };

typedef struct Live {
    struct Live *next;
    void *block;
    const char *caller;
    size_t size;
} Live;

/* malloc has no argument to carry this. */
static struct {
    Live **buckets; /* NULL unless watching */
    SDL_SpinLock lock;
} watch;

static Live **bucket_of(const void *block) {
    return &watch.buckets[((uintptr_t)block >> 4) % BUCKETS];
}

static void *remember(void *block, size_t size, const void *caller) {
    Live *live = watch.buckets && block ? real_malloc(sizeof *live) : NULL;
    if (!live)
        return block;
    SDL_AtomicLock(&watch.lock);
    *live = (Live){*bucket_of(block), block, caller, size};
    *bucket_of(block) = live;
    SDL_AtomicUnlock(&watch.lock);
    return block;
}

/* Returns the size that was remembered, or 0. */
static size_t forget(const void *block) {
    if (!watch.buckets)
        return 0;
    SDL_AtomicLock(&watch.lock);
    Live **link = bucket_of(block);
    while (*link && (*link)->block != block)
        link = &(*link)->next;
    Live *live = *link;
    if (live)
        *link = live->next;
    SDL_AtomicUnlock(&watch.lock);
    size_t size = live ? live->size : 0;
    real_free(live);
    return size;
}

void *watched_malloc(size_t size) {
    return remember(real_malloc(size), size, __builtin_return_address(0));
}

void *watched_calloc(size_t count, size_t size) {
    return remember(real_calloc(count, size), count * size, __builtin_return_address(0));
}

void *watched_realloc(void *block, size_t size) {
    size_t old_size = forget(block);
    void *moved = real_realloc(block, size);
    if (!moved && size)
        remember(block, old_size, __builtin_return_address(0));
    return remember(moved, size, __builtin_return_address(0));
}

char *watched_strdup(const char *text) {
    return remember(real_strdup(text), strlen(text) + 1, __builtin_return_address(0));
}

void watched_free(void *block) {
    forget(block);
    real_free(block);
}

void leaks_start_watching(void) {
    watch.buckets = real_calloc(BUCKETS, sizeof(Live *));
}

/* A place is given from a named function, so that gdb's `info line *(...)` can find its source. */
void leaks_report(Buffer *report) {
    Live **buckets = watch.buckets;
    watch.buckets = NULL;
    size_t count = 0, bytes = 0;
    for (size_t i = 0; buckets && i < BUCKETS; i++) {
        for (Live *live = buckets[i], *next; live; live = next) {
            next = live->next;
            bytes += live->size;
            if (count++ < MOST_LISTED)
                buffer_format(report, "leak: %zu bytes from leaks_report%+lld\n", live->size,
                              (long long)((intptr_t)live->caller - (intptr_t)leaks_report));
            real_free(live);
        }
    }
    real_free(buckets);
    buffer_format(report, "leaks: %zu blocks, %zu bytes", count, bytes);
}
