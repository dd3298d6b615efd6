/* What --debug adds to a game: F2 opens the console, and F3 the overlay. Zeroed, both are shut. */
#pragma once

#include "player/game/game.h"

enum { CONSOLE_ROWS = 8, CONSOLE_WIDTH = 256 };

typedef struct {
    bool console_open, overlay_open;
    char typed[CONSOLE_WIDTH], last_command[CONSOLE_WIDTH];
    char history[CONSOLE_ROWS][CONSOLE_WIDTH]; /* newest last */
    Notes console, overlay;

    double frame_seconds, longest_frame; /* summed, since the overlay's figures were written */
    int frames;
} Debugger;

/* True when the input was the debugger's, and is not for the game. */
bool debugger_take_input(Debugger *debugger, Game *game, const Input *input);
void debugger_add_frame(Debugger *debugger, double seconds);
/* Call between game_draw_scene and game_finish_drawing. */
void debugger_draw(Debugger *debugger, Game *game);
void debugger_free(Debugger *debugger);
