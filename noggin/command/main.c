#include "common/cli.h"
#include "noggin/command/commands.h"

int main(int argc, char **argv) {
    static const CliCommand commands[] = {
        {"run", "F.nog|F.nob", "run a script with no stage, on a simulated clock", command_run},
        {"check", "F.nog...", "report errors and warnings", command_check},
        {"build", "F.nog -o F.nob", "write bytecode", command_build},
        {"dis", "F.nob", "list bytecode beside source lines", command_dis},
        {"fmt", "[--check] F.nog...", "rewrite scripts in the standard layout", command_fmt},
        {"lsp", "", "serve an editor, on standard input and output", command_lsp},
    };
    return cli_run_command("noggin", "The tools for NOGGIN scripts.", commands, COUNT_OF(commands),
                           argc, argv);
}
