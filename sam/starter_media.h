/* The pictures and the sound of a new title, which are made rather than stored. */
#pragma once

#include "common/error.h"

/* The path in the title of the file at an index, or NULL past the last. */
const char *starter_media_path(size_t index);
bool starter_media_write(size_t index, const char *path, Error *error);
