/* Where a key-frame path is at a given time. */
#pragma once

#include "common/key_path.h"
#include "player/game/pose.h"

double path_seconds(const KeyPath *path);
Point path_point(const KeyPath *path, double seconds);
/* One of the scene's paths, by a name in any letter case. */
const KeyPath *path_find(const Game *game, const char *name, Error *error);
