#include "common/pak_format.h"

#include "common/string_pool.h"

static PakTitleRecord title_record(const TitleFacts *title, Buffer *strings) {
    PakTitleRecord record = {.stage_width = (uint32_t)title->stage_width,
                             .stage_height = (uint32_t)title->stage_height};
    record.id = string_pool_add(strings, title->id);
    record.name = string_pool_add(strings, title->name);
    record.start = string_pool_add(strings, title->start);
    record.language = string_pool_add(strings, title->language);
    record.intro = string_pool_add(strings, title->intro);
    record.outro = string_pool_add(strings, title->outro);
    return record;
}

static void add_entry(const PakEntry *entry, Buffer *records, Buffer *facts, Buffer *strings) {
    PakEntryRecord record = {.kind = entry->kind,
                             .facts_offset = (uint32_t)facts->size,
                             .facts_size = (uint32_t)entry->facts.size};
    record.name = string_pool_add(strings, entry->name);
    record.language = string_pool_add(strings, entry->language);
    buffer_append(records, &record, sizeof record);
    buffer_append(facts, entry->facts.data, entry->facts.size);
    buffer_extend(facts, -facts->size % PAK_FACTS_ALIGNMENT);
}

bool pak_write_index(ContainerWriter *writer, FILE *stream, const TitleFacts *title,
                     const PakEntry *entries, size_t count, Error *error) {
    Buffer strings = {0}, records = {0}, facts = {0}, index = {0};
    PakTitleRecord record = title_record(title, &strings);
    for (size_t i = 0; i < count; i++)
        add_entry(&entries[i], &records, &facts, &strings);
    ContainerPart parts[] = {{TAG_PAK_TITLE, {(const uint8_t *)&record, sizeof record}},
                             {TAG_PAK_ENTRIES, buffer_bytes(&records)},
                             {TAG_PAK_FACTS, buffer_bytes(&facts)},
                             {TAG_STRINGS, buffer_bytes(&strings)}};
    bool ok = buffer_check(&strings, error) && buffer_check(&records, error) &&
              buffer_check(&facts, error) &&
              container_build(&index, &pak_index_format, parts, COUNT_OF(parts), error);
    container_begin(writer, stream, &pak_format, (uint32_t)count + 1);
    container_add(writer, TAG_PAK_INDEX, buffer_bytes(&index));
    buffer_free(&strings);
    buffer_free(&records);
    buffer_free(&facts);
    buffer_free(&index);
    return ok;
}
