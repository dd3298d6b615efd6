/* 128-bit fingerprints of files, and a memory of them, so that an unchanged file is not read. */
#pragma once

#include "common/array.h"
#include "common/error.h"

#include <pthread.h>

typedef struct {
    uint8_t bytes[16];
} Digest;

enum { DIGEST_TEXT_SIZE = 2 * sizeof(Digest) + 1 };

bool digest_of(Bytes bytes, Digest *digest, Error *error);
const char *digest_text(Digest digest, char text[DIGEST_TEXT_SIZE]);

typedef struct {
    Digest stamp; /* of the file's identity, size and times */
    Digest contents;
} StampedDigest;

/* Any number of threads may use one at once. */
typedef struct {
    Arena arena;
    const StampedDigest *known; /* from the last build, in order */
    size_t known_count;
    ARRAY_OF(StampedDigest) seen;
    bool has_news;
    pthread_mutex_t lock;
} DigestMemory;

/* A missing or damaged file is an empty memory. */
void digest_memory_load(DigestMemory *memory, const char *path);
/* Keeps what this build has seen, if it can. */
void digest_memory_save(DigestMemory *memory, const char *path);
void digest_memory_free(DigestMemory *memory);

bool digest_of_file(DigestMemory *memory, const char *path, Digest *digest, Error *error);
