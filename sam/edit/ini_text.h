/* Changes a scene or settings file as a careful person would: only the characters that must change.
 * Comments, order, spacing, line ends and a byte order mark all stay.
 *
 * Sections and lines are those of `file`, which is read again after every change. */
#pragma once

#include "common/ini.h"
#include "sam/edit/workspace.h"

typedef struct {
    Workspace *workspace;
    char *path;
    GString *text;
    Arena arena;
    IniFile file;
    ARRAY_OF(size_t) starts; /* of each line, and then the end of the text */
    bool is_held;
} IniText;

IniText ini_text_open(Workspace *workspace, const char *path);
/* Puts it back in the workspace, if it has changed, and frees it. */
void ini_text_close(IniText *ini);
/* For a text that is no file's. */
IniText ini_text_from(const char *text);

/* Keys match in any letter case, and with any spaces. NULL if there is none. */
const IniEntry *ini_section_find(const IniSection *section, const char *key);

/* Changes a key's value, or adds the key at the section's end. A NULL value removes it. */
void ini_text_set(IniText *ini, size_t index, const char *key, const char *value);
/* The same in the section with a heading, which is added at the top if there is none. */
void ini_text_set_under(IniText *ini, const char *heading, const char *key, const char *value);

/* NULL leaves the key, or the value, as it is. */
void ini_text_replace(IniText *ini, int number, const char *key, const char *value);
void ini_text_insert(IniText *ini, int line_above, const char *key, const char *value);
void ini_text_insert_copies(IniText *ini, int line_above, const char *key, const char *value,
                            int count);
void ini_text_remove(IniText *ini, int line);
/* For replacing or removing many lines: while it is held it is not read again, so the changes must
 * go from the bottom up. */
void ini_text_hold(IniText *ini, bool is_held);

/* A section takes along the comments that stand directly above its heading. */
char *ini_text_copy_section(const IniText *ini, size_t index);
void ini_text_remove_section(IniText *ini, size_t index);
/* Before another, or at the end when that is the number of sections. */
void ini_text_add_section(IniText *ini, size_t before, const char *text);
void ini_text_move_section(IniText *ini, size_t index, size_t before);
/* Changes what follows the first word of a heading. */
void ini_text_rename_section(IniText *ini, size_t index, const char *name);

/* A text as a value, in quotes if it needs them. The caller frees it. */
char *ini_value_quoted(const char *text, bool in_list);
/* To three decimals at most. */
const char *ini_value_number(double number, char text[G_ASCII_DTOSTR_BUF_SIZE]);

/* A heading that has lost its '[' still ends the section above, so that no change to that section
 * reaches the keys below. They go in a section with no name. */
void ini_parse_for_editing(IniFile *file, const char *text, Arena *arena);
