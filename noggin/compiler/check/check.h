/* From unchecked trees to the checked one that tree.h describes. */
#pragma once

#include "noggin/compiler/compilation.h"

/* Enters a parsed script's top-level names in its tables, and finds its libraries. */
void declare_names(Compilation *compilation, Script *script);
/* Adds to the compilation the scripts that this one names as types. */
void include_named_scripts(Compilation *compilation, const Script *script);
/* Leaves every variable and expression with a type, if only that of an error. */
void check_program(Compilation *compilation);
