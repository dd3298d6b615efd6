/* Finds the title when the player is started with none. */
#pragma once

#include "common/title_folder.h"

/* The .pak files beside the program, or else in the folder above it, in order of name. False if
 * there are none. The arena owns the paths. */
bool locate_titles(TitleNames *titles, Arena *arena, Error *error);
/* A player that was installed from a disc has disc.txt beside it, which gives the title's path from
 * the disc's root. NULL if there is none. */
const char *locate_path_on_disc(Arena *arena);
