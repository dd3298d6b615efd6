/* Collects errors and warnings, and writes each with its line and a caret. */
#include "noggin/compiler/compilation.h"

#include "common/text.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_QUOTE = 60, SHOWN_BEFORE = 120, SHOWN_AFTER = 120 };

static bool is_line_end(char character) {
    return character == '\n' || character == '\r' || character == 0;
}

int span_quote_length(const Script *script, Span span) {
    const char *text = script->text + span.start;
    int length = 0;
    while (span.start + length < span.end && !is_line_end(text[length]) &&
           (length < LONGEST_QUOTE || text_continues_character(text[length])))
        length++;
    return length;
}

void report(Compilation *compilation, const Script *script, Span span, bool is_error,
            const char *format, va_list arguments) {
    Unit *unit = script->unit;
    if (unit->health && unit->health[span.line] == LINE_BROKEN)
        return;
    unit->error_count += is_error;
    if (unit->is_quiet)
        return;
    size_t *count = is_error ? &compilation->error_count : &compilation->warning_count;
    if (++*count > MAX_DIAGNOSTICS)
        return;
    char text[1024];
    vsnprintf(text, sizeof text, format, arguments);
    size_t length = text_valid_length((Bytes){(const uint8_t *)text, strlen(text)});
    const char *message = arena_copy(&compilation->arena, text, length);
    PUSH(compilation, &compilation->diagnostics,
         (Diagnostic){script, span, is_error, message, compilation->diagnostics.count});
}

void report_error(Compilation *compilation, const Script *script, Span span, const char *format,
                  ...) {
    va_list arguments;
    va_start(arguments, format);
    report(compilation, script, span, true, format, arguments);
    va_end(arguments);
}

void report_warning(Compilation *compilation, const Script *script, Span span, const char *format,
                    ...) {
    va_list arguments;
    va_start(arguments, format);
    report(compilation, script, span, false, format, arguments);
    va_end(arguments);
}

static int compare_diagnostics(const void *first, const void *second) {
    const Diagnostic *a = first, *b = second;
    if (a->script != b->script)
        return a->script->index < b->script->index ? -1 : 1;
    if (a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

void diagnostics_sort(Compilation *compilation) {
    if (compilation->diagnostics.count)
        qsort(compilation->diagnostics.items, compilation->diagnostics.count, sizeof(Diagnostic),
              compare_diagnostics);
}

void cursor_move(Cursor *cursor, const Script *script, uint32_t offset) {
    if (cursor->column == 0 || cursor->script != script || offset < cursor->offset)
        *cursor = (Cursor){.script = script, .column = 1};
    while (cursor->offset < offset) {
        char byte = script->text[cursor->offset++];
        cursor->column += !text_continues_character(byte);
        if (byte == '\n') {
            cursor->line_start = cursor->offset;
            cursor->column = 1;
        }
    }
}

/* Shows one character, and adds what goes below it to `marks`. Returns its size. */
static uint32_t show_character(const char *text, char mark, Buffer *line, Buffer *marks) {
    utf8proc_int32_t point;
    uint32_t size = (uint32_t)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &point);
    int width = utf8proc_charwidth(point);
    if (point != '\t' && utf8proc_category(point) == UTF8PROC_CATEGORY_CC) {
        buffer_append_byte(line, '?');
        width = 1;
    } else {
        buffer_append(line, text, size);
    }
    if (mark && point == '\t')
        buffer_append_byte(marks, '\t');
    if (mark == '^') {
        buffer_append_byte(marks, '^');
        mark = '~';
        width--;
    }
    for (; mark && width > 0; width--)
        buffer_append_byte(marks, (uint8_t)mark);
    return size;
}

static void show_line(const Cursor *cursor, Span span, Buffer *report) {
    const char *text = cursor->script->text;
    Buffer marks = {0};
    uint32_t at = cursor->line_start;
    if (span.start - at > SHOWN_BEFORE) {
        for (at = span.start - SHOWN_BEFORE; text_continues_character(text[at]);)
            at++;
        buffer_append_text(report, "...");
        buffer_append_text(&marks, "   ");
    }
    while (at < span.start && !is_line_end(text[at]))
        at += show_character(text + at, ' ', report, &marks);
    if (is_line_end(text[at]))
        buffer_append_byte(&marks, '^');
    while (!is_line_end(text[at]) && at < span.start + SHOWN_AFTER) {
        int mark = at == span.start ? '^' : at < span.end ? '~' : 0;
        at += show_character(text + at, (char)mark, report, &marks);
    }
    buffer_format(report, "%s\n%s\n", is_line_end(text[at]) ? "" : "...", buffer_text(&marks));
    report->failed |= marks.failed;
    buffer_free(&marks);
}

static void note_unshown(size_t count, const char *what, Buffer *report) {
    if (count > MAX_DIAGNOSTICS)
        buffer_format(report, "and %zu more %s, which are not shown\n", count - MAX_DIAGNOSTICS,
                      what);
}

void compilation_report(const Compilation *compilation, Buffer *report) {
    Cursor cursor = {0};
    for (size_t i = 0; i < compilation->diagnostics.count; i++) {
        const Diagnostic *diagnostic = &compilation->diagnostics.items[i];
        Span span = diagnostic->span;
        cursor_move(&cursor, diagnostic->script, span.start);
        buffer_append_text(report, diagnostic->script->path);
        if (span.line)
            buffer_format(report, ":%u:%u", span.line, cursor.column);
        buffer_format(report, ": %s: %s\n", diagnostic->is_error ? "error" : "warning",
                      diagnostic->message);
        if (span.line)
            show_line(&cursor, span, report);
    }
    note_unshown(compilation->error_count, "errors", report);
    note_unshown(compilation->warning_count, "warnings", report);
}

size_t compilation_error_count(const Compilation *compilation) {
    return compilation->error_count;
}

size_t compilation_warning_count(const Compilation *compilation) {
    return compilation->warning_count;
}
