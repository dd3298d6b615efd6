/* The game's window, which shows the stage at any size and is where input comes from. */
#pragma once

#include "player/system/compositor.h"
#include "player/system/input.h"

typedef struct Window Window;

Window *window_open(const char *title, int stage_width, int stage_height, Error *error);
void window_close(Window *window);

/* Takes the next input, waiting up to `seconds` for one. False when none came. */
bool window_next_input(Window *window, double seconds, Input *input);
/* Shows what changed. It costs nothing when nothing did and the window needs no repair. */
void window_present(Window *window, const StageFrame *frame);
/* Tells a grown-up why the game cannot go on. `window` may be NULL. */
void window_show_error(Window *window, const char *message);
