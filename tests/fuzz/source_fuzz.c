/* NOGGIN source: the formatter and the compiler, and then the game on whatever compiles. */
#include "noggin/compiler/layout.h"
#include "noggin/vm/program.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static const char library[] = "DIM calls = 0\nFUNCTION Twice(n AS NUMBER) AS NUMBER\n"
                              "calls += 1\nRETURN n * 2\nEND FUNCTION\n";

/* False for a text with mistakes. */
static bool lay_out(const char *text, Buffer *out) {
    Error error;
    Compilation *parsed = compilation_parse(
        &(ScriptSource){.path = "toy.nog", .text = text, .wanted = true}, 1, &error);
    require(parsed);
    bool is_sound = compilation_error_count(parsed) == 0;
    require(!is_sound || layout_write(parsed, out, &error));
    compilation_free(parsed);
    return is_sound;
}

static void check_layout_settles(const char *text) {
    Buffer once = {0}, twice = {0};
    if (lay_out(text, &once)) {
        require(lay_out(buffer_text(&once), &twice));
        require(strcmp(buffer_text(&once), buffer_text(&twice)) == 0);
    }
    buffer_free(&once);
    buffer_free(&twice);
}

/* The verifier must let in all that the compiler makes. */
static void generate(Compilation *compilation, bool optimise) {
    Buffer bytes = {0};
    Arena arena = {0};
    Program program;
    Error error;
    if (compilation_generate(compilation, optimise, &bytes, &error)) {
        require(program_open(&program, buffer_bytes(&bytes), &arena, &error));
        require(sample_run_program(buffer_bytes(&bytes)));
    }
    arena_free(&arena);
    buffer_free(&bytes);
}

static void compile(const char *text, bool optimise) {
    const ScriptSource sources[] = {{.path = "toy.nog", .text = text, .wanted = true},
                                    {.path = "tools.nog", .text = library}};
    Buffer report = {0};
    Compilation *compilation = compilation_create(sources, COUNT_OF(sources), NULL, &(Error){0});
    require(compilation);
    compilation_report(compilation, &report);
    compilation_leave_out_sources(compilation);
    if (compilation_error_count(compilation) == 0)
        generate(compilation, optimise);
    else
        require(report.size > 0);
    compilation_free(compilation);
    buffer_free(&report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *text = arena_copy(&arena, data, size);
    check_layout_settles(text);
    compile(text, size % 4 != 0);
    arena_free(&arena);
    return 0;
}
