/* `noggin lsp`. */
#include "noggin/command/commands.h"

#include "common/cli.h"
#include "noggin/lsp/server.h"

int command_lsp(int argc, char **argv) {
    bool ignored;
    const CliOption options[] = {
        {"stdio", .help = "has no effect; some editors pass it", .flag = &ignored},
    };
    Cli cli = {.program = "noggin lsp",
               .usage = "Usage: noggin lsp\n"
                        "A language server, for an editor to run on standard input and output.\n",
               .options = options,
               .option_count = COUNT_OF(options)};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    Error error;
    return server_run(stdin, stdout, &error) ? EXIT_DONE : cli_fail(cli.program, &error);
}
