/* The other programs that are installed beside sam. */
#pragma once

#include "common/arena.h"
#include "common/error.h"

/* The arena owns the path. */
char *sibling_program(const char *name, Arena *arena, Error *error);
