/* sam's commands. Each takes its own name as argv[0], and returns the status to exit with. */
#pragma once

#include "common/cli.h"
#include "sam/build/build.h"

/* X(name, operands, what it does) */
#define SAM_COMMANDS(X)                                                                            \
    X(new, "DIR", "make a small title that already plays")                                         \
    X(edit, "DIR", "open a title in the editor")                                                   \
    X(build, "DIR -o X.pak", "compile, convert, check and pack a title")                           \
    X(run, "DIR", "build and play a title, and show each change as it is saved")                   \
    X(check, "DIR", "report every problem, and what would trouble a child")                        \
    X(list, "X.pak", "show what is inside, and each scene's memory")                               \
    X(text, "DIR", "list what is untranslated or unrecorded; write the PO template")               \
    X(export, "DIR -o OUT", "make a download or a disc image, with the player in it")

#define X(name, operands, help) int command_##name(int argc, char **argv);
SAM_COMMANDS(X)
#undef X

/* For the commands that build: shows progress on a terminal, and prints the problems. The result's
 * buffers are printed and freed. */
int run_build(const char *program, BuildOptions options, BuildResult *result);
/* The same, and appends the problems to `report` too. */
int run_build_keeping_report(const char *program, BuildOptions options, BuildResult *result,
                             Buffer *report);
CliOption jobs_option(double *jobs);
/* "s" or "", to follow a noun. */
const char *plural_ending(size_t count);
