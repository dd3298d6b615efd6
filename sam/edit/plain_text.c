#include "sam/edit/plain_text.h"
#include "common/text.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

const char *text_after_mark(const char *file) {
    return file + (g_str_has_prefix(file, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
}

const char *text_line_end(const char *file) {
    const char *end = file + strcspn(file, "\r\n");
    return end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

static const char *skip(const char *at, size_t plain_count) {
    for (; plain_count; plain_count--)
        at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    return at;
}

char *plain_text_of(const char *file) {
    GString *plain = g_string_new("");
    for (const char *at = text_after_mark(file); *at; at = skip(at, 1))
        g_string_append_c(plain, *at == '\r' ? '\n' : *at);
    return g_string_free(plain, FALSE);
}

Stretch text_stretch_changed(const char *old, const char *fresh) {
    size_t start = 0, old_end = strlen(old), new_end = strlen(fresh);
    while (old[start] && old[start] == fresh[start])
        start++;
    while (start && text_continues_character(old[start]))
        start--;
    while (old_end > start && new_end > start && old[old_end - 1] == fresh[new_end - 1]) {
        old_end--;
        new_end--;
    }
    for (; text_continues_character(old[old_end]); old_end++)
        new_end++;
    return (Stretch){start, old_end, new_end};
}

char *plain_text_merge(const char *file, const char *plain) {
    g_autofree char *old = plain_text_of(file), *wanted = plain_text_of(plain);
    Stretch stretch = text_stretch_changed(old, wanted);
    const char *changed = skip(text_after_mark(file), stretch.start),
               *line_end = text_line_end(file);
    GString *merged = g_string_new_len(file, changed - file);
    for (size_t i = stretch.start; i < stretch.new_end; i++)
        g_string_append_len(merged, wanted[i] == '\n' ? line_end : wanted + i,
                            wanted[i] == '\n' ? -1 : 1);
    g_string_append(merged, skip(changed, stretch.old_end - stretch.start));
    return g_string_free(merged, FALSE);
}
