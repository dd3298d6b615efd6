#include "sam/commands.h"

#include <stdio.h>

int command_check(int argc, char **argv) {
    double jobs = 0;
    bool strict = false;
    const CliOption options[] = {
        {"strict", 0, NULL, "fail on warnings too", .flag = &strict},
        jobs_option(&jobs),
    };
    Cli cli = {
        "sam check",
        "Usage: sam check DIR\n"
        "Reports all that 'sam build' would, and warns of unused assets, scenes that cannot\n"
        "be reached or left or are over budget, and targets that a child could not hit.\n",
        options,
        COUNT_OF(options),
        .fewest_operands = 1,
        .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    BuildOptions build = {.folder = cli.operands[0], .lint = true, .jobs = (int)jobs};
    BuildResult result;
    int status = run_build(cli.program, build, &result);
    if (status != EXIT_DONE)
        return status;
    if (result.warning_count == 0)
        printf("%s: no problems\n", build.folder);
    else
        printf("%s: %zu warning%s\n", build.folder, result.warning_count,
               plural_ending(result.warning_count));
    return strict && result.warning_count ? EXIT_BAD_INPUT : EXIT_DONE;
}
