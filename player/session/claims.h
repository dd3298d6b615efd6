/* The `expect` steps of a play file. */
#pragma once

#include "player/game/game.h"
#include "player/session/play_file.h"

/* False when the claim does not hold, with what is so instead. */
bool claim_check(Game *game, const Claim *claim, Error *error);
