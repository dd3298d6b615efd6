#include "player/session/disc.h"

#include "common/file.h"
#include "common/folder.h"
#include "player/session/disc_screen.h"
#include "player/system/clock.h"
#include "player/system/volumes.h"

#define SECONDS_BETWEEN_CHECKS 1.0

/* A title may have other words, under this id. */
#define WORDS_ID "disc.missing"
#define WORDS "Please put the disc back in."

/* Offers the path under each drive in turn, until one is taken. */
static bool try_each_drive(const char *path_on_disc, bool (*take)(void *context, const char *path),
                           void *context) {
    Arena arena = {0};
    FolderEntries roots = volume_roots(&arena);
    bool found = false;
    for (size_t i = 0; !found && i < roots.count; i++) {
        const char *path = path_join(&arena, roots.items[i].path, path_on_disc);
        found = path && take(context, path);
    }
    arena_free(&arena);
    return found;
}

static bool take_same_title(void *pak, const char *path) {
    return pak_move(pak, path);
}

static bool find_again(void *pak) {
    return pak_move(pak, pak_path(pak)) ||
           try_each_drive(path_name(pak_path(pak)), take_same_title, pak);
}

/* No script runs and nothing is saved here, since a scene may be half loaded. */
static bool wait_for_disc(void *context) {
    Session *session = context;
    Game *game = session->game;
    if (session->disc_given_up)
        return false;
    if (find_again(game->pak))
        return true;
    game->options.log("The title's file has gone. Waiting for it to come back.");
    const FontAsset *font = assets_find_font(game, "", &(Error){0});
    const char *words = texts_find(&game->texts, WORDS_ID, NULL);
    audio_pause(game->audio, true);
    session->disc_given_up = !disc_screen_wait(
        &(DiscScreen){session->window, game->title->stage_width, game->title->stage_height,
                      font ? font->font : NULL, words ? words : WORDS, find_again, game->pak});
    audio_pause(game->audio, false);
    session->paused = false;
    if (session->disc_given_up)
        game->state = GAME_EXIT;
    return !session->disc_given_up;
}

void disc_guard_reads(Session *session) {
    pak_on_read_failure(session->game->pak, wait_for_disc, session);
    session->disc_check_due = clock_seconds() + SECONDS_BETWEEN_CHECKS;
}

void disc_check(Session *session) {
    if (session->disc_check_due == 0 || clock_seconds() < session->disc_check_due)
        return;
    Game *game = session->game;
    if (!file_stamp(pak_path(game->pak))) {
        saves_flush(game);
        /* The press may end while the picture shows. */
        const Pointer *pointer = &game->scene.pointer;
        if (wait_for_disc(session) && pointer->down)
            session_enqueue(session,
                            &(Input){.kind = INPUT_RELEASE, .x = pointer->x, .y = pointer->y});
        actions_let_go(game);
    }
    session->disc_check_due = clock_seconds() + SECONDS_BETWEEN_CHECKS;
}

typedef struct {
    const char *path_on_disc, *found;
    Arena *arena;
} Search;

static bool take_any_file(void *context, const char *path) {
    Search *search = context;
    search->found = file_stamp(path) ? arena_string(search->arena, path) : NULL;
    return search->found != NULL;
}

static bool search_discs(void *context) {
    Search *search = context;
    return try_each_drive(search->path_on_disc, take_any_file, search);
}

const char *disc_find_title(const char *path_on_disc, bool waits, Arena *arena, Error *error) {
    enum { WIDTH = 640, HEIGHT = 480 };
    Search search = {.path_on_disc = path_on_disc, .arena = arena};
    if (!search_discs(&search) && waits) {
        Window *window = window_open(WORDS, WIDTH, HEIGHT, error);
        if (!window)
            return NULL;
        disc_screen_wait(
            &(DiscScreen){window, WIDTH, HEIGHT, .is_back = search_discs, .context = &search});
        window_close(window);
    }
    if (!search.found)
        error_format(error, "%s is on the game's disc, which is in no drive", path_on_disc);
    return search.found;
}
