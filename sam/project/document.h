/* What title.ini and scene files share: reading one, and the spelling of names, texts and lists. */
#pragma once

#include "common/ini.h"
#include "common/title_folder.h"
#include "sam/project/problems.h"

enum { DOCUMENT_MOST_KEYS = 2000 }; /* in one section */

typedef struct {
    const char *name; /* folded */
    Place place;
} NameUse;

/* Reads a text whose lines all end in a line feed. A missing, blank or non-UTF-8 file is NULL. */
const char *document_read_text(const char *path, Problems *problems);
/* Reports every line that cannot be read. False if the file gives nothing to go on with. */
bool document_read(IniFile *file, const char *path, Problems *problems);

/* Reports an entry whose key is also above it in its section, and is then true. */
bool document_key_repeats(const char *path, const IniSection *section, const IniEntry *entry,
                          Problems *problems);

/* A value without its double quotes, if it is in them. Inside them, "" is one. */
const char *value_text(const char *value, Arena *arena);
/* The same, folded. What is too long to be a name stays as it is, and so matches nothing. */
const char *value_name(const char *value, Arena *arena);
/* The parts between the commas that are not in quotes, each still in its quotes. */
TitleNames value_items(const char *value, Arena *arena);

const char *name_fold(const char *name, Arena *arena);
/* " Did you mean 'NAME'?" with the nearest of some names, or "". */
const char *name_suggestion(const char *wanted, const char *const *names, size_t count,
                            Arena *arena);
/* The same for a few names, which it lists when none is near. */
const char *name_suggestion_or_list(const char *wanted, const char *const *names, size_t count,
                                    Arena *arena);
