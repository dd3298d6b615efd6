/* A play file, read and checked before any of it is played (docs/playing.md).
 * The arena owns everything in a PlayFile. */
#pragma once

#include "common/array.h"
#include "common/error.h"
#include "common/value.h"
#include "player/system/actions.h"

/* X(name, "word", what follows it) */
#define PLAY_STEPS(X)                                                                              \
    X(WAIT, "wait", SECONDS)                                                                       \
    X(CLICK, "click", PLACE)                                                                       \
    X(DRAG, "drag", TWO_PLACES)                                                                    \
    X(POINT, "point", PLACE)                                                                       \
    X(PRESS, "press", PLACE)                                                                       \
    X(RELEASE, "release", PLACE)                                                                   \
    X(NEXT, "next", NOTHING)                                                                       \
    X(PREVIOUS, "previous", NOTHING)                                                               \
    X(CHOOSE, "choose", NOTHING)                                                                   \
    X(KEY, "key", KEY)                                                                             \
    X(HOLD, "hold", ACTION)                                                                        \
    X(LET_GO, "letgo", ACTION)                                                                     \
    X(TAP, "tap", ACTION)                                                                          \
    X(TYPE, "type", TEXT)                                                                          \
    X(EXPECT, "expect", CLAIM)                                                                     \
    X(SHOT, "shot", TEXT)                                                                          \
    X(FOLLOW, "follow", FOLLOWING)                                                                 \
    X(MOVE, "move", NOTHING)                                                                       \
    X(MISS, "miss", NOTHING)                                                                       \
    X(MONKEY, "monkey", MASHING)                                                                   \
    X(SEED, "seed", SEED)                                                                          \
    X(FPS, "fps", FPS)

typedef enum {
#define X(name, word, operands) STEP_##name,
    PLAY_STEPS(X)
#undef X
} StepKind;

#define PLAY_MAX_SEED 9007199254740991.0 /* the last whole number that a double holds exactly */
enum { PLAY_MAX_FPS = 1000 };

typedef struct {
    const char *object; /* or NULL, for a pixel */
    int x, y;
} Place;

typedef enum { IS_LESS = 1, IS_EQUAL = 2, IS_GREATER = 4 } Ordering;

typedef struct {
    const char *owner, *name; /* "duck", "x"; no owner for the scene */
    unsigned orderings;       /* those that pass */
    Value value;              /* an object is given by its name, as VALUE_NONE with a string */
} Claim;

/* The names of what a monkey never presses. */
typedef ARRAY_OF(const char *) Spared;

typedef struct {
    StepKind kind;
    int line;
    const char *text; /* what follows the step's word */
    union {
        struct {
            double seconds;
            Spared spared;
            bool tapping; /* a follower taps twice instead of dragging */
        };
        struct {
            Action action;
            int player; /* from 0 */
        };
        Place places[2];
        Claim claim;
    };
} PlayStep;

typedef struct {
    const char *path;
    ARRAY_OF(PlayStep) steps;
    double seed, fps; /* negative unless the file gives them */
} PlayFile;

bool play_file_read(PlayFile *file, const char *path, Arena *arena, Error *error);
bool play_file_parse(PlayFile *file, const char *path, const char *text, Arena *arena,
                     Error *error);
