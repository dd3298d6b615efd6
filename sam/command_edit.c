#include "sam/commands.h"

#include "sam/process.h"
#include "sam/sibling.h"

int command_edit(int argc, char **argv) {
    const char *scene = NULL;
    const CliOption options[] = {{"scene", 0, "NAME", "open this scene", .text = &scene}};
    Cli cli = {
        "sam edit",
        "Usage: sam edit [DIR] [--scene NAME]\n"
        "Opens a title in the editor. If DIR is new or empty, it offers to make one there.\n",
        options, COUNT_OF(options), .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    Arena arena = {0};
    Error error;
    char *editor = sibling_program("sam-editor", &arena, &error);
    char *folder = cli.operand_count ? cli.operands[0] : NULL;
    if (editor)
        process_become(
            (char *[]){editor, "--scene", scene ? (char *)scene : "", "--", folder, NULL}, &error);
    arena_free(&arena);
    return cli_fail(cli.program, &error);
}
