/* What objects see and hear. Places are in background pixels. */
#pragma once

#include "player/game/pose.h"
#include "player/game/world/bodies.h"

/* What stops sight, as of the last senses_list_screens. */
typedef ARRAY_OF(Body) Screens;

/* Leaves out two objects, either of which may be NULL, with what they carry and are carried by. */
bool senses_list_screens(Game *game, const Object *one, const Object *other);
/* How much of a line is clear of tiles of these kinds and of opaque objects, from 0 to 1. */
double senses_clear_part(const Game *game, unsigned kinds, Point from, Point by);

bool senses_sees(Game *game, const Object *watcher, Object *other);
/* Raises ON Hear in whatever is near enough. */
void senses_make_noise(Game *game, const Object *source, double range);

typedef struct {
    double volume, pan;
} Earful;

/* How a sound from an object reaches the child. */
Earful senses_earful(const Game *game, const Object *source);
