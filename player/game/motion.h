/* The part of a frame in which objects move: glides, then walks, then speeds and collisions. */
#pragma once

typedef struct Game Game;

/* During a Pause, only what is in front of it moves, and nothing collides. */
void motion_advance(Game *game, double seconds);
