/* inih never reports an empty section, cuts a heading at 49 bytes and gives no line numbers, so it
 * is given the lines one at a time, and headings are read here. */
#include "common/ini.h"

#include "common/file.h"
#include "common/text.h"

#include <ini.h>
#include <string.h>

#define SPACES " \t\v\f"

typedef struct {
    IniFile *file;
    Arena *arena;
    int line;
    bool failed;
} Reading;

/* Debian's inih takes its options at run time; by default it cuts lines at 200 bytes. */
__attribute__((constructor)) static void configure_inih(void) {
    ini_use_stack = false;
    ini_allow_realloc = true;
    ini_max_line = 2 * INI_SIZE_LIMIT;
    ini_allow_inline_comments = false; /* its own take no notice of quotes */
    ini_allow_bom = false;
}

static char *trim(char *text) {
    text += strspn(text, SPACES);
    for (size_t length = strlen(text); length && strchr(SPACES, text[length - 1]);)
        text[--length] = 0;
    return text;
}

/* Cuts off any comment, and makes plain the no-break spaces that are not in quotes. */
static void clean(char *line) {
    char *to = line;
    for (const char *at = line, *closing = line; *at; at++) {
        bool is_quoted = at < closing, follows_gap = to == line || strchr(SPACES "]", to[-1]);
        if (!is_quoted && follows_gap && (*at == ';' || (*at == '#' && strchr(SPACES, at[1]))))
            break;
        if (!is_quoted && *at == '"' && strchr(at + 1, '"'))
            closing = strchr(at + 1, '"') + 1;
        bool is_no_break = !is_quoted && strncmp(at, "\xC2\xA0", 2) == 0;
        at += is_no_break;
        *to++ = (char)(is_no_break ? ' ' : *at);
    }
    *to = 0;
}

static void add_mistake(Reading *reading, const char *message) {
    reading->failed |= !ARRAY_PUSH_IN(reading->arena, &reading->file->mistakes,
                                      (IniMistake){message, reading->line});
}

static void add_section(Reading *reading, const char *name) {
    reading->failed |= !ARRAY_PUSH_IN(reading->arena, &reading->file->sections,
                                      (IniSection){.name = name, .line = reading->line});
}

static void read_heading(Reading *reading, char *line) {
    char *end = strchr(line, ']');
    const char *rest = end ? trim(end + 1) : "";
    if (end)
        *end = 0;
    if (!end)
        add_mistake(reading, "this heading has no closing ']'");
    else if (*rest && *rest != '#')
        add_mistake(reading, "a heading needs a line of its own. Move what follows the ']'");
    add_section(reading, trim(line + 1));
}

static int add_entry(void *context, const char *section, const char *key, const char *value) {
    (void)section;
    Reading *reading = context;
    if (!*key)
        return false;
    IniFile *file = reading->file;
    if (file->sections.count == 0)
        add_section(reading, "");
    IniEntry entry = {arena_string(reading->arena, key), arena_string(reading->arena, value),
                      reading->line};
    reading->failed |=
        !entry.key || !entry.value || reading->failed ||
        !ARRAY_PUSH_IN(reading->arena, &file->sections.items[file->sections.count - 1].entries,
                       entry);
    return true;
}

/* Files that were joined have a byte order mark in the middle. inih would skip it too, and then
 * swallow a heading without a word. */
static void read_line(Reading *reading, char *line) {
    while (strncmp(line += strspn(line, SPACES), BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    clean(line);
    line = trim(line);
    if (*line == '[') {
        read_heading(reading, line);
    } else if (*line) {
        int status = ini_parse_string(line, add_entry, reading);
        reading->failed |= status < 0;
        if (status > 0)
            add_mistake(reading, "this line should be 'key = value', a [heading], or a comment "
                                 "that starts with ';'");
    }
}

bool ini_file_parse(IniFile *file, const char *text, Arena *arena, Error *error) {
    *file = (IniFile){0};
    char *at = arena_string(arena, text);
    Reading reading = {file, arena, 1, !at};
    /* A jump out of inih would lose its buffer. */
    jmp_buf *on_failure = arena->on_failure;
    arena->on_failure = NULL;
    for (; !reading.failed && *at; reading.line++) {
        char *line = at, *end = at + strcspn(at, "\r\n");
        at = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != 0);
        *end = 0;
        read_line(&reading, line);
    }
    arena->on_failure = on_failure;
    return !reading.failed || error_no_memory(error);
}

const char *ini_unquote(const char *value, Arena *arena) {
    size_t length = strlen(value);
    bool is_quoted = length >= 2 && value[0] == '"' && value[length - 1] == '"';
    return is_quoted ? arena_copy(arena, value + 1, length - 2) : value;
}

bool ini_file_read(IniFile *file, const char *path, Arena *arena, Error *error) {
    Bytes text;
    return file_read_text(path, INI_SIZE_LIMIT, arena, &text, error) &&
           ini_file_parse(file, (const char *)text.data, arena, error) &&
           ini_file_check(file, path, error);
}

bool ini_file_check(const IniFile *file, const char *path, Error *error) {
    return file->mistakes.count == 0 ||
           error_set(error, "%s:%d: %s", path, file->mistakes.items[0].line,
                     file->mistakes.items[0].message);
}
