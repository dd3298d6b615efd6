/* The folder that holds the records and the settings. */
#pragma once

#include "common/arena.h"
#include "common/error.h"

/* This user's, in the platform's usual place, which is made if need be. */
const char *save_folder_default(Arena *arena, Error *error);

/* Renames a damaged file to PATH.damaged-N, never over an earlier one, and returns that path. */
const char *save_folder_set_aside(const char *path, Arena *arena, Error *error);

/* False only when it is certain that nothing has this name. */
bool save_folder_may_have(const char *path);
bool save_folder_check_writable(const char *path, Error *error);
