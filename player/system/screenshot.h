/* A picture of the stage, for play files and bug reports. */
#pragma once

#include "common/image.h"

/* Writes an RGB PNG. A failure leaves any old file whole. */
bool screenshot_write(const Image *stage, const char *path, Error *error);
