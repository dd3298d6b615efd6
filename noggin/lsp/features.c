#include "noggin/lsp/features.h"

#include "common/file.h"
#include "common/folder.h"
#include "noggin/compiler/layout.h"
#include "noggin/compiler/surroundings.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The protocol's numbers. */
enum { SEVERITY_ERROR = 1, SEVERITY_WARNING = 2 };
enum {
    ITEM_FUNCTION = 3,
    ITEM_FIELD = 5,
    ITEM_VARIABLE = 6,
    ITEM_CLASS = 7,
    ITEM_MODULE = 9,
    ITEM_VALUE = 12,
    ITEM_KEYWORD = 14,
    ITEM_ENUM_MEMBER = 20,
    ITEM_EVENT = 23,
};

typedef struct {
    Surroundings surroundings;
    Probe probe;
    Compilation *compilation;
} Analysis;

/* An open script may not have been saved yet, so the folder does not list it. */
static bool add_unsaved(Surroundings *surroundings, const Document *document) {
    for (size_t i = 0; i < surroundings->sources.count; i++) {
        ScriptSource *source = &surroundings->sources.items[i];
        if (paths_are_same(source->path, document->path)) {
            source->text = document->text;
            return true;
        }
    }
    const char *path = surroundings->sources.items[0].path;
    size_t folder_length = (size_t)(path_name(path) - path);
    if (strncmp(path, document->path, folder_length) != 0 ||
        path_name(document->path) != document->path + folder_length || file_stamp(document->path))
        return true;
    return ARRAY_PUSH_IN(&surroundings->arena, &surroundings->sources,
                         (ScriptSource){.path = document->path, .text = document->text});
}

static bool find_sources(Analysis *analysis, const Question *question) {
    Error error;
    *analysis = (Analysis){.probe.offset = (uint32_t)question->offset};
    bool ok = surroundings_find(&analysis->surroundings, question->document->path, &error);
    for (size_t i = 0; ok && i < question->documents->count; i++)
        ok = add_unsaved(&analysis->surroundings, &question->documents->items[i]);
    return ok;
}

/* Finish the analysis either way. */
static bool analyse(Analysis *analysis, const Question *question, const char *text) {
    Error error;
    if (!find_sources(analysis, question))
        return false;
    analysis->surroundings.sources.items[0].text = text;
    analysis->surroundings.options.probe = &analysis->probe;
    analysis->compilation = surroundings_compile(&analysis->surroundings, &error);
    return analysis->compilation != NULL;
}

static json_t *finish(Analysis *analysis, json_t *answer) {
    compilation_free(analysis->compilation);
    surroundings_free(&analysis->surroundings);
    return answer;
}

json_t *feature_diagnostics(const Question *question) {
    Analysis analysis;
    json_t *list = json_array();
    TextPlace place = {.text = question->document->text};
    bool ok = analyse(&analysis, question, place.text);
    for (size_t i = 0; ok && i < analysis.compilation->diagnostics.count; i++) {
        const Diagnostic *diagnostic = &analysis.compilation->diagnostics.items[i];
        if (diagnostic->script->index == 0)
            json_array_append_new(
                list,
                json_pack("{so si ss ss}", "range",
                          range_json(&place, diagnostic->span.start, diagnostic->span.end),
                          "severity", diagnostic->is_error ? SEVERITY_ERROR : SEVERITY_WARNING,
                          "source", "noggin", "message", diagnostic->message));
    }
    return finish(&analysis, list);
}

typedef struct {
    bool is_in_comment, is_in_string;
    size_t string_start; /* after its quote */
} LineContext;

static bool is_in_word(char character) {
    return isalnum((unsigned char)character) || character == '_' || (character & 0x80);
}

static LineContext context_at(const char *text, size_t offset) {
    LineContext context = {0};
    size_t at = offset;
    while (at > 0 && text[at - 1] != '\n')
        at--;
    for (; at < offset && !context.is_in_comment; at++) {
        bool is_remark =
            strncasecmp(text + at, "REM ", 4) == 0 && (at == 0 || !is_in_word(text[at - 1]));
        context.is_in_comment = (text[at] == '\'' || is_remark) && !context.is_in_string;
        if (text[at] == '"') {
            context.is_in_string = !context.is_in_string;
            context.string_start = at + 1;
        }
    }
    return context;
}

static json_t *symbol_text(const Symbol *symbol, void (*write)(const Symbol *, Buffer *)) {
    Buffer text = {0};
    write(symbol, &text);
    json_t *string = json_string(buffer_text(&text));
    buffer_free(&text);
    return string;
}

static json_t *completion_item(const Symbol *symbol, json_t *replaced) {
    static const int kinds[] = {[SYMBOL_VARIABLE] = ITEM_VARIABLE, [SYMBOL_ROUTINE] = ITEM_FUNCTION,
                                [SYMBOL_BUILTIN] = ITEM_FUNCTION,  [SYMBOL_FIELD] = ITEM_FIELD,
                                [SYMBOL_TYPE] = ITEM_CLASS,        [SYMBOL_LIBRARY] = ITEM_MODULE,
                                [SYMBOL_STATE] = ITEM_ENUM_MEMBER, [SYMBOL_EVENT] = ITEM_EVENT,
                                [SYMBOL_ASSET] = ITEM_VALUE,       [SYMBOL_KEYWORD] = ITEM_KEYWORD};
    json_t *edit =
        replaced ? json_pack("{sO ss}", "range", replaced, "newText", symbol->name) : NULL;
    return json_pack("{ss si so so so*}", "label", symbol->name, "kind", kinds[symbol->kind],
                     "detail", symbol_text(symbol, symbol_write_signature), "documentation",
                     symbol_text(symbol, symbol_write_doc), "textEdit", edit);
}

/* Of several with one name, the first hides the rest. */
static json_t *completion_items(const Symbol *symbols, size_t count, json_t *replaced) {
    json_t *items = json_array(), *seen = json_object();
    for (size_t i = 0; i < count; i++) {
        if (json_object_get(seen, symbols[i].name))
            continue;
        json_object_set_new(seen, symbols[i].name, json_true());
        json_array_append_new(items, completion_item(&symbols[i], replaced));
    }
    json_decref(seen);
    return items;
}

/* What is half typed may be nothing yet, or a keyword, so it is made into an unknown name, and the
 * checker is asked what it would have taken instead. */
json_t *feature_completion(const Question *question) {
    const char *text = question->document->text, *rest = text + question->offset;
    LineContext context = context_at(text, question->offset);
    if (context.is_in_comment)
        return json_array();
    Buffer typed = {0};
    buffer_append(&typed, text, question->offset);
    buffer_append_text(&typed, "_typed");
    if (context.is_in_string && rest[strcspn(rest, "\"\n")] != '"')
        buffer_append_byte(&typed, '"');
    buffer_append_text(&typed, rest);

    /* An asset's name may hold dots and dashes, which an editor would not take as part of a word.
     */
    TextPlace place = {.text = text};
    json_t *replaced =
        context.is_in_string ? range_json(&place, context.string_start, question->offset) : NULL;
    Analysis analysis;
    json_t *items;
    if (analyse(&analysis, question, buffer_text(&typed)) && analysis.probe.span.line)
        items =
            completion_items(analysis.probe.choices.items, analysis.probe.choices.count, replaced);
    else
        items = completion_items(keyword_symbols, context.is_in_string ? 0 : keyword_count, NULL);
    json_decref(replaced);
    buffer_free(&typed);
    return finish(&analysis, items);
}

static void probe_keyword(const char *text, Probe *probe) {
    LineContext context = context_at(text, probe->offset);
    Span word = {probe->offset, probe->offset, 1};
    while (word.start > 0 && is_in_word(text[word.start - 1]))
        word.start--;
    while (is_in_word(text[word.end]))
        word.end++;
    for (size_t i = 0; i < keyword_count && !context.is_in_comment && !context.is_in_string; i++) {
        const char *name = keyword_symbols[i].name;
        if (strlen(name) == word.end - word.start &&
            !strncasecmp(name, text + word.start, strlen(name))) {
            probe->span = word;
            probe->meaning = keyword_symbols[i];
        }
    }
}

static void write_hover(const Symbol *symbol, Buffer *text) {
    buffer_append_text(text, "```noggin\n");
    symbol_write_signature(symbol, text);
    buffer_append_text(text, "\n```\n");
    /* A designer's comment is plain text, and must not become links or pictures. */
    Buffer doc = {0};
    symbol_write_doc(symbol, &doc);
    for (const char *at = buffer_text(&doc); *at; at++)
        buffer_format(text, symbol->script && strchr("\\`*_[]<>#&", *at) ? "\\%c" : "%c", *at);
    buffer_free(&doc);
}

json_t *feature_hover(const Question *question) {
    Analysis analysis;
    TextPlace place = {.text = question->document->text};
    const Probe *probe = &analysis.probe;
    if (!analyse(&analysis, question, place.text))
        return finish(&analysis, NULL);
    if (!probe->span.line)
        probe_keyword(place.text, &analysis.probe);
    if (probe->meaning.kind == SYMBOL_NONE)
        return finish(&analysis, NULL);
    return finish(&analysis, json_pack("{s{ss so} so}", "contents", "kind", "markdown", "value",
                                       symbol_text(&probe->meaning, write_hover), "range",
                                       range_json(&place, probe->span.start, probe->span.end)));
}

json_t *feature_definition(const Question *question) {
    Analysis analysis;
    const Symbol *meaning = &analysis.probe.meaning;
    if (!analyse(&analysis, question, question->document->text) || !meaning->script)
        return finish(&analysis, NULL);
    TextPlace place = {.text = meaning->script->text};
    return finish(&analysis,
                  json_pack("{so so}", "uri",
                            documents_uri_of(question->documents, meaning->script->path), "range",
                            range_json(&place, meaning->span.start, meaning->span.end)));
}

json_t *feature_formatting(const Question *question) {
    Analysis analysis;
    Error error;
    if (find_sources(&analysis, question))
        analysis.compilation = compilation_parse(analysis.surroundings.sources.items,
                                                 analysis.surroundings.sources.count, &error);
    Buffer text = {0};
    json_t *edits = NULL;
    TextPlace place = {.text = question->document->text};
    if (analysis.compilation && !analysis.compilation->error_count &&
        layout_write(analysis.compilation, &text, &error))
        edits = json_pack("[{so ss}]", "range", range_json(&place, 0, SIZE_MAX), "newText",
                          buffer_text(&text));
    buffer_free(&text);
    return finish(&analysis, edits);
}
