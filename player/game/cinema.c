#include "player/game/cinema.h"

#include "player/game/game.h"

void cinema_free(Cinema *cinema) {
    movie_close(cinema->movie);
    cinema->movie = NULL;
}

static void end_movie(Game *game) {
    Cinema *cinema = &game->cinema;
    cinema_free(cinema);
    audio_play_movie(game->audio, NULL);
    game_trace(game, "movie off");
    if (cinema->ticket)
        vm_wake(game->vm, cinema->ticket, (Value){0});
    game->state = cinema->is_outro ? GAME_EXIT : GAME_SCENE;
    game->scenes_entered++; /* presses that are still waiting were meant for the movie */
}

/* A movie that cannot be shown is no reason to stop a child's game. */
static void warn(const Game *game, Error *error) {
    error_prefix(error, "warning");
    game->options.log(error->message);
}

bool cinema_start(Game *game, const PakEntry *entry, Ticket ticket, Error *error) {
    Cinema *cinema = &game->cinema;
    if (cinema->movie)
        end_movie(game);
    if (!(cinema->movie = movie_open(game->pak, entry, game->options.audio.use_device, error)))
        return false;
    cinema->entry = entry;
    cinema->started = game->time;
    cinema->showing = 0;
    cinema->ticket = ticket;
    game->state = GAME_MOVIE;
    game_trace(game, "movie %s", entry->name);
    audio_play_movie(game->audio, entry);
    return true;
}

static bool show_by_name(Game *game, const char *name) {
    if (!*name)
        return false;
    Error error;
    const PakEntry *entry = assets_find_entry(game, ASSET_MOVIE, name, &error);
    if (entry && cinema_start(game, entry, 0, &error))
        return true;
    warn(game, &error);
    return false;
}

void cinema_show_intro(Game *game) {
    show_by_name(game, game->title->intro);
}

void cinema_show_outro(Game *game) {
    game->cinema.is_outro = show_by_name(game, game->title->outro);
    if (!game->cinema.is_outro)
        game->state = GAME_EXIT;
}

/* Moves and releases still reach the scene, so that a press from before the movie is let go. */
bool cinema_take_input(Game *game, const Input *input) {
    Cinema *cinema = &game->cinema;
    bool is_that_keys_letter = cinema->key_taken && input->kind == INPUT_TYPED;
    bool ends_movie = cinema->movie && (input->kind == INPUT_PRESS || input->kind == INPUT_KEY);
    cinema->key_taken = ends_movie && input->kind == INPUT_KEY;
    if (ends_movie)
        end_movie(game);
    return ends_movie || is_that_keys_letter || (cinema->movie && input->kind == INPUT_TYPED);
}

bool cinema_step(Game *game, double seconds) {
    Cinema *cinema = &game->cinema;
    cinema->showing = game->time - cinema->started;
    if (cinema->movie && time_is_up(cinema->showing, movie_length(cinema->movie)))
        end_movie(game);
    if (game->state == GAME_SCENE)
        return false;
    speech_hush(game);
    cinema->time_passed += seconds;
    return true;
}

void cinema_draw(Game *game) {
    Error error;
    if (movie_draw(game->cinema.movie, game->cinema.showing, game->compositor, &error))
        return;
    warn(game, &error);
    game->unread_asset = game->cinema.entry;
    end_movie(game);
}
