/* A title being played: everything that the GAME layer's modules share. It knows nothing of
 * windows or of real time. Its owner gives it input, steps it and asks it to draw. */
#pragma once

#include "player/game/actions.h"
#include "player/game/animation.h"
#include "player/game/assets.h"
#include "player/game/camera.h"
#include "player/game/caption.h"
#include "player/game/cinema.h"
#include "player/game/collision.h"
#include "player/game/cursor.h"
#include "player/game/frame_cache.h"
#include "player/game/music.h"
#include "player/game/notes.h"
#include "player/game/particles.h"
#include "player/game/pointer.h"
#include "player/game/saves.h"
#include "player/game/senses.h"
#include "player/game/speech.h"
#include "player/game/stage.h"
#include "player/game/texts.h"
#include "player/game/timing.h"
#include "player/game/transition.h"
#include "player/game/ways.h"
#include "player/system/audio.h"
#include "player/system/input.h"

#include <stdio.h>

typedef struct {
    const char *scene;    /* or NULL for the title's own start */
    const char *child;    /* or NULL */
    const char *language; /* or NULL */
    /* With neither, nothing is read from a save folder or written to one. */
    const char *save_folder;
    bool use_usual_save_folder;
    uint64_t seed;
    bool debug;
    bool scene_may_be_gone; /* the title's own start then takes its place */
    AudioOptions audio;
    FILE *trace; /* or NULL */
    /* Where `Print` goes, and faults and warnings. Each call is one entry, with no last newline. */
    void (*print)(const char *text);
    void (*log)(const char *text);
} GameOptions;

typedef enum { GAME_SCENE, GAME_MOVIE, GAME_EXIT } GameState;

/* A move: to press the object, or to drag it to the target. */
typedef struct {
    ObjectRef object, target;
    double time; /* on the game's clock; 0 for any time */
} Expectation;

/* What lasts only as long as a scene. It is zeroed for the next. */
typedef struct {
    const char *name;
    SceneFile file;
    SceneAssets assets;
    Stage stage;
    Camera camera;
    Pointer pointer;
    Actions actions;
    bool paused;
    double pause_front;
    Cursor cursor;
    Collisions collisions;
    WayFinder way_finder;
    WaySteps way_steps;
    Screens screens;
    ObjectRef listener;     /* of ListenFrom */
    ARRAY_OF(Value) result; /* of a built-in that gives a list */
    Particles particles;
    Fade fade;
    Notes notes; /* of PrintAt */
    MarkerWaits marker_waits;
    Expectation expected, decoy;
    double idle_seconds;
    int idle_prompts;
} Scene;

struct Game {
    GameOptions options;
    GameState state;
    Pak *pak;
    const TitleFacts *title;
    const Settings *settings;
    Saves saves;
    const char *language; /* one of the title's */
    Texts texts;
    TitleAssets title_assets;
    Vm *vm;
    Audio *audio;
    Compositor *compositor;
    FrameCache frames;
    Speech speech;
    Caption caption;
    Music music;
    Cinema cinema;
    const PakEntry *unread_asset; /* the last line, song or movie that could not be read */
    bool warned_of_letters;
    CursorRing ring;

    Scene scene;
    const char *previous_scene;
    const PakEntry *next_scene; /* set by GoScene */
    TransitionKind next_transition;
    Transition transition;
    const Image *last_picture; /* the compositor's; NULL until something is drawn */
    unsigned scenes_entered;
    double longest_load_seconds;

    double time;         /* of the next step's scripts */
    double script_delta; /* since scripts last ran */
    bool failed;         /* with `failure`: the game cannot go on */
    Error failure;
};

/* Opens a title and loads its first scene. The options' strings must outlive the game. */
Game *game_open(const char *path, const GameOptions *options, Error *error);
/* Frees the game whatever happens. False when its output could not be finished. */
bool game_close(Game *game, Error *error);

/* Scripts see the input in the next step. */
void game_input(Game *game, const Input *input);
/* Scripts, movement, physics, collision and animation, for one frame of this length. */
bool game_step(Game *game, double seconds, Error *error);
/* Between these two, the owner may draw more with the game's compositor. */
void game_draw_scene(Game *game);
bool game_finish_drawing(Game *game, StageFrame *frame, Error *error);

/* Wakes the task that holds a ticket, if there is one, and forgets the ticket. */
void game_wake(Game *game, Ticket *ticket);
/* A line for --trace. */
void game_trace(const Game *game, const char *format, ...) PRINTF_LIKE(2, 3);
/* The child is busy, or has just been asked something new, so ON Idle starts over. */
void game_restart_idle_time(Game *game);
/* For a failure met where none can be returned. The step or the drawing then reports it. */
void game_fail(Game *game, const Error *error);
void game_fail_no_memory(Game *game);
