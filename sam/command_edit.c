#include "sam/commands.h"

#include "sam/sibling.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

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
    const char *editor = sibling_program("sam-editor", &arena, &error);
    if (editor) {
        execl(editor, editor, "--scene", scene ? scene : "", "--",
              cli.operand_count ? cli.operands[0] : NULL, (char *)NULL);
        error_set(&error, "%s: cannot run it: %s", editor, strerror(errno));
    }
    arena_free(&arena);
    return cli_fail(cli.program, &error);
}
