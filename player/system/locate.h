/* Finds the title when the player is started with none. */
#pragma once

#include "common/arena.h"
#include "common/error.h"

/* The first .pak beside the program, or else in the folder above it. The arena owns the path. */
const char *locate_title(Arena *arena, Error *error);
/* A player that was installed from a disc has disc.txt beside it, which gives the title's path from
 * the disc's root. NULL if there is none. */
const char *locate_path_on_disc(Arena *arena);
