/* Options, phoneme timings and fonts' sheets: files that go with the asset of the same name in
 * their folder. */
#pragma once

#include "common/title_folder.h"

/* Moves each from the folder's `others` to its asset's `companions`. */
void companions_attach(TitleFolder *folder, Arena *arena);

/* Whether a file is of a type that is no use except beside an asset. */
bool companion_is_possible(const char *path);
