/* Turns a painted sheet of letters into a bitmap font (docs/fonts.md). The source is NAME.font,
 * which lists the sheet's characters a row to a line. Any number of threads may call this at once.
 */
#pragma once

#include "common/arena.h"
#include "common/error.h"

/* NAME.tga or NAME.png beside the source, in any letter case. None, or both, is an error. */
const char *font_sheet_path(const char *source, Arena *arena, Error *error);

/* Messages name the file, and a failure leaves the output as it was. */
bool font_convert(const char *source, const char *output, Error *error);
