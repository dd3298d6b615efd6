/* Turns a picture into a background. Any number of threads may call this at once. */
#pragma once

#include "tools/media/picture_options.h"

/* Goes up whenever the same source would give other bytes, so that caches can tell. */
enum { BACKGROUND_CONVERTER_VERSION = 2 };

/* Messages name the file, and a failure leaves `output` as it was. */
bool background_convert(const char *source, const char *output, const PictureOptions *options,
                        Error *error);
/* The same, with the options file beside the source (tools/media/picture_files.h). */
bool background_convert_asset(const char *source, const char *output, Error *error);
