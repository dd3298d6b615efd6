/* Scripts' variables and objects' fields by name, as play files and the console reach them.
 * The owner is an object or a library. A script's own variable hides a field, as in scripts. */
#pragma once

#include "player/game/game.h"

bool variable_get(Game *game, const char *owner, const char *name, Value *value, Error *error);
/* The value is as words_take_value gives it. */
bool variable_set(Game *game, const char *owner, const char *name, Value value, Error *error);

/* Turns an object's name, as words_take_value gives it, into the object. */
bool value_resolve(const Game *game, Value *value, Error *error);
/* As a designer would write it. */
void value_describe(const Game *game, Value value, Buffer *text);
