/* The game's window, which shows the stage at any size and is where input comes from. */
#pragma once

#include "player/system/compositor.h"
#include "player/system/gamepad.h"
#include "player/system/input.h"

typedef struct Window Window;

Window *window_open(const char *title, int stage_width, int stage_height, Error *error);
void window_close(Window *window);

/* Takes the next input, waiting up to `seconds` for one. False when none came. */
bool window_next_input(Window *window, double seconds, Input *input);
/* Shows what changed. It costs nothing when nothing did and the window needs no repair. The
 * window repairs itself from the stage while it waits for input, so keep the compositor till then.
 */
void window_present(Window *window, const StageFrame *frame);

/* Call before the stage that was last presented is freed. The next one is then shown whole. */
void window_forget_stage(Window *window);

/* From now on gamepads and joysticks work, whenever they are plugged in. They move the pointer but
 * not the system's cursor, so the game should draw its own. */
bool window_use_gamepads(Window *window, const GamepadBindings *bindings, Error *error);
/* While `on`, pads give actions and leave the pointer alone, and so do any `keys` as well as being
 * keys. The bindings must last until the next call. */
void window_use_actions(Window *window, bool on, const KeyBindings *keys);
/* Where a gamepad next presses or steers from: the game's answer to a step. It makes no input. */
void window_move_pointer(Window *window, int x, int y);
void window_show_cursor(Window *window, bool shown);

/* A kiosk is full screen, holds the keyboard and the mouse, and is deaf to the close button.
 * Ctrl+Alt+Shift+Q, or a signal, still gives INPUT_CLOSE. */
typedef enum { WINDOW_FRAMED, WINDOW_FULL_SCREEN, WINDOW_KIOSK } WindowMode;
static inline WindowMode window_mode_for(bool kiosk, bool full_screen) {
    return kiosk ? WINDOW_KIOSK : full_screen ? WINDOW_FULL_SCREEN : WINDOW_FRAMED;
}

/* Costs nothing when it is the mode that was last asked for. */
void window_set_mode(Window *window, WindowMode mode);

/* Tells a grown-up why the game cannot go on, in a dialog of its own, and waits for them. */
void window_show_error(const char *message);
