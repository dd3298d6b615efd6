/* Going into and out of scenes. */
#pragma once

#include "player/game/game.h"

/* Reads all that the scene can use, and makes its objects. Call scene_leave after a failure too. */
bool scene_enter(Game *game, const PakEntry *entry, Error *error);
void scene_leave(Game *game);
