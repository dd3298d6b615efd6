/* Something on the stage. The Stage owns it. Keep an ObjectRef, never the pointer, from one frame
 * to the next. */
#pragma once

#include "noggin/vm/vm.h"
#include "player/game/assets.h"
#include "player/system/texture.h"

typedef struct Surface Surface;
typedef struct Tween Tween;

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
    Cel *cel; /* NULL until it is next drawn */
} Label;

/* Where and how an object shows, with its parents and the camera taken into account. */
typedef struct {
    double x, y, z; /* x and y are on the stage */
    double scale, angle, alpha;
    bool flip, visible;
    bool held; /* it, or a parent, is being dragged */
} Pose;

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
    double width, height; /* negative until set */
    bool visible, flip, touchable, draggable, solid, glowing;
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
    Tween *tweens;
    Pose pose; /* as of the last stage_arrange */
} Object;
