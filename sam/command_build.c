#include "sam/commands.h"

#include <stdio.h>

int command_build(int argc, char **argv) {
    BuildOptions build = {0};
    double jobs = 0;
    bool quiet = false;
    const CliOption options[] = {
        {"output", 'o', "X.pak", "the file to write", .text = &build.output, .required = true,
         .writes = "pak"},
        jobs_option(&jobs),
        {"quiet", 'q', NULL, "print only problems", .flag = &quiet},
    };
    Cli cli = {"sam build",
               "Usage: sam build DIR -o X.pak\n"
               "Compiles, converts and checks the title in a folder, and packs it into one file.\n"
               "What was converted before is kept in your cache folder, and not converted again.\n",
               options,
               COUNT_OF(options),
               .fewest_operands = 1,
               .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    build.folder = cli.operands[0];
    build.jobs = (int)jobs;
    BuildResult result;
    int status = run_build(cli.program, build, &result);
    if (status == EXIT_DONE && !quiet)
        printf("%s: %zu scene%s, %zu assets, %zu converted\n", build.output, result.scene_count,
               plural_ending(result.scene_count), result.asset_count, result.converted_count);
    return status;
}
