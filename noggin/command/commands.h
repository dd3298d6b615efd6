/* The subcommands of `noggin`. Each is a main: argv[0] is its own name, as cli_parse expects, and
 * it returns the exit status. */
#pragma once

#include "noggin/compiler/compiler.h"

int command_run(int argc, char **argv);
int command_check(int argc, char **argv);
int command_build(int argc, char **argv);
int command_dis(int argc, char **argv);
int command_fmt(int argc, char **argv);
int command_lsp(int argc, char **argv);

/* Fills an empty buffer with a program: a .nob as it is, unverified, or any other file compiled
 * with the scripts that it names. False when it has printed the errors. The caller frees it. */
bool command_load_program(const char *path, bool optimise, Buffer *program);
/* Prints the errors and warnings. True if there are no errors. */
bool command_report(const Compilation *compilation);
/* Prints the error, and is false. */
bool command_fail(const Error *error);
