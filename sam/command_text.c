#include "sam/commands.h"

int command_text(int argc, char **argv) {
    BuildOptions build = {.texts_only = true};
    const CliOption options[] = {
        {"output", 'o', "X.pot", "also write the template for translators", .text = &build.output,
         .writes = "pot"},
    };
    Cli cli = {"sam text",
               "Usage: sam text DIR [-o X.pot]\n"
               "Lists the texts that each language has not translated, and the lines that it has\n"
               "not recorded.\n",
               options,
               COUNT_OF(options),
               .fewest_operands = 1,
               .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    build.folder = cli.operands[0];
    BuildResult result;
    return run_build(cli.program, build, &result);
}
