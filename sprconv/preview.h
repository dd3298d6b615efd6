/* A sprite on a checkerboard, blended exactly as the player blends it. */
#pragma once

#include "sprconv/sprite_file.h"
#include "tools/media/picture_writer.h"

/* A PNG is a contact sheet of every frame; the others move. `lost_colours` tells that a frame had
 * more colours than a GIF can hold. */
bool preview_write(SpriteFile *file, const char *path, PictureFormat format, bool *lost_colours,
                   Error *error);
