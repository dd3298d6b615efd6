/* What a hand does, as the frames of input that a real mouse would give.
 * Those that run frames return false once the game is over. */
#pragma once

#include "player/session/session.h"

typedef struct {
    int x, y;
} Pixel;

/* A pixel where a press reaches the object, as near its centre as there is one. When there is none
 * the answer is false, and the pixel is its centre. */
bool aim_to_press(Game *game, Object *object, Pixel *pixel);
/* The same for a pixel where `dropped`, which may be NULL, would land on the target. */
bool aim_to_drop(Game *game, Object *target, const Object *dropped, Pixel *pixel);
bool pixel_is_on_stage(const Game *game, Pixel pixel);

bool gesture_pointer(Session *session, InputKind kind, Pixel pixel);
bool gesture_click(Session *session, Pixel pixel);
bool gesture_drag(Session *session, Pixel from, Pixel to);
bool gesture_key(Session *session, const char *name);
bool gesture_action(Session *session, InputKind kind, Action action, int player);
bool gesture_type(Session *session, const char *text);
