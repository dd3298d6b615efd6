/* Which actions each player holds, and the names that a scene has given them. */
#pragma once

#include "common/array.h"
#include "player/system/input.h"

typedef struct Game Game;

/* A bit for each Action. */
typedef unsigned ActionSet;

typedef struct {
    const char *name; /* folded; the scene's arena owns it */
    ActionSet set;
} NamedAction;

typedef struct {
    int players;                       /* 0 while the scene does not use actions */
    ActionSet held[ACTION_PLAYERS];    /* by the devices of each */
    ActionSet pressed[ACTION_PLAYERS]; /* in this frame */
    ARRAY_OF(NamedAction) names;
} Actions;

void actions_take_input(Game *game, const Input *input);
/* For when the game has not been listening, and may have missed their ends. */
void actions_let_go(Game *game);
bool actions_name(Game *game, const char *name, const char *words, Error *error);
/* `sets` is `held` or `pressed`. With one player, all devices are theirs. */
bool actions_ask(const Actions *actions, const ActionSet *sets, const char *name, double player,
                 bool *answer, Error *error);
