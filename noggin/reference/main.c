/* Fills in a template from the language's tables: the built-in reference, and the word lists of the
 * editors' syntax files. `make reference` runs it. */
#include "common/cli.h"
#include "common/file.h"
#include "noggin/compiler/symbol.h"

#include <string.h>

enum { LARGEST_TEMPLATE = 1024 * 1024 };

static const Builtin *builtin_at(size_t index) {
    if (index < CORE_BUILTIN_COUNT)
        return &core_builtins[index];
    index -= CORE_BUILTIN_COUNT;
    return index < STAGE_BUILTIN_COUNT ? &stage_builtins[index] : NULL;
}

/* A word list is the alternatives of a regular expression. */
static void add_word(Buffer *list, const char *word) {
    buffer_format(list, "%s%s", list->size ? "|" : "", word);
}

static void list_keywords(Buffer *list) {
    for (size_t i = 0; i < keyword_count; i++)
        add_word(list, keyword_symbols[i].name);
}

static void list_builtins(Buffer *list, unsigned method) {
    const Builtin *row;
    for (size_t i = 0; (row = builtin_at(i)); i++) {
        size_t first = 0;
        while (strcmp(builtin_at(first)->name, row->name) != 0 ||
               (builtin_at(first)->flags ^ row->flags) & BUILTIN_METHOD)
            first++;
        if (first == i && (row->flags & BUILTIN_METHOD) == method)
            add_word(list, row->name);
    }
}

static void list_functions(Buffer *list) {
    list_builtins(list, 0);
}

static void list_members(Buffer *list) {
    list_builtins(list, BUILTIN_METHOD);
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        add_word(list, object_fields[field].name);
}

static void list_events(Buffer *list) {
    for (EventId event = 0; event < EVENT_COUNT; event++)
        add_word(list, object_events[event].name);
}

static void write_table_row(Buffer *page, const Symbol *symbol, const char *more) {
    buffer_append_text(page, "| `");
    symbol_write_signature(symbol, page);
    buffer_append_text(page, "` | ");
    symbol_write_doc(symbol, page);
    buffer_format(page, "%s |\n", more);
}

static void write_builtins(Buffer *page) {
    static const char *const headings[] = {
#define X(name, heading) heading,
        BUILTIN_AREAS(X)
#undef X
    };
    for (BuiltinArea area = 0; area < AREA_COUNT; area++) {
        buffer_format(page, "%s## %s\n\n| Built-in | What it does |\n|---|---|\n", area ? "\n" : "",
                      headings[area]);
        const Builtin *row;
        for (size_t i = 0; (row = builtin_at(i)); i++)
            if (row->area == area)
                write_table_row(
                    page,
                    &(Symbol){SYMBOL_BUILTIN, row->name, .overloads = &(Overload){.row = row}},
                    row->flags & BUILTIN_WAITS ? " *Waits.*" : "");
    }
}

static void write_fields(Buffer *page) {
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        write_table_row(page, &(Symbol){SYMBOL_FIELD, object_fields[field].name, .field = field},
                        object_fields[field].access == ACCESS_READ_ONLY ? " *Cannot be set.*" : "");
}

static void write_events(Buffer *page) {
    for (EventId event = 0; event < EVENT_COUNT; event++)
        write_table_row(page, &(Symbol){SYMBOL_EVENT, object_events[event].name, .event = event},
                        "");
}

static const struct {
    const char *mark;
    void (*write)(Buffer *text);
} parts[] = {
    {"@KEYWORDS@", list_keywords},
    {"@BUILTINS@", list_functions},
    {"@MEMBERS@", list_members},
    {"@EVENTS@", list_events},
    {"@BUILTIN_TABLES@\n", write_builtins},
    {"@FIELD_ROWS@\n", write_fields},
    {"@EVENT_ROWS@\n", write_events},
};

static bool fill(const char *template, Buffer *text, Error *error) {
    bool ok = true;
    while (ok && *template) {
        size_t i = 0;
        while (i < COUNT_OF(parts) && strncmp(template, parts[i].mark, strlen(parts[i].mark)) != 0)
            i++;
        if (i == COUNT_OF(parts)) {
            buffer_append(text, template ++, 1);
            continue;
        }
        Buffer part = {0};
        parts[i].write(&part);
        buffer_append_text(text, buffer_text(&part));
        ok = buffer_check(&part, error);
        buffer_free(&part);
        template += strlen(parts[i].mark);
    }
    return ok && buffer_check(text, error);
}

int main(int argc, char **argv) {
    Cli cli = {.program = "noggin-reference",
               .usage = "Usage: noggin-reference TEMPLATE OUTPUT\n",
               .fewest_operands = 2,
               .most_operands = 2};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    Arena arena = {0};
    Buffer text = {0};
    Bytes template;
    Error error;
    bool ok = file_read_text(cli.operands[0], LARGEST_TEMPLATE, &arena, &template, &error) &&
              fill((const char *)template.data, &text, &error) &&
              file_write(cli.operands[1], buffer_bytes(&text), &error);
    buffer_free(&text);
    arena_free(&arena);
    return ok ? EXIT_DONE : cli_fail(cli.program, &error);
}
