/* The last step of a title's scan, which settles what each name means. */
#pragma once

#include "common/title_folder.h"

/* Sorts the files, drops those that are hidden or clash, and fills in `names`. The arena's
 * `on_failure` is set. */
void title_index_files(TitleFolder *title, Arena *arena);
