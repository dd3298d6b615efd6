/* A sprite's frames as PNG files again. */
#pragma once

#include "sprconv/sprite_file.h"

/* Writes 0001.png and onward into a folder, made if need be. Until every frame is written, none
 * takes its name. `found_more` tells of later frames that were in the folder already. */
bool extract_frames(SpriteFile *file, const char *folder, bool *found_more, Error *error);
