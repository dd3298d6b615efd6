/* What the controls of gamepads and joysticks do. Plain data, which the settings fill in and
 * window_use_gamepads copies. */
#pragma once

#include "player/system/actions.h"

/* X(name, its word in the settings, its controls unless the settings give others) */
#define GAMEPAD_ACTIONS(X)                                                                         \
    X(PRESS, "press", "a, b, x, y, button0, button1, button2, button3")                            \
    X(NEXT, "next", "dpright, dpdown, rightshoulder, hatright, hatdown, button5")                  \
    X(PREVIOUS, "previous", "dpleft, dpup, leftshoulder, hatleft, hatup, button4")                 \
    X(LEFT, "left", "-leftx, -rightx, -axis0")                                                     \
    X(RIGHT, "right", "+leftx, +rightx, +axis0")                                                   \
    X(UP, "up", "-lefty, -righty, -axis1")                                                         \
    X(DOWN, "down", "+lefty, +righty, +axis1")

typedef enum {
#define X(name, word, controls) GAMEPAD_##name,
    GAMEPAD_ACTIONS(X)
#undef X
        GAMEPAD_FOR_GAMES, /* plus an Action */
    GAMEPAD_ACTION_COUNT = GAMEPAD_FOR_GAMES + ACTION_COUNT
} GamepadAction;

/* A pad whose layout SDL knows has named controls. Any other device has numbered ones. */
typedef enum {
    CONTROL_PAD_BUTTON,
    CONTROL_PAD_AXIS,
    CONTROL_BUTTON,
    CONTROL_AXIS,
    CONTROL_HAT
} ControlKind;

typedef struct {
    ControlKind kind;
    int number; /* for the hat, the bit of its direction */
    int sign;   /* the half of an axis; 1 for the others */
} Control;

enum { GAMEPAD_MAX_CONTROLS = 16 };

typedef struct {
    Control controls[GAMEPAD_ACTION_COUNT][GAMEPAD_MAX_CONTROLS];
    int counts[GAMEPAD_ACTION_COUNT];
    double pointer_speed; /* stage widths a second, with a stick pushed all the way */
} GamepadBindings;

/* Replaces an action's controls with a list such as "a, righttrigger, button7, -axis2, hatup",
 * which may be empty. An error changes nothing. */
bool gamepad_bind(GamepadBindings *bindings, const char *action, const char *controls,
                  Error *error);
