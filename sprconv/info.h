/* What `sprconv info` says about a sprite. Frames are counted from 1, as artists count them. */
#pragma once

#include "common/buffer.h"
#include "sprconv/sprite_file.h"

void info_as_text(const SpriteFile *file, Buffer *out);
void info_as_json(const SpriteFile *file, Buffer *out);
