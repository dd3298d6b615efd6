/* The Movie state. The scene stands still behind a movie, and its scripts' clock with it. */
#pragma once

#include "noggin/vm/vm.h"
#include "player/system/input.h"
#include "player/system/movie.h"

typedef struct Game Game;

typedef struct {
    Movie *movie; /* NULL in any other state */
    const PakEntry *entry;
    double started; /* in game time */
    double showing; /* the time in the movie that this frame has */
    Ticket ticket;
    bool is_outro;
    bool key_taken;     /* the last input was a key that ended a movie */
    double time_passed; /* in all movies: what game time is ahead of the scripts' Now */
} Cinema;

/* The ticket is woken when it ends. */
bool cinema_start(Game *game, const PakEntry *movie, Ticket ticket, Error *error);
/* The title's intro or outro, if it has one. The game ends after the outro, or at once. */
void cinema_show_intro(Game *game);
void cinema_show_outro(Game *game);
void cinema_free(Cinema *cinema);

/* True for input that the scene must not see. */
bool cinema_take_input(Game *game, const Input *input);
/* True when the movie has had the frame; false when the scene is to have it. */
bool cinema_step(Game *game, double seconds);
void cinema_draw(Game *game);
