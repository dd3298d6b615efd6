#include "noggin/command/commands.h"

#include "common/cli.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *operands, *help;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"run", "F.nog|F.nob", "run a script with no stage, on a simulated clock", command_run},
    {"check", "F.nog...", "report errors and warnings", command_check},
    {"build", "F.nog -o F.nob", "write bytecode", command_build},
    {"dis", "F.nob", "list bytecode beside source lines", command_dis},
    {"fmt", "[--check] F.nog...", "rewrite scripts in the standard layout", command_fmt},
    {"lsp", "", "serve an editor, on standard input and output", command_lsp},
};

static int print_help(void) {
    puts("Usage: noggin COMMAND [ARGUMENT...]\nThe tools for NOGGIN scripts.\n\nCommands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-5s %-18s %s\n", commands[i].name, commands[i].operands, commands[i].help);
    puts("\n'noggin COMMAND --help' gives its options, and 'noggin --version' the version.");
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    if (argc < 2)
        return cli_usage_error("noggin", "a command is missing");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        return print_help();
    if (strcmp(argv[1], "--version") == 0) {
        puts("noggin " TUMBLEBRICK_VERSION);
        return EXIT_DONE;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
    return cli_usage_error("noggin", "there is no command '%s'", argv[1]);
}
