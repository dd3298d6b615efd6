/* Turns what an artist saved into a sprite. Any number of threads may call this at once. */
#pragma once

#include "common/error.h"

/* Goes up whenever the same source would give other bytes, so that caches can tell. */
enum { SPRITE_CONVERTER_VERSION = 1 };

/* `source` is a file or a folder of numbered pictures; the options file beside it is used
 * (tools/media/picture_files.h). `threads` changes only the speed. Messages name the file, and a
 * failure leaves `output` as it was. */
bool sprite_convert_asset(const char *source, const char *output, int threads, Error *error);
