/* What the passes of the front end share. Everything lives in the Compilation's arena, which jumps
 * out when memory runs out, so no pass checks an allocation. */
#pragma once

#include "noggin/compiler/compiler.h"
#include "noggin/compiler/symbol.h"
#include "noggin/compiler/syntax/token.h"

enum {
    MAX_SCRIPT_SIZE = 16 * 1024 * 1024,
    MAX_NAME_SIZE = 200,
    MAX_DIAGNOSTICS = 1000 /* errors that are shown, and as many warnings; the rest are counted */
};

/* A script that may be compiled. */
typedef struct Source {
    ScriptSource given;
    const char *name;      /* folded: "numeral-train" */
    const char *type_name; /* "NumeralTrain" */
    Script *script;        /* once it is being compiled */
    struct Source *twin;   /* another with the same type name */
} Source;

/* A mistake hides those that may only follow from it. */
typedef enum {
    LINE_SOUND,
    LINE_MENDED, /* a word or a sign was wrong: report no more about its grammar */
    LINE_BROKEN, /* it could not be read: report no more at all */
} LineHealth;

typedef enum { USES_UNSEEN, USES_OPEN, USES_DONE } UseWalk;

struct Unit {
    Tokens tokens;   /* until it is parsed, and not in the arena */
    uint8_t *health; /* a LineHealth for each line */
    ARRAY_OF(TypeSyntax *) type_names;
    Exprs literals;
    Table values, types, states; /* from Word to Symbol */
    Table excused;               /* Words that a line with a mistake may have meant to declare */
    const Script *user;          /* of a library: a script that USEs it */
    size_t error_count;
    UseWalk use_walk;
    bool is_shared;
    bool is_incomplete; /* it, or a library, could not be read, so any name may exist */
    bool is_quiet;      /* it is compiled only to learn which names it uses */
    ScriptFacts facts;
};

typedef struct {
    const Script *script;
    Span span; /* its line is 0 when this is about the whole file */
    bool is_error;
    const char *message;
    size_t order;
} Diagnostic;

/* An editor's question about one place in the first wanted script. */
typedef struct {
    uint32_t offset;
    /* Answers, which the Compilation owns. */
    Span span;       /* of the name there, or of a string's contents */
    Symbol meaning;  /* of that name */
    Symbols choices; /* all that could be written in its place */
} Probe;

typedef struct {
    const AssetCatalogue *assets;
    /* Also compiles, in silence, the scripts that nothing wanted names. Only so can it be known
     * that a script is a library, or that a SUB is never called. The result cannot be generated. */
    bool survey;
    Probe *probe;
} CompileOptions;

struct Compilation {
    Arena arena;
    CompileOptions options;
    Words words;
    Tree tree;
    ARRAY_OF(Source) sources;
    Table sources_by_name, sources_by_type; /* from Word to Source */
    ARRAY_OF(Diagnostic) diagnostics;
    size_t error_count, warning_count;
    bool without_sources;
};

#define NEW(compilation, Type) ARENA_NEW(&(compilation)->arena, Type, 1)
#define PUSH(compilation, array, ...)                                                              \
    ((void)ARRAY_PUSH_IN(&(compilation)->arena, array, __VA_ARGS__))

/* compilation_create, with more to say. */
Compilation *compilation_create_with(const ScriptSource *sources, size_t count,
                                     const CompileOptions *options, Error *error);
/* Only parses the first script, and keeps its tokens. */
Compilation *compilation_parse(const ScriptSource *sources, size_t count, Error *error);

/* sources.c */

void sources_add(Compilation *compilation, const ScriptSource *sources, size_t count);
Source *source_named(Compilation *compilation, const char *name);
Source *source_of_type(Compilation *compilation, const char *type_name);
/* Adds its script to the tree, and reads its text, unless that has been done. */
Script *source_include(Compilation *compilation, Source *source, bool is_quiet);

/* diagnostics.c */

void report_error(Compilation *compilation, const Script *script, Span span, const char *format,
                  ...) PRINTF_LIKE(4, 5);
void report_warning(Compilation *compilation, const Script *script, Span span, const char *format,
                    ...) PRINTF_LIKE(4, 5);
void report(Compilation *compilation, const Script *script, Span span, bool is_error,
            const char *format, va_list arguments) PRINTF_LIKE(5, 0);
/* A place that only moves forward, so that many places on one long line cost one pass. */
typedef struct {
    const Script *script;
    uint32_t offset, line_start, column;
} Cursor;

void cursor_move(Cursor *cursor, const Script *script, uint32_t offset);
/* Puts them in order of script and place. */
void diagnostics_sort(Compilation *compilation);

/* facts.c */

void facts_gather(Compilation *compilation, Script *script);

static inline Span span_join(Span first, Span last) {
    return (Span){first.start, last.end > first.end ? last.end : first.end, first.line};
}

/* The arguments of a "%.*s" that quotes a script, cut short after a line's worth. */
#define QUOTE(script, span) span_quote_length(script, span), (script)->text + (span).start
int span_quote_length(const Script *script, Span span);
