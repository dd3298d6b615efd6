/* Makes a movie, and its facts, from any video. MPEG pictures at a steady rate are kept as they
 * are; all others become MPEG-2. The sound becomes a stream of its own, which starts with the first
 * picture. So the player needs no demuxer and no timestamps, and the two cannot drift apart. */
#pragma once

#include "common/buffer.h"

bool movie_convert(const char *source, Buffer *out, Buffer *facts, Error *error);
