/* The pointer's picture: the title's sprite "cursor" or another that a script names, and a ring
 * while it is not a hand that moves the pointer. */
#pragma once

#include "player/game/assets.h"

/* Lasts as long as a scene. */
typedef struct {
    const SpriteAsset *sprite; /* or NULL */
    const Animation *showing;
    double since;
} Cursor;

/* Lasts as long as the game, and owns its cel. */
typedef struct {
    bool shows;
    Cel *cel;
} CursorRing;

void cursor_reset(Game *game);
void cursor_draw(Game *game);
/* Whether the system's own should be hidden. */
bool cursor_is_drawn(const Game *game);
