/* The game as the VM sees it. */
#pragma once

#include "player/game/game.h"

VmHost host_for_game(Game *game);
