/* The records of a title's index, shared by its reader and its writer (docs/formats/title.md). */
#pragma once

#include "common/container.h"
#include "common/pak.h"

#define TAG_PAK_INDEX TAG('I', 'N', 'D', 'X')
#define TAG_PAK_ASSET TAG('A', 'S', 'S', 'T')
#define TAG_PAK_TITLE TAG('T', 'I', 'T', 'L')
#define TAG_PAK_ENTRIES TAG('E', 'N', 'T', 'R')
#define TAG_PAK_FACTS TAG('F', 'A', 'C', 'T')

enum { PAK_FACTS_ALIGNMENT = 8 };

extern const ContainerFormat pak_format, pak_index_format;

typedef struct {
    uint32_t id, name, start, language, intro, outro;
    uint32_t stage_width, stage_height;
} PakTitleRecord;

typedef struct {
    uint32_t kind, name, language, facts_offset, facts_size;
} PakEntryRecord;

/* The order of the index: by kind, name and language. */
int pak_entry_compare(const PakEntry *a, const PakEntry *b);

/* Starts a title. Then add each entry's contents, in the same order, as a TAG_PAK_ASSET section,
 * and call container_finish. The entries are in the index's order, and need no offset or size. */
bool pak_write_index(ContainerWriter *writer, FILE *stream, const TitleFacts *title,
                     const PakEntry *entries, size_t count, Error *error);
