/* The one standard layout of a script. It changes only spaces, blank lines, line ends and letter
 * case: every token and comment stays, in order, and so does every break in a line. */
#pragma once

#include "noggin/compiler/compilation.h"

/* Takes what compilation_parse made, if it has no errors. */
bool layout_write(const Compilation *parsed, Buffer *text, Error *error);
