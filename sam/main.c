#include "common/text.h"
#include "sam/commands.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *operands, *help;
    int (*run)(int argc, char **argv);
} commands[] = {
#define X(name, operands, help) {#name, operands, help, command_##name},
    SAM_COMMANDS(X)
#undef X
};

static void print_help(void) {
    printf("Usage: sam COMMAND ...\nMakes Tumblebrick titles.\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-6s %-14s %s\n", commands[i].name, commands[i].operands, commands[i].help);
    printf("\n'sam COMMAND --help' shows a command's options, and 'sam --version' the version.\n");
}

static int run(int argc, char **argv) {
    if (argc < 2)
        return cli_usage_error("sam", "a command is missing");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_help();
        return EXIT_DONE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("sam %s\n", TUMBLEBRICK_VERSION);
        return EXIT_DONE;
    }
    Suggestion suggestion = {.wanted = argv[1]};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
        suggestion_offer(&suggestion, commands[i].name);
    }
    char phrase[NAME_SIZE];
    return cli_usage_error("sam", "there is no %s '%s'.%s",
                           argv[1][0] == '-' ? "option" : "command", argv[1],
                           suggestion_phrase(&suggestion, phrase));
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    return cli_fail("sam", &(Error){"cannot write to standard output"});
}
