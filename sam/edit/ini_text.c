#include "sam/edit/ini_text.h"

#include "common/text.h"
#include "sam/edit/plain_text.h"

#include <math.h>
#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

/* Offsets in the text. A heading is all key. */
typedef struct {
    size_t start, key, key_end, value, value_end, comment, end;
} Line;

static bool is_broken_heading(const char *line) {
    return g_regex_match_simple("^[^[;]+\\]|^[({<]?(object|path|map|tileset)\\s+\\S", line,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

void ini_parse_for_editing(IniFile *file, const char *text, Arena *arena) {
    Error error;
    if (!ini_file_parse(file, text, arena, &error))
        g_error("%s", error.message);
    if (file->mistakes.count == 0)
        return;
    g_autofree char *plain = plain_text_of(text);
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    for (size_t i = 0; i < file->mistakes.count; i++)
        if (is_broken_heading(g_strchug(lines[file->mistakes.items[i].line - 1])))
            memcpy(lines[file->mistakes.items[i].line - 1], "[", 2);
    g_autofree char *mended = g_strjoinv("\n", lines);
    if (!ini_file_parse(file, mended, arena, &error))
        g_error("%s", error.message);
}

static void read_again(IniText *ini) {
    arena_free(&ini->arena);
    memset(&ini->starts, 0, sizeof ini->starts);
    const char *text = ini->text->str, *at = text_after_mark(text);
    ini_parse_for_editing(&ini->file, at, &ini->arena);
    for (;;) {
        if (!ARRAY_PUSH_IN(&ini->arena, &ini->starts, (size_t)(at - text)))
            g_error("out of memory");
        if (!*at)
            return;
        at += strcspn(at, "\r\n");
        at += at[0] == '\r' && at[1] == '\n' ? 2 : *at != 0;
    }
}

IniText ini_text_from(const char *text) {
    IniText ini = {.text = g_string_new(text)};
    read_again(&ini);
    return ini;
}

IniText ini_text_open(Workspace *workspace, const char *path) {
    IniText ini = ini_text_from(workspace_text(workspace, path));
    ini.workspace = workspace;
    ini.path = g_strdup(path);
    return ini;
}

void ini_text_close(IniText *ini) {
    if (ini->workspace && strcmp(ini->text->str, workspace_text(ini->workspace, ini->path)) != 0)
        workspace_put_text(ini->workspace, ini->path, ini->text->str);
    g_string_free(ini->text, true);
    g_free(ini->path);
    arena_free(&ini->arena);
}

static void splice(IniText *ini, size_t start, size_t end, const char *text) {
    g_string_erase(ini->text, (gssize)start, (gssize)(end - start));
    g_string_insert(ini->text, (gssize)start, text);
    if (!ini->is_held)
        read_again(ini);
}

void ini_text_hold(IniText *ini, bool is_held) {
    ini->is_held = is_held;
    if (!is_held)
        read_again(ini);
}

static int line_count(const IniText *ini) {
    return (int)ini->starts.count - 1;
}

static size_t gap_after(const char *at) {
    return *at && strchr(" \t\v\f", *at) ? 1 : strncmp(at, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

static size_t skip_gaps(const char *text, size_t at, size_t end) {
    while (at < end && gap_after(text + at))
        at += gap_after(text + at);
    return at;
}

static size_t trim_gaps(const char *text, size_t start, size_t end) {
    size_t last = start;
    for (size_t at = start; (at = skip_gaps(text, at, end)) < end;)
        last = ++at;
    return last;
}

/* By the rule of common/ini.h. */
static size_t find_comment(const char *text, size_t start, size_t end) {
    bool follows_gap = true;
    for (size_t at = start; at < end;) {
        bool is_hash = text[at] == '#' && (at + 1 == end || strchr(" \t\v\f", text[at + 1]));
        if (follows_gap && (text[at] == ';' || is_hash))
            return at;
        const char *closing = text[at] == '"' ? memchr(text + at + 1, '"', end - at - 1) : NULL;
        size_t gap = gap_after(text + at);
        follows_gap = gap || text[at] == ']';
        at = closing ? (size_t)(closing - text) + 1 : at + (gap ? gap : 1);
    }
    return end;
}

static Line find_line(const IniText *ini, int number) {
    const char *text = ini->text->str;
    Line line = {.start = ini->starts.items[number - 1]};
    line.end = line.start + strcspn(text + line.start, "\r\n");
    line.key = skip_gaps(text, (size_t)(text_after_mark(text + line.start) - text), line.end);
    line.comment = text[line.key] == '#' ? line.key : find_comment(text, line.key, line.end);
    size_t sign = MIN(line.key + strcspn(text + line.key, "=:\r\n"), line.comment);
    size_t after_sign = MIN(sign + 1, line.comment);
    line.key_end = trim_gaps(text, line.key, sign);
    line.value_end = trim_gaps(text, after_sign, line.comment);
    line.value = skip_gaps(text, after_sign, line.value_end);
    return line;
}

static bool is_blank(const IniText *ini, int number) {
    Line line = find_line(ini, number);
    return line.key == line.end;
}

static bool is_comment(const IniText *ini, int number) {
    Line line = find_line(ini, number);
    return line.key == line.comment && line.comment < line.end;
}

static bool same_key(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " \t");
        b += strspn(b, " \t");
        if (!*a || g_ascii_tolower(*a) != g_ascii_tolower(*b))
            return !*a && !*b;
    }
}

const IniEntry *ini_section_find(const IniSection *section, const char *key) {
    for (size_t i = 0; i < section->entries.count; i++)
        if (same_key(section->entries.items[i].key, key))
            return &section->entries.items[i];
    return NULL;
}

void ini_text_replace(IniText *ini, int number, const char *key, const char *value) {
    Line line = find_line(ini, number);
    if (value) {
        const char *text = ini->text->str;
        bool needs_space = line.value == line.value_end && line.key_end + 1 < line.value;
        g_autoptr(GString) fresh = g_string_new(needs_space ? " " : "");
        g_string_append(fresh, value);
        /* A comment that was lined up with others stays in its column. */
        size_t end = line.value_end, gap = strspn(text + end, " ");
        if (line.comment < line.end && end + gap == line.comment && gap != 1) {
            do
                g_string_append_c(fresh, ' ');
            while (fresh->len < line.comment - line.value);
            end = line.comment;
        }
        splice(ini, line.value, end, fresh->str);
    }
    if (key)
        splice(ini, line.key, line.key_end, key);
}

/* Puts whole lines before a line, or after the last. A file with no last line end stays so. */
static void insert_lines(IniText *ini, int before, const char *plain) {
    size_t at = ini->starts.items[before - 1];
    bool is_unended = before > 1 && !strchr("\r\n", ini->text->str[at - 1]);
    g_autoptr(GString) lines = g_string_new(is_unended ? "\n" : "");
    g_string_append_len(lines, plain, (gssize)strlen(plain) - is_unended);
    g_string_replace(lines, "\n", text_line_end(ini->text->str), 0);
    splice(ini, at, at, lines->str);
}

void ini_text_insert_copies(IniText *ini, int line_above, const char *key, const char *value,
                            int count) {
    Line above = find_line(ini, line_above);
    const char *text = ini->text->str;
    bool is_tight = text[above.key] != '[' && above.key_end + 1 == above.value;
    g_autoptr(GString) lines = g_string_new("");
    for (int i = 0; i < count; i++)
        g_string_append_printf(lines, "%.*s%s%s%s\n", (int)(above.key - above.start),
                               text + above.start, key, is_tight ? "=" : " = ", value);
    if (count > 0)
        insert_lines(ini, line_above + 1, lines->str);
}

void ini_text_insert(IniText *ini, int line_above, const char *key, const char *value) {
    ini_text_insert_copies(ini, line_above, key, value, 1);
}

static void remove_lines(IniText *ini, int first, int last) {
    size_t start = ini->starts.items[first - 1], end = MIN(ini->starts.items[last], ini->text->len);
    if (first > 1 && !strchr("\r\n", ini->text->str[end - 1]))
        start = find_line(ini, first - 1).end;
    splice(ini, start, end, "");
}

void ini_text_remove(IniText *ini, int line) {
    remove_lines(ini, line, line);
}

static int last_entry_line(const IniSection *section) {
    size_t count = section->entries.count;
    return count ? section->entries.items[count - 1].line : section->line;
}

void ini_text_set(IniText *ini, size_t index, const char *key, const char *value) {
    const IniSection *section = &ini->file.sections.items[index];
    const IniEntry *entry = ini_section_find(section, key);
    if (entry && !value)
        ini_text_remove(ini, entry->line);
    else if (entry && strcmp(entry->value, value) != 0)
        ini_text_replace(ini, entry->line, NULL, value);
    else if (!entry && value)
        ini_text_insert(ini, last_entry_line(section), key, value);
}

void ini_text_set_under(IniText *ini, const char *heading, const char *key, const char *value) {
    size_t count = ini->file.sections.count, found = count;
    for (size_t i = 0; i < count; i++) {
        const IniSection *section = &ini->file.sections.items[i];
        if (text_same_word(section->name, heading) &&
            (found == count || ini_section_find(section, key)))
            found = i;
    }
    if (found < count) {
        ini_text_set(ini, found, key, value);
    } else if (value) {
        g_autofree char *text = g_strdup_printf("[%s]\n%s = %s\n", heading, key, value);
        ini_text_add_section(ini, 0, text);
    }
}

/* Comments that open the file are about the file, and stay. */
static int first_line_of(const IniText *ini, size_t index) {
    if (index == ini->file.sections.count)
        return line_count(ini) + 1;
    int heading = ini->file.sections.items[index].line, first = heading;
    while (first > 1 && is_comment(ini, first - 1))
        first--;
    return first == 1 ? heading : first;
}

/* So does a comment that stands alone between two blank lines. */
static int last_line_of(const IniText *ini, size_t index) {
    int last = last_entry_line(&ini->file.sections.items[index]);
    while (last + 1 < first_line_of(ini, index + 1) && !is_blank(ini, last + 1))
        last++;
    return last;
}

char *ini_text_copy_section(const IniText *ini, size_t index) {
    size_t start = ini->starts.items[first_line_of(ini, index) - 1];
    size_t end = find_line(ini, last_line_of(ini, index)).end;
    g_autofree char *lines = g_strdup_printf("%.*s\n", (int)(end - start), ini->text->str + start);
    return plain_text_of(lines);
}

void ini_text_remove_section(IniText *ini, size_t index) {
    int first = first_line_of(ini, index), last = last_line_of(ini, index);
    if (first > 1 && is_blank(ini, first - 1) &&
        (last == line_count(ini) || is_blank(ini, last + 1)))
        first--;
    else if (first == 1 && last < line_count(ini) && is_blank(ini, last + 1))
        last++;
    remove_lines(ini, first, last);
}

void ini_text_add_section(IniText *ini, size_t before, const char *text) {
    int line = first_line_of(ini, before);
    bool gap_above = line > 1 && !is_blank(ini, line - 1) && (before > 0 || *text != '[');
    g_autofree char *lines =
        g_strconcat(gap_above ? "\n" : "", text, line <= line_count(ini) ? "\n" : "", NULL);
    insert_lines(ini, line, lines);
}

void ini_text_move_section(IniText *ini, size_t index, size_t before) {
    if (before == index || before == index + 1)
        return;
    g_autofree char *text = ini_text_copy_section(ini, index);
    ini_text_remove_section(ini, index);
    ini_text_add_section(ini, before - (before > index), text);
}

void ini_text_rename_section(IniText *ini, size_t index, const char *name) {
    const IniSection *section = &ini->file.sections.items[index];
    Line line = find_line(ini, section->line);
    const char *text = ini->text->str;
    size_t end = line.key + strcspn(text + line.key, "]\r\n");
    size_t word_end = skip_gaps(text, line.key + 1, end) + strcspn(section->name, " \t");
    g_autofree char *rest = g_strconcat(" ", name, NULL);
    splice(ini, word_end, end, rest);
}

char *ini_value_quoted(const char *text, bool in_list) {
    g_autofree char *line = g_strdelimit(g_strdup(text), "\r\n", ' ');
    GString *value = g_string_new(line);
    if (strpbrk(line, in_list ? ";#\"," : ";#\"") || strstr(line, NO_BREAK_SPACE) ||
        (*line && (gap_after(line) || gap_after(line + value->len - 1)))) {
        g_string_replace(value, "\"", "\"\"", 0);
        g_string_append_c(g_string_prepend_c(value, '"'), '"');
    }
    return g_string_free(value, false);
}

const char *ini_value_number(double number, char text[G_ASCII_DTOSTR_BUF_SIZE]) {
    /* Adding zero makes -0 into 0. */
    return g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, "%.14g",
                           round(double_clamp(number, -1e9, 1e9) * 1000) / 1000 + 0.0);
}
