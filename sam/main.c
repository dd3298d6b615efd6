#include "sam/commands.h"

int main(int argc, char **argv) {
    static const CliCommand commands[] = {
#define X(name, operands, help) {#name, operands, help, command_##name},
        SAM_COMMANDS(X)
#undef X
    };
    return cli_run_command("sam", "Makes Tumblebrick titles.", commands, COUNT_OF(commands), argc,
                           argv);
}
