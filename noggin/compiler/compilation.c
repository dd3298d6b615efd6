/* Takes scripts through the passes, bringing in others as they are named. */
#include "noggin/compiler/compilation.h"

#include "noggin/compiler/check/check.h"
#include "noggin/compiler/generate/generate.h"
#include "noggin/compiler/syntax/syntax.h"

/* A script's libraries are read before it is parsed, so the parser knows their SUBs' names. */
static void include_libraries(Compilation *compilation, const Script *script, bool is_quiet) {
    for (const Token *token = script->unit->tokens.items; token->kind != TOKEN_EOF; token++) {
        bool is_use = token->kind == TOKEN_USE && token[1].kind == TOKEN_STRING;
        Source *source = is_use ? source_named(compilation, token[1].string) : NULL;
        if (source)
            source_include(compilation, source, is_quiet);
    }
}

/* Reads the scripts from `first` on, and every script that they lead to. */
static void read_scripts(Compilation *compilation, size_t first) {
    const Tree *tree = &compilation->tree;
    while (first < tree->scripts.count) {
        for (size_t i = first; i < tree->scripts.count; i++) {
            lex_script(compilation, tree->scripts.items[i]);
            include_libraries(compilation, tree->scripts.items[i],
                              tree->scripts.items[i]->unit->is_quiet);
        }
        size_t end = tree->scripts.count;
        for (size_t i = first; i < end; i++) {
            parse_script(compilation, tree->scripts.items[i]);
            ARRAY_FREE(&tree->scripts.items[i]->unit->tokens);
            declare_names(compilation, tree->scripts.items[i]);
        }
        for (; first < end; first++)
            include_named_scripts(compilation, tree->scripts.items[first]);
    }
}

static void compile(Compilation *compilation) {
    Source *sources = compilation->sources.items;
    for (size_t i = 0; i < compilation->sources.count; i++)
        if (sources[i].given.wanted)
            source_include(compilation, &sources[i], false);
    read_scripts(compilation, 0);

    size_t needed = compilation->tree.scripts.count;
    for (size_t i = 0; compilation->options.survey && i < compilation->sources.count; i++)
        source_include(compilation, &sources[i], true);
    read_scripts(compilation, needed);

    check_program(compilation);
    for (size_t i = 0; i < compilation->tree.scripts.count; i++)
        facts_gather(compilation, compilation->tree.scripts.items[i]);
}

static void parse_only(Compilation *compilation) {
    Script *script = source_include(compilation, compilation->sources.items, false);
    lex_script(compilation, script);
    include_libraries(compilation, script, true);
    for (size_t i = 1; i < compilation->tree.scripts.count; i++)
        lex_script(compilation, compilation->tree.scripts.items[i]);
    parse_script(compilation, script);
}

static bool run_passes(Compilation *compilation, const ScriptSource *sources, size_t count,
                       void (*passes)(Compilation *)) {
    jmp_buf out_of_memory;
    if (setjmp(out_of_memory))
        return false;
    compilation->arena.on_failure = &out_of_memory;
    words_init(&compilation->words, &compilation->arena);
    sources_add(compilation, sources, count);
    passes(compilation);
    diagnostics_sort(compilation);
    compilation->arena.on_failure = NULL;
    return true;
}

static Compilation *create(const ScriptSource *sources, size_t count, CompileOptions options,
                           void (*passes)(Compilation *), Error *error) {
    Compilation *compilation = calloc(1, sizeof *compilation);
    if (compilation) {
        compilation->options = options;
        if (run_passes(compilation, sources, count, passes))
            return compilation;
    }
    compilation_free(compilation);
    error_no_memory(error);
    return NULL;
}

Compilation *compilation_create_with(const ScriptSource *sources, size_t count,
                                     const CompileOptions *options, Error *error) {
    return create(sources, count, *options, compile, error);
}

Compilation *compilation_create(const ScriptSource *sources, size_t count,
                                const AssetCatalogue *assets, Error *error) {
    return create(sources, count, (CompileOptions){.assets = assets}, compile, error);
}

Compilation *compilation_parse(const ScriptSource *sources, size_t count, Error *error) {
    return create(sources, count, (CompileOptions){0}, parse_only, error);
}

void compilation_free(Compilation *compilation) {
    if (!compilation)
        return;
    for (size_t i = 0; i < compilation->tree.scripts.count; i++)
        ARRAY_FREE(&compilation->tree.scripts.items[i]->unit->tokens);
    arena_free(&compilation->arena);
    free(compilation);
}

void compilation_leave_out_sources(Compilation *compilation) {
    compilation->without_sources = true;
}

bool compilation_generate(Compilation *compilation, bool optimise, Buffer *program, Error *error) {
    if (compilation->error_count || compilation->options.survey)
        return error_set(error, "the scripts have errors");
    return generate_program(&compilation->tree, optimise, !compilation->without_sources, program,
                            error);
}
