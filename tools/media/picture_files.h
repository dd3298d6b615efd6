/* Which files hold pictures, and where the options for converting one are kept. */
#pragma once

#include "common/arena.h"

/* Both go by the extension, in any letter case. A GIF or a PNG is a picture, though it may move. */
bool path_is_picture(const char *path);
bool path_is_video(const char *path);

/* The options of "props/duck.png", or of the folder "props/duck", are in "props/duck.ini". The file
 * need not exist. */
char *options_path(Arena *arena, const char *source);
bool path_is_options(const char *path);
