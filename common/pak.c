#include "common/pak.h"

#include "common/file.h"
#include "common/language.h"
#include "common/pak_format.h"
#include "common/string_pool.h"

#include <errno.h>
#include <string.h>

const ContainerFormat pak_format = {TAG('P', 'A', 'K', ' '), 1, 1, "title"};
const ContainerFormat pak_index_format = {TAG_PAK_INDEX, 1, 1, "title's index"};

enum { LONGEST_ID = 100 };

struct Pak {
    Arena arena;
    FILE *file;
    const char *_Atomic path;
    bool (*recover)(void *context); /* or NULL */
    void *recover_context;
    Container container;
    TitleFacts title;
    PakEntry *entries; /* entry i is section i + 1 */
    size_t entry_count;
};

bool pak_id_is_valid(const char *id) {
    for (const char *at = id; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at))
            return false;
    return id[0] && id[0] != '.' && strlen(id) <= LONGEST_ID;
}

int pak_entry_compare(const PakEntry *a, const PakEntry *b) {
    int order = a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
    return order ? order : strcmp(a->language, b->language);
}

static int compare_entries(const void *a, const void *b) {
    return pak_entry_compare(a, b);
}

static bool read_bytes(Pak *pak, const ContainerSection *section, uint8_t *data, Error *error) {
    clearerr(pak->file);
    return (fseeko(pak->file, (off_t)section->offset, SEEK_SET) == 0 &&
            fread(data, 1, section->size, pak->file) == section->size) ||
           error_set(error, "cannot read it: %s",
                     feof(pak->file) ? "the file is cut off" : strerror(errno));
}

static bool read_section(Pak *pak, size_t index, Arena *arena, Bytes *contents, Error *error) {
    const ContainerSection *section = &pak->container.sections[index];
    uint8_t *data = arena_alloc(arena, section->size + 1, 1);
    if (!data)
        return error_no_memory(error);
    if (!read_bytes(pak, section, data, error) &&
        !(pak->recover && pak->recover(pak->recover_context) &&
          read_bytes(pak, section, data, error)))
        return false;
    *contents = (Bytes){data, section->size};
    return container_check_section(section, data, error) ||
           error_set(error, "%s is damaged: its checksum is wrong", index ? "it" : "the index");
}

static bool read_title(Pak *pak, const Container *index, Bytes strings, Error *error) {
    const PakTitleRecord *record = container_record(index, TAG_PAK_TITLE, sizeof *record, error);
    if (!record)
        return false;
    TitleFacts *title = &pak->title;
    *title = (TitleFacts){.id = string_pool_at(strings, record->id),
                          .name = string_pool_at(strings, record->name),
                          .start = string_pool_at(strings, record->start),
                          .language = string_pool_at(strings, record->language),
                          .intro = string_pool_at(strings, record->intro),
                          .outro = string_pool_at(strings, record->outro),
                          .stage_width = (int)record->stage_width,
                          .stage_height = (int)record->stage_height};
    bool ok = title->id && title->name && title->start && title->language && title->intro &&
              title->outro && pak_id_is_valid(title->id) &&
              int_min(title->stage_width, title->stage_height) >= STAGE_SMALLEST &&
              int_max(title->stage_width, title->stage_height) <= STAGE_LARGEST;
    return ok || error_set(error, "the title's settings are damaged");
}

static bool read_entry(PakEntry *entry, const PakEntryRecord *record, Bytes strings, Bytes facts) {
    if (record->kind == ASSET_NONE || record->kind >= ASSET_KIND_COUNT ||
        record->facts_offset % PAK_FACTS_ALIGNMENT != 0 ||
        (uint64_t)record->facts_offset + record->facts_size > facts.size)
        return false;
    entry->kind = (AssetKind)record->kind;
    entry->name = string_pool_at(strings, record->name);
    entry->language = string_pool_at(strings, record->language);
    entry->facts = (Bytes){facts.data + record->facts_offset, record->facts_size};
    return entry->name && entry->language;
}

static bool read_entries(Pak *pak, const Container *index, Bytes strings, Error *error) {
    const void *items, *facts;
    size_t facts_size;
    if (!container_array(index, TAG_PAK_ENTRIES, sizeof(PakEntryRecord), &items, &pak->entry_count,
                         error) ||
        !container_array(index, TAG_PAK_FACTS, 1, &facts, &facts_size, error))
        return false;
    pak->entries = ARENA_NEW(&pak->arena, PakEntry, pak->entry_count);
    if (!pak->entries)
        return error_no_memory(error);

    const PakEntryRecord *records = items;
    bool ok = pak->entry_count + 1 == pak->container.section_count;
    for (size_t i = 0; ok && i < pak->entry_count; i++) {
        PakEntry *entry = &pak->entries[i];
        entry->offset = pak->container.sections[i + 1].offset;
        entry->size = pak->container.sections[i + 1].size;
        ok = read_entry(entry, &records[i], strings, (Bytes){facts, facts_size}) &&
             (i == 0 || pak_entry_compare(entry - 1, entry) < 0);
    }
    return ok || error_set(error, "the list of assets is damaged");
}

static bool read_index(Pak *pak, uint64_t size, Error *error) {
    if (!container_read_table(&pak->container, pak->file, size, &pak_format, &pak->arena, error))
        return false;
    if (pak->container.section_count == 0 || pak->container.sections[0].tag != TAG_PAK_INDEX)
        return error_set(error, "the index is missing");
    Bytes bytes, strings;
    Container index;
    return read_section(pak, 0, &pak->arena, &bytes, error) &&
           container_open(&index, bytes, &pak_index_format, error) &&
           string_pool_open(&strings, &index, error) && read_title(pak, &index, strings, error) &&
           read_entries(pak, &index, strings, error);
}

Pak *pak_open(const char *path, Error *error) {
    Pak *pak = calloc(1, sizeof *pak);
    uint64_t size;
    if (pak)
        pak->path = arena_string(&pak->arena, path);
    if (!pak || !pak_path(pak)) {
        error_no_memory(error);
    } else if ((pak->file = file_open(path, &size, error))) {
        if (read_index(pak, size, error))
            return pak;
        error_prefix(error, "%s", path);
    }
    pak_close(pak);
    return NULL;
}

void pak_close(Pak *pak) {
    if (!pak)
        return;
    if (pak->file)
        fclose(pak->file);
    arena_free(&pak->arena);
    free(pak);
}

bool pak_move(Pak *pak, const char *path) {
    Pak *other = pak_open(path, &(Error){0});
    size_t count = pak->container.section_count;
    bool same = other && other->container.section_count == count &&
                memcmp(other->container.sections, pak->container.sections,
                       count * sizeof(ContainerSection)) == 0;
    const char *kept_path = same ? arena_string(&pak->arena, path) : NULL;
    if (kept_path) {
        FILE *old = pak->file;
        pak->file = other->file;
        other->file = old;
        pak->path = kept_path;
    }
    pak_close(other);
    return kept_path != NULL;
}

void pak_on_read_failure(Pak *pak, bool (*recover)(void *context), void *context) {
    pak->recover = recover;
    pak->recover_context = context;
}

const char *pak_path(const Pak *pak) {
    return pak->path;
}

const TitleFacts *pak_title(const Pak *pak) {
    return &pak->title;
}

size_t pak_entry_count(const Pak *pak) {
    return pak->entry_count;
}

const PakEntry *pak_entry(const Pak *pak, size_t index) {
    return &pak->entries[index];
}

const PakEntry *pak_find(const Pak *pak, AssetKind kind, const char *name, const char *language) {
    LanguageChoices choices = language_choices(language, pak->title.language);
    const PakEntry *found = NULL;
    for (size_t i = 0; !found && i < COUNT_OF(choices.codes); i++) {
        PakEntry wanted = {.kind = kind, .name = name, .language = choices.codes[i]};
        found = bsearch(&wanted, pak->entries, pak->entry_count, sizeof wanted, compare_entries);
    }
    return found;
}

bool pak_read(Pak *pak, const PakEntry *entry, Arena *arena, Bytes *contents, Error *error) {
    return read_section(pak, (size_t)(entry - pak->entries) + 1, arena, contents, error) ||
           error_prefix(error, "%s: %s '%s'", pak->path, asset_kind_noun(entry->kind), entry->name);
}
