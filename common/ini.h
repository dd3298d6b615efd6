/* An INI file as sections of keys, each with its line number. The arena owns everything.
 *
 * Lines may be of any length, indented, and ended in any way. A comment is a line that starts with
 * ';' or '#', or the rest of a line from " ;" or " # " that is not in double quotes.
 * Names keep their letter case, so compare them with text_same_word. Any thread may read. */
#pragma once

#include "common/array.h"
#include "common/error.h"

enum { INI_SIZE_LIMIT = 8 << 20 };

typedef struct {
    const char *key, *value; /* without the spaces around them; a value keeps its quotes */
    int line;
} IniEntry;

typedef struct {
    const char *name; /* "" for keys that come before any heading */
    int line;
    ARRAY_OF(IniEntry) entries; /* in order, with any repeats */
} IniSection;

typedef struct {
    const char *message;
    int line;
} IniMistake;

typedef struct {
    ARRAY_OF(IniSection) sections; /* in order, with any repeats and empty ones */
    ARRAY_OF(IniMistake) mistakes; /* the lines that are not a heading, a key or a comment */
} IniFile;

/* The first mistake is an error, as "PATH:LINE: cause". */
bool ini_file_read(IniFile *file, const char *path, Arena *arena, Error *error);

/* A value without its double quotes, if it has them. NULL when memory runs out. */
const char *ini_unquote(const char *value, Arena *arena);

/* The first mistake of a file that has been parsed, as an error. */
bool ini_file_check(const IniFile *file, const char *path, Error *error);

/* For a caller that reports every mistake. False only when memory runs out. */
bool ini_file_parse(IniFile *file, const char *text, Arena *arena, Error *error);
