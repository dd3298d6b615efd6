/* The folders that titles share, which title.ini names, and the way back from a file to its title.
 */
#pragma once

#include "common/title_folder.h"

enum { TITLE_MOST_SHARES = 16 };

/* The path of a folder's title.ini, in any letter case; or NULL. */
const char *title_settings_in(const char *folder, Arena *arena);

/* The paths as title.ini gives them, unchecked, and their line if there is one. */
TitleNames title_shares_written(const char *settings_path, int *line, Arena *arena);
/* Fills in `shared`, and adds the mistakes of that one line. The arena's `on_failure` is set. */
void title_shares_read(TitleFolder *title, Arena *arena);

/* The nearest folder above a file that holds a title.ini. For a file of a shared folder, the first
 * title beside that folder which shares it. Otherwise NULL. It is relative if the file's path is.
 */
const char *title_folder_of(const char *file_path, Arena *arena);
