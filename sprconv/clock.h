/* A sprite has one steady clock, but a source may give each picture a time of its own. */
#pragma once

#include "tools/media/picture_reader.h"

enum { DEFAULT_RATE = 15 }; /* for pictures that have no clock */

/* The slowest rate at which every picture lasts a whole number of frames, preferring the source's
 * own. `starts` has `count` times in seconds; `last` is the last picture's. */
double clock_choose_rate(const double *starts, size_t count, PictureTime last);
