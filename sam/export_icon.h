/* The icon that a title is exported with. */
#pragma once

#include "common/arena.h"
#include "common/error.h"

/* Writes a square PNG from the picture named `icon` in the title's folder, else from `fallback`. */
bool export_icon_write(const char *folder, const char *fallback, const char *output, Arena *arena,
                       Error *error);
