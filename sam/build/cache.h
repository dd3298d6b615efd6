/* Converted assets, kept in the user's cache folder under a digest of all that made them. Files
 * there appear whole and are checked when read, so builds may share the folder, and anything in it
 * may be damaged or deleted at any time. */
#pragma once

#include "common/container.h"
#include "sam/build/converters.h"
#include "sam/build/digest.h"

#include <stdatomic.h>

/* Any number of threads may fetch at once. */
typedef struct {
    const char *folder, *version, *memory_path;
    bool is_temporary; /* there is no cache folder to write to, so this one lasts for one build */
    atomic_bool has_grown;
    DigestMemory memory;
} Cache;

typedef struct {
    const char *path; /* of its contents; NULL until it is fetched */
    bool is_damaged;  /* so fetching it again converts it */
    uint64_t size;
    uint32_t checksum;
    Bytes facts, markers;
    PictureFacts picture;
} CachedAsset;

/* The arena is the project's, and outlives the cache. */
bool cache_open(Cache *cache, const char *title_path, Arena *arena, Error *error);
/* Also drops what has gone unused for long, if the cache has grown. A zeroed Cache is left alone.
 */
void cache_close(Cache *cache);

/* Finds an asset, or converts it, and says which. The result lives in the arena. */
bool cache_fetch(Cache *cache, const TitleFile *source, Arena *arena, CachedAsset *asset,
                 bool *was_converted, Error *error);

/* Adds an asset's contents to the writer's last section. They are checked only here: if they are
 * damaged or gone, this is false and the asset must be fetched again. */
bool cache_copy(CachedAsset *asset, ContainerWriter *writer);
