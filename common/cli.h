/* What our commands share: options from one table, --help, --version and the exit statuses.
 * This is part of a main, and so it prints. */
#pragma once

#include "common/error.h"

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

/* Exactly one of `flag`, `text` and `number` is set. It is left alone if the option is absent. */
typedef struct {
    const char *name;
    char letter;       /* or 0 */
    const char *value; /* its word in the help: "FILE" */
    const char *help;
    bool *flag;
    const char **text;
    double *number;
    double low, high; /* of a number */
    bool whole, required;
    /* For a file to be written, the extension that suits it. It will not replace a title, or a
     * title's source, of another kind. */
    const char *writes;
} CliOption;

typedef struct {
    const char *program; /* "sprconv" */
    const char *usage;   /* the help's opening lines, ending in a newline */
    const CliOption *options;
    size_t option_count;
    int fewest_operands, most_operands;
    /* Results. */
    char **operands;
    int operand_count;
    int status;
} Cli;

/* Reads argv[1] onward; for a subcommand, pass argv + 1. False means that the command is over,
 * with `cli->status`: the help, the version or a usage error has been printed. */
bool cli_parse(Cli *cli, int argc, char **argv);

typedef struct {
    const char *name, *operands, *help;
    int (*run)(int argc, char **argv); /* argv[0] is its name */
} CliCommand;

/* The whole main of a program of subcommands. `purpose` is a sentence for its help. */
int cli_run_command(const char *program, const char *purpose, const CliCommand *commands,
                    size_t count, int argc, char **argv);

/* Each prints to standard error, and returns the status to exit with. */
int cli_usage_error(const char *program, const char *format, ...) PRINTF_LIKE(2, 3);
int cli_fail(const char *program, const Error *error);
