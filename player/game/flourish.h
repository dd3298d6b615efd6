/* Appear, Activate and Glow. A prop uses its own animations where the artist drew them, and these
 * where not. They change how it shows and leave its fields alone, so mashing cannot distort it. */
#pragma once

#include "player/game/object.h"

/* The ticket is woken at its end, or when a newer one takes its place. */
void flourish_start(Game *game, Object *object, FlourishKind kind, Ticket ticket);
void flourish_end(Game *game, Object *object);
void flourish_advance(Game *game, Object *object, double seconds);

double flourish_scale(const Flourish *flourish);
/* For Drawing.light: the pulse of a glowing object, and of one that is waiting to be put down. */
uint8_t flourish_light(const Game *game, const Object *object);
