/* Turns a picture into a background. Any number of threads may call this at once. */
#pragma once

#include "common/error.h"

/* Goes up whenever the same source would give other bytes, so that caches can tell. */
enum { BACKGROUND_CONVERTER_VERSION = 1 };

/* The options file beside `source` is used (tools/media/picture_files.h). Messages name the file,
 * and a failure leaves `output` as it was. */
bool background_convert_asset(const char *source, const char *output, Error *error);
