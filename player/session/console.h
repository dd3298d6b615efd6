/* The commands of the debugging console. */
#pragma once

#include "player/game/game.h"

/* Carries out a line, and appends its answer, which may be what is wrong with it. */
void console_run(Game *game, const char *line, Buffer *answer);
