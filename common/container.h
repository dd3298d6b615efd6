/* The shape of every compiled file: a header, a table of byte offsets, then aligned sections with
 * checksums (docs/formats/container.md). A Container is a checked view of bytes that the caller
 * owns. Messages here do not name the file: the caller adds that. */
#pragma once

#include "common/array.h"
#include "common/buffer.h"

#include <stdio.h>

#define TAG(a, b, c, d)                                                                            \
    ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)

enum { CONTAINER_ALIGNMENT = 16, CONTAINER_MAX_SECTIONS = 1 << 20 };

typedef struct {
    uint32_t kind;    /* a TAG */
    uint32_t oldest;  /* version that this build reads */
    uint32_t version; /* what it writes, and the newest that it reads */
    const char *noun; /* for messages: "sprite" */
} ContainerFormat;

typedef struct {
    uint32_t magic, checksum, kind, version;
    uint64_t size;
    uint32_t section_count, reserved;
} ContainerHeader;

typedef struct {
    uint32_t tag, checksum;
    uint64_t offset, size;
} ContainerSection;

typedef struct {
    const uint8_t *base; /* NULL when the sections are still in their file */
    const ContainerSection *sections;
    uint32_t section_count, version;
} Container;

/* Refuses a version that is too old or too new, and says which. */
bool container_check_version(const ContainerFormat *format, uint32_t version, Error *error);

/* Checks the header, every offset and every checksum. `bytes` must be aligned to 8 or more. */
bool container_open(Container *container, Bytes bytes, const ContainerFormat *format, Error *error);
Bytes container_section(const Container *container, uint32_t index);

/* The first section with a tag, as a whole number of items. A missing one is an error. */
bool container_array(const Container *container, uint32_t tag, size_t item_size, const void **items,
                     size_t *count, Error *error);
/* The same for a section that is exactly one item. NULL on failure. */
const void *container_record(const Container *container, uint32_t tag, size_t size, Error *error);

/* For a file too large to hold: reads and checks the header and table alone. The caller reads each
 * section when it is wanted, and checks it with container_check_section. */
bool container_read_table(Container *container, FILE *file, uint64_t file_size,
                          const ContainerFormat *format, Arena *arena, Error *error);
bool container_check_section(const ContainerSection *section, const uint8_t *data, Error *error);

/* Writes a container to a seekable stream a section at a time, so that none need stay in memory.
 * Failed writes are left for the stream's owner to find, as output_commit does. */
typedef struct {
    FILE *stream;
    ContainerHeader header;
    ARRAY_OF(ContainerSection) sections;
    bool failed;
} ContainerWriter;

void container_begin(ContainerWriter *writer, FILE *stream, const ContainerFormat *format,
                     uint32_t section_count);
void container_add(ContainerWriter *writer, uint32_t tag, Bytes contents);
/* Makes the section that was added last longer. */
void container_continue(ContainerWriter *writer, Bytes contents);
/* Writes the table and releases the writer; call it after a failure too. */
bool container_finish(ContainerWriter *writer, Error *error);

/* Builds a whole container in an empty buffer. */
typedef struct {
    uint32_t tag;
    Bytes contents;
} ContainerPart;

bool container_build(Buffer *out, const ContainerFormat *format, const ContainerPart *parts,
                     uint32_t count, Error *error);
