#include "sam/build/digest.h"

#include "common/container.h"
#include "common/file.h"
#include "common/os.h"

#include <errno.h>
#include <libavutil/mem.h>
#include <libavutil/murmur3.h>
#include <string.h>
#include <time.h>

#define TAG_DIGESTS TAG('D', 'G', 'S', 'T')

static const ContainerFormat format = {TAG_DIGESTS, 1, 1, "list of fingerprints"};

/* A file could change again within one tick of its clock, and FAT's ticks are two seconds. */
enum { SETTLED_SECONDS = 3, MEMORY_LIMIT = 64 << 20 };

static struct AVMurMur3 *begin_hash(void) {
    struct AVMurMur3 *hash = av_murmur3_alloc();
    if (hash)
        av_murmur3_init(hash);
    return hash;
}

static bool end_hash(struct AVMurMur3 *hash, Digest *digest, Error *error) {
    if (!hash)
        return error_no_memory(error);
    av_murmur3_final(hash, digest->bytes);
    av_free(hash);
    return true;
}

bool digest_of(Bytes bytes, Digest *digest, Error *error) {
    struct AVMurMur3 *hash = begin_hash();
    if (hash)
        av_murmur3_update(hash, bytes.data, bytes.size);
    return end_hash(hash, digest, error);
}

const char *digest_text(Digest digest, char text[DIGEST_TEXT_SIZE]) {
    for (size_t i = 0; i < sizeof digest.bytes; i++)
        snprintf(text + 2 * i, 3, "%02x", digest.bytes[i]);
    return text;
}

static bool digest_contents(const char *path, Digest *digest, Error *error) {
    uint64_t size;
    FILE *file = file_open(path, &size, error);
    if (!file)
        return false;
    struct AVMurMur3 *hash = begin_hash();
    uint8_t block[1 << 16];
    for (size_t length; hash && (length = fread(block, 1, sizeof block, file));)
        av_murmur3_update(hash, block, length);
    bool ok = !ferror(file) || error_set(error, "%s: cannot read it: %s", path, strerror(errno));
    fclose(file);
    return end_hash(hash, digest, error) && ok;
}

static int compare_stamps(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Digest));
}

bool digest_of_file(DigestMemory *memory, const char *path, Digest *digest, Error *error) {
    FileFacts found;
    if (!os_file_facts(path, &found) ||
        llabs(time(NULL) - found.changed / 1000000000) < SETTLED_SECONDS)
        return digest_contents(path, digest, error);

    const uint64_t facts[] = {found.volume, found.identity, found.size, (uint64_t)found.written,
                              (uint64_t)found.changed};
    StampedDigest file;
    if (!digest_of((Bytes){(const uint8_t *)facts, sizeof facts}, &file.stamp, error))
        return false;
    const StampedDigest *known =
        memory->known_count
            ? bsearch(&file, memory->known, memory->known_count, sizeof file, compare_stamps)
            : NULL;
    if (known)
        file = *known;
    else if (!digest_contents(path, &file.contents, error))
        return false;
    *digest = file.contents;

    pthread_mutex_lock(&memory->lock);
    memory->has_news |= !known;
    bool ok = ARRAY_PUSH_IN(&memory->arena, &memory->seen, file);
    pthread_mutex_unlock(&memory->lock);
    return ok || error_no_memory(error);
}

void digest_memory_load(DigestMemory *memory, const char *path) {
    *memory = (DigestMemory){.lock = PTHREAD_MUTEX_INITIALIZER};
    Bytes bytes;
    Container container;
    const void *known;
    size_t count;
    Error ignored;
    if (file_read(path, MEMORY_LIMIT, &memory->arena, &bytes, &ignored) &&
        container_open(&container, bytes, &format, &ignored) &&
        container_array(&container, TAG_DIGESTS, sizeof(StampedDigest), &known, &count, &ignored)) {
        memory->known = known;
        memory->known_count = count;
    }
}

void digest_memory_save(DigestMemory *memory, const char *path) {
    if (!memory->has_news || memory->seen.count == 0)
        return;
    qsort(memory->seen.items, memory->seen.count, sizeof(StampedDigest), compare_stamps);
    ContainerPart part = {
        TAG_DIGESTS,
        {(const uint8_t *)memory->seen.items, memory->seen.count * sizeof(StampedDigest)}};
    Buffer file = {0};
    Error ignored;
    if (container_build(&file, &format, &part, 1, &ignored))
        file_write(path, buffer_bytes(&file), &ignored);
    buffer_free(&file);
}

void digest_memory_free(DigestMemory *memory) {
    arena_free(&memory->arena);
}
