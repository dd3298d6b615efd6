#include "sam/build/cache.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/os.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>
#include <zlib.h>

#define TAG_SUMMARY TAG('S', 'U', 'M', 'M')
#define TAG_FACTS TAG('F', 'A', 'C', 'T')
#define TAG_MARKERS TAG('M', 'A', 'R', 'K')

/* An asset is two files: its contents, and this record of them, which is written last. */
static const ContainerFormat format = {TAG('C', 'A', 'C', 'H'), 1, 1, "cache record"};

enum { DAY = 24 * 60 * 60, RECORD_LIMIT = 16 << 20, BLOCK_SIZE = 1 << 16 };
static const uint64_t size_limit = 2ull << 30;

typedef struct {
    uint64_t size;
    uint32_t checksum;
    PictureFacts picture;
} Summary;

static const char *user_folder(Arena *arena) {
    char *caches = os_cache_folder(), folder[FILENAME_MAX];
    bool ok = caches && snprintf(folder, sizeof folder, "%s/tumblebrick", caches) < FILENAME_MAX;
    free(caches); /* first, since the arena may jump */
    return ok ? arena_string(arena, folder) : NULL;
}

bool cache_open(Cache *cache, const char *title_path, Arena *arena, Error *error) {
    char *whole_path = os_real_path(title_path), text[DIGEST_TEXT_SIZE];
    const char *name = whole_path ? whole_path : title_path;
    Digest title;
    bool ok = digest_of((Bytes){(const uint8_t *)name, strlen(name)}, &title, error);
    free(whole_path);
    if (!ok)
        return false;

    const char *folder = user_folder(arena);
    bool is_temporary = !folder || !folder_create(folder, error) || access(folder, W_OK) != 0;
    if (is_temporary)
        folder = folder_create_temporary(arena, error);
    if (!folder)
        return false;
    const char *memory_path = arena_format(arena, "%s/%s.files", folder, digest_text(title, text));
    *cache = (Cache){.folder = folder,
                     .version = converter_version(arena),
                     .memory_path = memory_path,
                     .is_temporary = is_temporary};
    digest_memory_load(&cache->memory, cache->memory_path);
    return true;
}

/* A file's time is that of its last use, to within a day. Another may be used along with it. */
static void mark_used(const char *path, const char *other_path) {
    struct stat status;
    if (stat(path, &status) != 0 || time(NULL) - status.st_mtime <= DAY)
        return;
    utime(path, NULL);
    if (other_path)
        utime(other_path, NULL);
}

/* A source's own name and place make no difference, but those of numbered pictures do. */
static bool find_key(Cache *cache, const TitleFile *source, Digest *key, Error *error) {
    Arena arena = {0};
    TitleNames inputs = {0};
    Buffer recipe = {0};
    buffer_format(&recipe, "%s %d", cache->version, source->row);
    bool ok = converter_inputs(source, &arena, &inputs, error);
    for (size_t i = 0; ok && i < inputs.count; i++) {
        const char *path = inputs.items[i];
        Digest contents = {0};
        ok = digest_of_file(&cache->memory, path, &contents, error);
        buffer_format(&recipe, "/%s/", source->is_folder ? path_name(path) : path_extension(path));
        buffer_append(&recipe, &contents, sizeof contents);
    }
    ok = ok && buffer_check(&recipe, error) && digest_of(buffer_bytes(&recipe), key, error);
    buffer_free(&recipe);
    arena_free(&arena);
    return ok;
}

static bool open_record(Bytes record, CachedAsset *asset, Error *error) {
    Container container;
    const Summary *summary;
    const void *facts, *markers;
    if (!container_open(&container, record, &format, error) ||
        !(summary = container_record(&container, TAG_SUMMARY, sizeof *summary, error)) ||
        !container_array(&container, TAG_FACTS, 1, &facts, &asset->facts.size, error) ||
        !container_array(&container, TAG_MARKERS, 1, &markers, &asset->markers.size, error))
        return false;
    asset->size = summary->size;
    asset->checksum = summary->checksum;
    asset->picture = summary->picture;
    asset->facts.data = facts;
    asset->markers.data = markers;
    return true;
}

static bool summarise(const Conversion *conversion, Summary *summary, Error *error) {
    *summary = (Summary){.picture = conversion->picture};
    FILE *file = file_open(conversion->output, &summary->size, error);
    if (!file)
        return false;
    uint8_t block[BLOCK_SIZE];
    for (size_t length; (length = fread(block, 1, sizeof block, file));)
        summary->checksum = (uint32_t)crc32_z(summary->checksum, block, length);
    bool ok = !ferror(file) ||
              error_set(error, "%s: cannot read it: %s", conversion->output, strerror(errno));
    fclose(file);
    return ok;
}

static bool convert(const TitleFile *source, const char *output, Buffer *record, Error *error) {
    Arena scratch = {0};
    Conversion conversion = {.source = source, .output = output, .arena = &scratch};
    Summary summary;
    bool ok = converter_run(&conversion, error) && summarise(&conversion, &summary, error);
    ContainerPart parts[] = {{TAG_SUMMARY, {(const uint8_t *)&summary, sizeof summary}},
                             {TAG_FACTS, buffer_bytes(&conversion.facts)},
                             {TAG_MARKERS, buffer_bytes(&conversion.markers)}};
    ok = ok && container_build(record, &format, parts, COUNT_OF(parts), error);
    buffer_free(&conversion.facts);
    buffer_free(&conversion.markers);
    arena_free(&scratch);
    return ok;
}

typedef struct {
    Digest key;
    const char *contents_path, *record_path;
} Slot;

static bool fill(Cache *cache, const TitleFile *source, const Slot *slot, Arena *arena,
                 Bytes *record, Error *error) {
    Buffer built = {0};
    Digest key_now;
    cache->has_grown = true;
    bool ok = convert(source, slot->contents_path, &built, error) &&
              find_key(cache, source, &key_now, error);
    /* A file that was saved again meanwhile must not be remembered under its old digest. */
    if (ok && memcmp(&key_now, &slot->key, sizeof key_now) == 0)
        ok = file_write(slot->record_path, buffer_bytes(&built), error);
    *record = (Bytes){arena_copy(arena, built.data, built.size), built.size};
    buffer_free(&built);
    return ok && (record->data || error_no_memory(error));
}

bool cache_fetch(Cache *cache, const TitleFile *source, Arena *arena, CachedAsset *asset,
                 bool *was_converted, Error *error) {
    Slot slot;
    char text[DIGEST_TEXT_SIZE];
    if (!find_key(cache, source, &slot.key, error))
        return false;
    slot.contents_path = path_join(arena, cache->folder, digest_text(slot.key, text));
    slot.record_path = arena_format(arena, "%s/%s.record", cache->folder, text);
    if (!slot.contents_path || !slot.record_path)
        return error_no_memory(error);

    Bytes record;
    mark_used(slot.record_path, slot.contents_path);
    *was_converted = asset->is_damaged ||
                     !file_read(slot.record_path, RECORD_LIMIT, arena, &record, error) ||
                     !open_record(record, asset, error);
    if (*was_converted &&
        !(fill(cache, source, &slot, arena, &record, error) && open_record(record, asset, error)))
        return false;
    asset->path = slot.contents_path;
    return true;
}

bool cache_copy(CachedAsset *asset, ContainerWriter *writer) {
    FILE *file = os_open_to_read(asset->path);
    if (file) {
        setvbuf(file, NULL, _IONBF, 0);
        uint8_t block[BLOCK_SIZE];
        for (size_t length; (length = fread(block, 1, sizeof block, file));)
            container_continue(writer, (Bytes){block, length});
        fclose(file);
    }
    if (writer->failed) /* which finishing it reports */
        return true;
    const ContainerSection *section = &writer->sections.items[writer->sections.count - 1];
    if (section->size == asset->size && section->checksum == asset->checksum)
        return true;
    asset->is_damaged = true;
    asset->path = NULL;
    return false;
}

typedef struct {
    const char *path;
    time_t age;
    uint64_t size;
} CacheFile;

typedef ARRAY_OF(CacheFile) CacheFiles;

/* Not folder_list, which leaves out the temporary files of a build that was stopped. */
static CacheFiles list_files(const char *path, Arena *arena) {
    CacheFiles files = {0};
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *file = path_join(arena, path, entry->d_name);
        struct stat status;
        if (strspn(entry->d_name, "0123456789abcdef") == DIGEST_TEXT_SIZE - 1 && file &&
            stat(file, &status) == 0)
            ARRAY_PUSH_IN(
                arena, &files,
                (CacheFile){file, time(NULL) - status.st_mtime, (uint64_t)status.st_size});
    }
    if (folder)
        closedir(folder);
    return files;
}

static int compare_ages(const void *a, const void *b) {
    time_t first = ((const CacheFile *)a)->age, second = ((const CacheFile *)b)->age;
    return (first > second) - (first < second);
}

/* Removes what has not been used for a month, and then the oldest until the rest fits. What any
 * build has used in the last two days stays. */
static void prune(const char *folder) {
    Arena arena = {0};
    CacheFiles files = list_files(folder, &arena);
    if (files.count)
        qsort(files.items, files.count, sizeof(CacheFile), compare_ages);
    uint64_t total = 0;
    for (size_t i = 0; i < files.count; i++) {
        const CacheFile *file = &files.items[i];
        total += file->size;
        if (file->age > 30 * DAY || (total > size_limit && file->age > 2 * DAY))
            remove(file->path);
    }
    arena_free(&arena);
}

void cache_close(Cache *cache) {
    if (!cache->folder)
        return;
    mark_used(cache->memory_path, NULL);
    digest_memory_save(&cache->memory, cache->memory_path);
    digest_memory_free(&cache->memory);
    if (cache->is_temporary)
        folder_remove(cache->folder);
    else if (cache->has_grown)
        prune(cache->folder);
    cache->folder = NULL;
}
