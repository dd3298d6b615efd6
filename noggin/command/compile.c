/* `noggin check` and `noggin build`. */
#include "noggin/command/commands.h"

#include "common/cli.h"
#include "common/file.h"
#include "common/folder.h"
#include "noggin/compiler/surroundings.h"

#include <limits.h>
#include <string.h>

enum { LARGEST_PROGRAM = 1024 * 1024 * 1024 };

bool command_report(const Compilation *compilation) {
    Buffer report = {0};
    compilation_report(compilation, &report);
    fputs(buffer_text(&report), stderr);
    buffer_free(&report);
    return compilation_error_count(compilation) == 0;
}

bool command_fail(const Error *error) {
    cli_fail("noggin", error);
    return false;
}

/* Warnings alone are shown only if they are asked for. */
static bool build(const char *path, bool optimise, bool warn, Buffer *program) {
    Surroundings surroundings;
    Error error;
    bool found = surroundings_find(&surroundings, path, &error);
    surroundings.options.survey = false;
    Compilation *compilation = found ? surroundings_compile(&surroundings, &error) : NULL;
    bool ok = compilation || command_fail(&error);
    if (ok && (warn || compilation_error_count(compilation)))
        ok = command_report(compilation);
    ok = ok &&
         (compilation_generate(compilation, optimise, program, &error) || command_fail(&error));
    compilation_free(compilation);
    surroundings_free(&surroundings);
    return ok;
}

bool command_load_program(const char *path, bool optimise, Buffer *program) {
    if (!path_has_extension(path, "nob"))
        return build(path, optimise, false, program);
    Arena arena = {0};
    Bytes bytes;
    Error error;
    bool ok = file_read(path, LARGEST_PROGRAM, &arena, &bytes, &error);
    if (ok)
        buffer_append(program, bytes.data, bytes.size);
    arena_free(&arena);
    return (ok && buffer_check(program, &error)) || command_fail(&error);
}

int command_build(int argc, char **argv) {
    const char *output = NULL;
    const CliOption options[] = {
        {"output", 'o', "FILE", "the .nob to write", .text = &output, .required = true},
    };
    Cli cli = {.program = "noggin build",
               .usage = "Usage: noggin build SCRIPT.nog -o PROGRAM.nob\n"
                        "Compiles a script, and those that it names, to bytecode.\n",
               .options = options,
               .option_count = COUNT_OF(options),
               .fewest_operands = 1,
               .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    if (path_has_extension(output, "nog"))
        return cli_usage_error(cli.program, "'%s' is a script's name. End the output's with .nob",
                               output);
    Buffer program = {0};
    Error error;
    bool ok = build(cli.operands[0], true, true, &program) &&
              (file_write(output, buffer_bytes(&program), &error) || command_fail(&error));
    buffer_free(&program);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

/* Also wants the operands among the file's surroundings, and takes them off the list, so that the
 * mistakes of a library that several use are reported once. */
static void want_operands(Surroundings *surroundings, char **operands, int count) {
    for (size_t i = 1; i < surroundings->sources.count; i++) {
        ScriptSource *source = &surroundings->sources.items[i];
        for (int j = 0; j < count; j++) {
            if (operands[j] && strcmp(operands[j], source->path) == 0) {
                source->wanted = true;
                operands[j] = NULL;
            }
        }
    }
}

static bool check(const char *path, char **others, int other_count) {
    Surroundings surroundings;
    Error error;
    Compilation *compilation = NULL;
    if (surroundings_find(&surroundings, path, &error)) {
        want_operands(&surroundings, others, other_count);
        compilation = surroundings_compile(&surroundings, &error);
    }
    bool ok = compilation ? command_report(compilation) : command_fail(&error);
    compilation_free(compilation);
    surroundings_free(&surroundings);
    return ok;
}

int command_check(int argc, char **argv) {
    Cli cli = {
        .program = "noggin check",
        .usage =
            "Usage: noggin check SCRIPT.nog...\n"
            "Reports errors and warnings. Other scripts are found beside each, or in its title.\n",
        .fewest_operands = 1,
        .most_operands = INT_MAX};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    bool ok = true;
    for (int i = 0; i < cli.operand_count; i++)
        if (cli.operands[i])
            ok = check(cli.operands[i], cli.operands + i + 1, cli.operand_count - i - 1) && ok;
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}
