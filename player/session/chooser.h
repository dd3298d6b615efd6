/* With several titles installed, a child chooses one by its picture. */
#pragma once

#include "common/title_folder.h"
#include "player/system/settings.h"

/* Shows the titles in a window of its own until one is pressed. `*chosen` is one of the paths, or
 * NULL if the window was closed. Titles that cannot be opened are logged and left out; if that
 * leaves fewer than two, nothing is shown. */
bool chooser_run(const TitleNames *paths, SettingsFile *settings, void (*log)(const char *text),
                 const char **chosen, Error *error);
