/* Which files hold pictures, and where the options for converting one are kept. */
#pragma once

#include "common/folder.h"

/* Both go by the extension, in any letter case. A GIF or a PNG is a picture, though it may move. */
bool path_is_picture(const char *path);
bool path_is_video(const char *path);

/* A folder's pictures in the order of their numbers, so that 2 comes before 10. A folder with none,
 * or with two in one place, is an error. */
bool pictures_in_folder(const char *path, Arena *arena, FolderEntries *pictures, Error *error);

/* The options of "props/duck.png", or of the folder "props/duck", are in "props/duck.ini". The file
 * need not exist. NULL when its folder cannot be read. */
const char *options_path(Arena *arena, const char *source, Error *error);
bool path_is_options(const char *path);
