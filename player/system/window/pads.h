/* The gamepads and joysticks that are plugged in, and how hard each action is being asked for.
 * A zeroed Pads is closed, and asks for nothing. */
#pragma once

#include "player/system/gamepad.h"

#include <SDL_events.h>

enum { MAX_PADS = 8 };

typedef struct {
    SDL_Joystick *joystick;         /* NULL in a free slot */
    SDL_GameController *controller; /* when SDL knows its layout */
    float values[GAMEPAD_ACTION_COUNT][GAMEPAD_MAX_CONTROLS];
} Pad;

typedef struct {
    bool open;
    GamepadBindings bindings;
    Pad pads[MAX_PADS];
} Pads;

/* Devices, those already there too, then arrive as events. Opening again changes the bindings. */
bool pads_open(Pads *pads, const GamepadBindings *bindings, Error *error);
void pads_close(Pads *pads);

/* False for an event that is not about these devices. */
bool pads_take_event(Pads *pads, const SDL_Event *event);
/* From 0 to 1: the most that any control of any device gives. */
double pads_strength(const Pads *pads, GamepadAction action);
/* The same for one player's devices. They are dealt out in turn, as they are plugged in. */
double pads_strength_of(const Pads *pads, GamepadAction action, int player);
