/* What the child does, from whichever device, or from a play file. */
#pragma once

#include "player/system/actions.h"

typedef enum {
    INPUT_MOVE,    /* x, y */
    INPUT_PRESS,   /* x, y: the first button or finger has gone down */
    INPUT_RELEASE, /* x, y: the last has come up */
    INPUT_KEY,     /* text is SDL's name for it; holding a key does not repeat it */
    INPUT_TYPED,   /* text is one character */
    INPUT_FOCUS_LOST,
    INPUT_FOCUS_GAINED,
    INPUT_CLOSE,
    INPUT_STEP_NEXT, /* a gamepad asks for the next touchable thing: see window_move_pointer */
    INPUT_STEP_PREVIOUS,
    INPUT_HOLD,          /* action, player: the first of its keys or controls has gone down */
    INPUT_LET_GO,        /* action, player: the last has come up */
    INPUT_SWITCH_SCREEN, /* Alt+Enter: between the full screen and a window */
} InputKind;

typedef struct {
    InputKind kind;
    int x, y; /* in stage pixels, and on the stage */
    char text[32];
    bool by_gamepad;
    Action action;
    int player; /* from 0 */
} Input;

/* The name that INPUT_KEY gives a key, from that name in any letter case. False if no key has it.
 */
bool input_key_name(const char *typed, char name[32]);
