/* Something on the stage. The Stage owns it. Keep an ObjectRef, never the pointer, from one frame
 * to the next. */
#pragma once

#include "noggin/vm/vm.h"
#include "player/game/assets.h"
#include "player/game/world/geometry.h"
#include "player/system/texture.h"

typedef struct Map Map;
typedef struct Surface Surface;
typedef struct Tween Tween;
typedef struct ViewCone ViewCone;
typedef struct Walk Walk;

/* The scene's arena owns both. */
typedef struct {
    const char *written, *folded;
} ObjectName;

typedef enum { PLAYBACK_STILL, PLAYBACK_ONCE, PLAYBACK_LOOP } PlaybackMode;

typedef struct {
    Animation *showing;  /* NULL only without a sprite */
    Animation *repeated; /* or NULL */
    PlaybackMode mode;
    double position; /* in frames from 0 */
    Ticket ticket;   /* of a Play */
} Playback;

typedef enum { FLOURISH_NONE, FLOURISH_APPEAR, FLOURISH_ACTIVATE } FlourishKind;

typedef struct {
    FlourishKind kind;
    double elapsed;
    Ticket ticket;
} Flourish;

typedef struct {
    char *text;            /* or NULL */
    const FontAsset *font; /* NULL for the standard one */
    double size, colour;
    Cel *cel;         /* NULL until it is next drawn */
    bool is_paid_for; /* by a task that has needed its size */
} Label;

/* Where and how an object shows, with its parents and the camera taken into account. */
typedef struct {
    double x, y, z; /* x and y are on the stage */
    double scale, angle, alpha;
    bool flip, visible;
    bool held; /* it, or a parent, is being dragged */
} Pose;

/* What a solid object remembers from one frame's collisions to the next. */
typedef struct {
    Point place;      /* in the world */
    ObjectRef ground; /* what it stood on */
    uint32_t body;    /* its index among the listed bodies plus 1, or 0 */
    unsigned blocked; /* a bit for each Side */
    bool was_body;
} Footing;

typedef struct Object {
    ObjectRef ref;
    uint64_t serial; /* its place in the scene's order */
    ObjectName name;
    unsigned clone_number; /* 0 unless it is a clone; from 1 among those that share its name */
    unsigned *clone_count; /* which they share, in the scene's arena; NULL until there is one */
    struct Object *parent;
    unsigned child_count;

    double x, y, z, scale, angle, alpha, parallax, tint;
    double vx, vy, gravity, bounce, rate;
    double mass, force_x, force_y, friction, damping, agility;
    double facing, view_angle, view_range, view_alpha, view_tint, hearing;
    double width, height; /* negative until set */
    bool visible, flip, touchable, draggable, solid, glowing;
    bool one_way, ghost, opaque;
    bool touchable_was_set;
    bool listens;   /* its script handles the pointer */
    bool destroyed; /* and about to be freed */

    const SpriteAsset *sprite; /* or NULL */
    BackgroundAsset *layer;    /* or NULL */
    Playback playback;
    Flourish flourish;
    Label label;
    Texture texture;
    bool is_canvas;
    Surface *surface; /* or NULL */
    Map *map;         /* or NULL */
    ViewCone *cone;   /* or NULL */
    Walk *walk;       /* or NULL */
    Footing footing;
    Tween *tweens;
    Pose pose; /* as of the last stage_arrange */
} Object;
