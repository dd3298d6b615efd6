#include "player/session/launch.h"

#include "common/file.h"
#include "common/folder.h"
#include "player/session/chooser.h"
#include "player/session/disc.h"
#include "player/session/play.h"
#include "player/system/clock.h"
#include "player/system/instance_lock.h"
#include "player/system/locate.h"
#include "player/system/save_folder.h"

enum { DEFAULT_FPS = 60, DEFAULT_SEED = 1, LONGEST_UNATTENDED_SECONDS = 60 };

typedef struct {
    const LaunchOptions *options;
    Arena arena;
    PlayFile play;
    OutputFile record, trace;
    Recorder recorder;
    Debugger debugger;
    Watcher watcher;
    const char *title_path;
    char resumed_scene[NAME_SIZE];
    Session session;
    InstanceLock lock;
} Run;

static double first_given(double option, double in_play_file, double otherwise) {
    return option >= 0 ? option : in_play_file >= 0 ? in_play_file : otherwise;
}

/* A child gets a new game every time, and a test gets the same one. */
static uint64_t choose_seed(const Run *run) {
    const LaunchOptions *options = run->options;
    double fresh = (double)(uint32_t)(uint64_t)(clock_seconds() * 1e9);
    return (uint64_t)first_given(options->seed, run->play.seed,
                                 options->headless || options->play ? DEFAULT_SEED : fresh);
}

/* Or NULL. */
static const char *save_folder_of(Run *run) {
    const char *folder = run->options->game.save_folder;
    return folder ? folder : save_folder_default(&run->arena, &(Error){0});
}

/* One window for each save folder. A folder that cannot be locked is no reason not to play. */
static bool is_already_running(Run *run) {
    Error error;
    const char *folder = save_folder_of(run);
    const char *path = folder && folder_create(folder, &error)
                           ? path_join(&run->arena, folder, "playing.lock")
                           : NULL;
    return path && instance_lock_take(&run->lock, path, &error) == INSTANCE_ALREADY_RUNNING;
}

static bool open_files(Run *run, Error *error) {
    const LaunchOptions *options = run->options;
    return (!options->play || play_file_read(&run->play, options->play, &run->arena, error)) &&
           (!options->record || output_open(&run->record, options->record, error)) &&
           (!options->trace || output_open(&run->trace, options->trace, error));
}

static bool open_window(Run *run, Error *error) {
    const TitleFacts *title = run->session.game->title;
    run->session.window = window_open(title->name, title->stage_width, title->stage_height, error);
    return run->session.window != NULL;
}

static bool ask_child(Run *run, const TitleNames *titles, Error *error) {
    const GameOptions *game = &run->options->game;
    SettingsFile *settings = settings_open(save_folder_of(run), game->log, error);
    if (!settings)
        return false;
    bool ok = chooser_run(titles, settings, game->log, &run->title_path, error);
    settings_close(settings);
    return ok;
}

static bool has_scene(const char *path, const char *scene) {
    char folded[NAME_SIZE];
    Pak *pak = text_fold_name(scene, folded) ? pak_open(path, &(Error){0}) : NULL;
    bool has = pak && pak_find(pak, ASSET_SCENE, folded, "");
    if (pak)
        pak_close(pak);
    return has;
}

/* Leaves no path when the child closes the window instead of choosing. */
static bool find_title(Run *run, Error *error) {
    const LaunchOptions *options = run->options;
    bool is_watched = !options->headless && !options->play;
    const char *path_on_disc = options->title ? NULL : locate_path_on_disc(&run->arena);
    if (options->title || path_on_disc) {
        run->title_path = options->title
                              ? options->title
                              : disc_find_title(path_on_disc, is_watched, &run->arena, error);
        return run->title_path != NULL;
    }
    TitleNames titles;
    if (!locate_titles(&titles, &run->arena, error))
        return false;
    run->title_path = titles.items[0];
    for (size_t i = titles.count; options->game.scene && i-- > 0;)
        if (has_scene(titles.items[i], options->game.scene))
            run->title_path = titles.items[i];
    return titles.count == 1 || !is_watched || options->game.scene ||
           ask_child(run, &titles, error);
}

static bool open_session(Run *run, Error *error) {
    const LaunchOptions *options = run->options;
    Session *session = &run->session;
    GameOptions game = options->game;
    game.seed = choose_seed(run);
    game.trace = run->trace.stream;
    game.use_usual_save_folder = !options->headless;
    game.audio.use_device = !options->headless;
    session->fps = first_given(options->fps, run->play.fps, DEFAULT_FPS);
    session->draw_every = options->draw_every;
    session->stats.launched = options->launched;
    session->debugger = game.debug ? &run->debugger : NULL;
    if (options->record) {
        run->recorder = recorder_begin(run->record.stream, game.seed, session->fps);
        session->recorder = &run->recorder;
    }

    if (options->watch) {
        session->watcher = &run->watcher;
        watcher_poll(&run->watcher, run->title_path);
    }
    session->game = game_open(run->title_path, &game, error);
    return session->game && (options->headless || open_window(run, error));
}

/* Starts the new title in the scene that the old one was in, and in its window if that fits. */
static bool reload(Run *run, Error *error) {
    Session *session = &run->session;
    GameOptions options = session->game->options;
    TitleFacts old = *session->game->title;
    snprintf(run->resumed_scene, NAME_SIZE, "%s", session->game->scene.name);
    options.scene = run->resumed_scene;
    options.scene_may_be_gone = true;
    session->game =
        game_close(session->game, error) ? game_open(run->title_path, &options, error) : NULL;
    if (!session->game)
        return false;
    session->picture = (StageFrame){0};
    const TitleFacts *title = session->game->title;
    if (title->stage_width == old.stage_width && title->stage_height == old.stage_height)
        return true;
    window_close(session->window);
    return open_window(run, error);
}

static void play_live(Run *run) {
    Session *session = &run->session;
    if (!session->watcher)
        disc_guard_reads(session);
    while (session_frame(session, NULL)) {
        if (session->watcher && watcher_poll(session->watcher, run->title_path) &&
            !reload(run, &session->failure)) {
            session->failed = true;
            return;
        }
    }
}

/* False when a step failed. */
static bool play(Run *run) {
    Session *session = &run->session;
    session_frame(session, NULL);
    /* After the first picture, since looking for them can be slow. */
    Error error;
    if (session->window &&
        !window_use_gamepads(session->window, &session->game->settings->gamepad, &error))
        run->options->game.log(error.message);
    if (run->options->play)
        return play_run(session, &run->play);
    if (run->options->headless)
        session_wait(session, LONGEST_UNATTENDED_SECONDS);
    else
        play_live(run);
    return true;
}

static bool write_results(Run *run, Error *error) {
    const LaunchOptions *options = run->options;
    if (options->record)
        recorder_finish(&run->recorder);
    return (!options->record || output_commit(&run->record, error)) &&
           (!options->trace || output_commit(&run->trace, error)) &&
           (!options->stats ||
            stats_write(&run->session.stats, run->session.game, options->stats, error));
}

/* Speech, a song or a movie that cannot be read never stops a child. A grown-up hears of it last.
 */
static bool check_unread_asset(Run *run, Error *error) {
    Game *game = run->session.game;
    if (!game->unread_asset || run->options->headless || run->options->play)
        return true;
    pak_on_read_failure(game->pak, NULL, NULL);
    return pak_read(game->pak, game->unread_asset, &run->arena, &(Bytes){0}, error);
}

static LaunchResult run_game(Run *run, Error *error) {
    Session *session = &run->session;
    if (!run->options->headless && is_already_running(run)) {
        run->options->game.log("The game is already open.");
        return LAUNCH_PASSED;
    }
    if (!open_files(run, error) || !find_title(run, error))
        return LAUNCH_FAILED;
    if (!run->title_path)
        return LAUNCH_PASSED;
    if (!open_session(run, error))
        return LAUNCH_FAILED;
    bool passed = play(run);
    if (session->failed) {
        *error = session->failure;
        return session->disc_given_up ? LAUNCH_PASSED : LAUNCH_FAILED;
    }
    session->game->options.trace = NULL;
    if (!write_results(run, error) || !check_unread_asset(run, error))
        return LAUNCH_FAILED;
    return passed && vm_status(session->game->vm).faults == 0 ? LAUNCH_PASSED : LAUNCH_FAULTED;
}

LaunchResult launch(const LaunchOptions *options, Error *error) {
    Run run = {.options = options, .play = {.seed = -1, .fps = -1}};
    LaunchResult result = run_game(&run, error);
    Error closing;
    if (run.session.game && !game_close(run.session.game, &closing) && result != LAUNCH_FAILED) {
        *error = closing;
        result = LAUNCH_FAILED;
    }
    if (run.session.window)
        window_close(run.session.window);
    instance_lock_release(&run.lock);
    debugger_free(&run.debugger);
    watcher_free(&run.watcher);
    output_abandon(&run.record);
    output_abandon(&run.trace);
    arena_free(&run.arena);
    return result;
}
