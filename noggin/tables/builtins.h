/* The built-ins: one table for the type checker, the VM, the player's bindings, the language server
 * and the reference manual. core.def lists those that the VM does itself, and stage.def those that
 * its host does. A row is
 *
 *     BUILTIN(id, "Name", AREA, RESULT, flags, "What it does.", parameters...)
 *
 * Bytecode names a built-in by its id, so an id never changes, and a parameter added later is
 * OPTIONAL. Rows that share a name are overloads; a METHOD is a name of its own kind. */
#pragma once

#include "common/asset_kind.h"
#include "common/value.h"

typedef enum {
    SHAPE_NONE,
    SHAPE_NUMBER,
    SHAPE_BOOLEAN,
    SHAPE_STRING,
    SHAPE_OBJECT,
    SHAPE_PRINTABLE, /* a number, a boolean or a string */
    SHAPE_NUMBER_LIST,
    SHAPE_STRING_LIST,
    SHAPE_OBJECT_LIST, /* as a parameter it is only read, so a list of any script's objects fits */
    /* T is one type throughout a row. */
    SHAPE_T,
    SHAPE_T_LIST,
    SHAPE_T_MAP,
    SHAPE_OBJECT_T, /* T, which is OBJECT or a script */
    SHAPE_OBJECT_T_LIST,
} Shape;

/* X(name, heading in the manual) */
#define BUILTIN_AREAS(X)                                                                           \
    X(NUMBERS, "Numbers")                                                                          \
    X(TEXT, "Text")                                                                                \
    X(LISTS, "Lists and maps")                                                                     \
    X(RUN, "Time and messages")                                                                    \
    X(OBJECTS, "Object methods")                                                                   \
    X(STAGE, "The stage")                                                                          \
    X(WORLD, "Maps, bodies, ways and senses")                                                      \
    X(ACTIONS, "Actions and pausing")                                                              \
    X(PAINTING, "Painting")                                                                        \
    X(SOUND, "Sound and speech")                                                                   \
    X(LEARNING, "Learning")                                                                        \
    X(CHILDREN, "Children and their records")                                                      \
    X(SETTINGS, "Settings and languages")

typedef enum {
#define X(name, heading) AREA_##name,
    BUILTIN_AREAS(X)
#undef X
        AREA_COUNT
} BuiltinArea;

enum {
    BUILTIN_METHOD = 1, /* called as object.Name; the object is not among the parameters */
    BUILTIN_WAITS = 2,  /* may put its task to sleep */
};

enum { BUILTIN_MAX_PARAMETERS = 8 };

typedef struct {
    const char *name; /* NULL after the last */
    Shape shape;
    AssetKind names;       /* a literal here, or in a list here, must name such an asset */
    const char *choices;   /* or NULL: a literal must be one of these words, in any letter case */
    const char *otherwise; /* or NULL: it may be left out, and the reader is told that it is this */
} BuiltinParameter;

typedef struct {
    const char *id, *name;
    BuiltinArea area;
    Shape result;
    unsigned flags;
    const char *doc;
    BuiltinParameter parameters[BUILTIN_MAX_PARAMETERS + 1];
} Builtin;

typedef enum {
#define BUILTIN(id, ...) CORE_##id,
#include "noggin/tables/core.def"
#undef BUILTIN
    CORE_BUILTIN_COUNT
} CoreBuiltin;

typedef enum {
#define BUILTIN(id, ...) STAGE_##id,
#include "noggin/tables/stage.def"
#undef BUILTIN
    STAGE_BUILTIN_COUNT
} StageBuiltin;

extern const Builtin core_builtins[CORE_BUILTIN_COUNT];
extern const Builtin stage_builtins[STAGE_BUILTIN_COUNT];

/* As the manual writes it: "LIST OF T". */
const char *shape_name(Shape shape);
/* Of a field, or of an event's parameter. */
Shape shape_of_value(ValueKind kind);

/* Words for `choices`, with a space between. */
#define VOLUME_CHOICES "effects speech music movie"
#define SWITCH_CHOICES "captions full_screen kiosk scanning"
#define EASING_CHOICES "linear smooth in out back bounce elastic"
#define SCROLL_CHOICES "none drag edge both"
#define TRANSITION_CHOICES "cut fade black left right tumble"
#define SIDE_CHOICES "left right up down"
#define TWEEN_CHOICES                                                                              \
    "x y z width height alpha scale angle frame vx vy fontSize facing viewAngle viewRange "        \
    "viewAlpha"
