/* From a script's text to its unchecked tree. Both passes go on after a mistake. */
#pragma once

#include "noggin/compiler/compilation.h"

/* Fills the unit's tokens, which end in TOKEN_EOF. There is none for a comment, for a blank line,
 * or for the end of a line that goes on. */
void lex_script(Compilation *compilation, Script *script);
void parse_script(Compilation *compilation, Script *script);
