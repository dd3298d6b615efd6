/* Play with no pointing: a gamepad's steps, or two keys, take the pointer from one touchable thing
 * to the next. A zeroed Stepping is ready for use. */
#pragma once

#include "player/game/game.h"

typedef struct {
    ObjectRef chosen; /* until something else moves the pointer */
    int x, y;         /* where the last step put it */
    bool key_taken;   /* so the character that it types is not for the game either */
} Stepping;

/* Gives the game the input, or what it stands for. */
void stepping_pass_input(Stepping *stepping, Game *game, const Input *input);
