/* Turns a picture into a background. Any number of threads may call this at once. */
#pragma once

#include "tools/media/picture_options.h"

/* Messages name the file, and a failure leaves `output` as it was. */
bool background_convert(const char *source, const char *output, const PictureOptions *options,
                        Error *error);
