#include "common/container.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <zlib.h>

#define MAGIC TAG('T', 'B', 'R', 'K')

_Static_assert(sizeof(ContainerHeader) == 32 && sizeof(ContainerSection) == 24, "file layout");

static uint32_t add_to_checksum(uint32_t checksum, const void *data, size_t size) {
    return size ? (uint32_t)crc32_z(checksum, data, size) : checksum;
}

static uint32_t table_checksum(const ContainerHeader *header, const ContainerSection *sections) {
    size_t skipped = offsetof(ContainerHeader, kind);
    uint32_t sum = add_to_checksum(0, (const uint8_t *)header + skipped, sizeof *header - skipped);
    return add_to_checksum(sum, sections, header->section_count * sizeof *sections);
}

static uint64_t table_end(uint32_t section_count) {
    return sizeof(ContainerHeader) + (uint64_t)section_count * sizeof(ContainerSection);
}

static uint64_t aligned(uint64_t offset) {
    return (offset + CONTAINER_ALIGNMENT - 1) & ~(uint64_t)(CONTAINER_ALIGNMENT - 1);
}

static const char *tag_text(uint32_t tag, char text[5]) {
    for (int i = 0; i < 4; i++) {
        uint8_t letter = (uint8_t)(tag >> 8 * i);
        text[i] = (char)(letter >= ' ' && letter <= '~' ? letter : '?');
    }
    text[4] = 0;
    return text;
}

bool container_check_version(const ContainerFormat *format, uint32_t version, Error *error) {
    if (version > format->version)
        return error_set(error,
                         "this %s was made by a newer Tumblebrick (format %" PRIu32
                         "; this one reads up to %" PRIu32 ")",
                         format->noun, version, format->version);
    return version >= format->oldest ||
           error_set(error,
                     "this %s was made by an older Tumblebrick, and must be built again (format "
                     "%" PRIu32 "; this one reads from %" PRIu32 ")",
                     format->noun, version, format->oldest);
}

/* `header` holds as much of a header as a file of this size has. */
static bool check_header(const ContainerHeader *header, uint64_t size,
                         const ContainerFormat *format, Error *error) {
    const uint32_t magic = MAGIC;
    char kind[5];
    if (size == 0)
        return error_set(error, "the file is empty");
    if (memcmp(header, &magic, size < sizeof magic ? size : sizeof magic) != 0)
        return error_set(error, "this is not a Tumblebrick %s", format->noun);
    if (size < sizeof *header)
        return error_set(error, "the file is cut off after %" PRIu64 " bytes", size);
    if (header->kind != format->kind)
        return error_set(error, "this is not a %s, but another kind of Tumblebrick file (%s)",
                         format->noun, tag_text(header->kind, kind));
    if (!container_check_version(format, header->version, error))
        return false;
    if (size < header->size)
        return error_set(error, "the file is cut off: it has %" PRIu64 " of its %" PRIu64 " bytes",
                         size, header->size);
    if (header->section_count > CONTAINER_MAX_SECTIONS ||
        table_end(header->section_count) > header->size)
        return error_set(error, "the header is damaged");
    return true;
}

static bool check_table(const ContainerHeader *header, const ContainerSection *sections,
                        Error *error) {
    bool ok = table_checksum(header, sections) == header->checksum;
    uint64_t end = table_end(header->section_count);
    for (uint32_t i = 0; ok && i < header->section_count; i++) {
        const ContainerSection *section = &sections[i];
        ok = section->offset == aligned(end) && section->offset <= header->size &&
             section->size <= header->size - section->offset;
        end = section->offset + section->size;
    }
    return ok || error_set(error, "the table of contents is damaged");
}

bool container_check_section(const ContainerSection *section, const uint8_t *data, Error *error) {
    char tag[5];
    return add_to_checksum(0, data, section->size) == section->checksum ||
           error_set(error, "section %s is damaged: its checksum is wrong",
                     tag_text(section->tag, tag));
}

bool container_open(Container *container, Bytes bytes, const ContainerFormat *format,
                    Error *error) {
    ContainerHeader header = {0};
    if (bytes.size)
        memcpy(&header, bytes.data, bytes.size < sizeof header ? bytes.size : sizeof header);
    if (!check_header(&header, bytes.size, format, error))
        return false;
    const ContainerSection *sections = (const void *)(bytes.data + sizeof header);
    if (!check_table(&header, sections, error))
        return false;
    for (uint32_t i = 0; i < header.section_count; i++)
        if (!container_check_section(&sections[i], bytes.data + sections[i].offset, error))
            return false;
    *container = (Container){bytes.data, sections, header.section_count, header.version};
    return true;
}

bool container_read_table(Container *container, FILE *file, uint64_t file_size,
                          const ContainerFormat *format, Arena *arena, Error *error) {
    ContainerHeader header = {0};
    if (fread(&header, 1, sizeof header, file) < sizeof header && ferror(file))
        return error_set(error, "cannot read it: %s", strerror(errno));
    if (!check_header(&header, file_size, format, error))
        return false;
    ContainerSection *sections = ARENA_NEW(arena, ContainerSection, header.section_count);
    if (!sections)
        return error_no_memory(error);
    if (fread(sections, sizeof *sections, header.section_count, file) < header.section_count)
        return error_set(error, "cannot read the table of contents");
    *container = (Container){NULL, sections, header.section_count, header.version};
    return check_table(&header, sections, error);
}

Bytes container_section(const Container *container, uint32_t index) {
    const ContainerSection *section = &container->sections[index];
    return (Bytes){container->base + section->offset, section->size};
}

bool container_array(const Container *container, uint32_t tag, size_t item_size, const void **items,
                     size_t *count, Error *error) {
    char text[5];
    for (uint32_t i = 0; i < container->section_count; i++) {
        if (container->sections[i].tag != tag)
            continue;
        Bytes contents = container_section(container, i);
        *items = contents.data;
        *count = contents.size / item_size;
        return contents.size % item_size == 0 ||
               error_set(error, "section %s has the wrong size", tag_text(tag, text));
    }
    return error_set(error, "section %s is missing", tag_text(tag, text));
}

const void *container_record(const Container *container, uint32_t tag, size_t size, Error *error) {
    const void *record;
    size_t count;
    char text[5];
    if (!container_array(container, tag, size, &record, &count, error))
        return NULL;
    if (count == 1)
        return record;
    error_set(error, "section %s has the wrong size", tag_text(tag, text));
    return NULL;
}

static ContainerHeader empty_header(const ContainerFormat *format, uint32_t section_count) {
    return (ContainerHeader){.magic = MAGIC,
                             .kind = format->kind,
                             .version = format->version,
                             .size = table_end(section_count),
                             .section_count = section_count};
}

static void write_zeros(FILE *stream, uint64_t count) {
    while (count--)
        fputc(0, stream);
}

void container_begin(ContainerWriter *writer, FILE *stream, const ContainerFormat *format,
                     uint32_t section_count) {
    *writer = (ContainerWriter){.stream = stream, .header = empty_header(format, section_count)};
    write_zeros(stream, writer->header.size);
}

void container_add(ContainerWriter *writer, uint32_t tag, Bytes contents) {
    uint64_t offset = aligned(writer->header.size);
    write_zeros(writer->stream, offset - writer->header.size);
    writer->header.size = offset;
    if (!ARRAY_PUSH(&writer->sections, (ContainerSection){.tag = tag, .offset = offset}))
        writer->failed = true;
    container_continue(writer, contents);
}

void container_continue(ContainerWriter *writer, Bytes contents) {
    if (writer->failed || contents.size == 0)
        return;
    ContainerSection *section = &writer->sections.items[writer->sections.count - 1];
    section->checksum = add_to_checksum(section->checksum, contents.data, contents.size);
    section->size += contents.size;
    writer->header.size += contents.size;
    fwrite(contents.data, 1, contents.size, writer->stream);
}

static bool write_table(ContainerWriter *writer, Error *error) {
    if (writer->failed)
        return error_no_memory(error);
    if (writer->sections.count != writer->header.section_count)
        return error_set(error, "the file was left unfinished");
    writer->header.checksum = table_checksum(&writer->header, writer->sections.items);
    if (fseek(writer->stream, 0, SEEK_SET) != 0)
        return error_set(error, "cannot write it: %s", strerror(errno));
    fwrite(&writer->header, sizeof writer->header, 1, writer->stream);
    if (writer->sections.count)
        fwrite(writer->sections.items, sizeof(ContainerSection), writer->sections.count,
               writer->stream);
    return true;
}

bool container_finish(ContainerWriter *writer, Error *error) {
    bool ok = write_table(writer, error);
    ARRAY_FREE(&writer->sections);
    return ok;
}

bool container_build(Buffer *out, const ContainerFormat *format, const ContainerPart *parts,
                     uint32_t count, Error *error) {
    ContainerHeader header = empty_header(format, count);
    for (uint32_t i = 0; i < count; i++)
        header.size = aligned(header.size) + parts[i].contents.size;
    uint8_t *file = buffer_extend(out, header.size);
    if (!file)
        return error_no_memory(error);

    ContainerSection *sections = (void *)(file + sizeof header);
    uint64_t offset = table_end(count);
    for (uint32_t i = 0; i < count; i++) {
        Bytes contents = parts[i].contents;
        offset = aligned(offset);
        sections[i] = (ContainerSection){
            parts[i].tag, add_to_checksum(0, contents.data, contents.size), offset, contents.size};
        if (contents.size)
            memcpy(file + offset, contents.data, contents.size);
        offset += contents.size;
    }
    header.checksum = table_checksum(&header, sections);
    memcpy(file, &header, sizeof header);
    return true;
}
