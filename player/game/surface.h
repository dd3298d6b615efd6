/* An object's canvas and texture: pictures of its own width and height that no artist made. The
 * object owns its Surface, which is made when it is first wanted. */
#pragma once

#include "player/game/pose.h"
#include "player/system/canvas.h"

bool surface_set_texture(Object *object, const char *name, Error *error);
const char *surface_album(const Object *object);
bool surface_set_album(Game *game, Object *object, const char *name, Error *error);
void surface_free(Surface *surface);

/* NULL when there is none to draw. */
const Cel *surface_texture_cel(Game *game, Object *object);
const Cel *surface_canvas_cel(Game *game, Object *object);

/* It starts as this child left it. NULL, with the error, when the object is not a canvas. */
Canvas *surface_canvas(Game *game, Object *object, Error *error);
/* The same, for a change: it can then be undone, with all others since the last press. */
Canvas *surface_canvas_to_paint(Game *game, Object *object, Error *error);
bool surface_undo(Game *game, Object *object, Error *error);

/* Gives the saves what has been painted since last time. */
void surface_store(Game *game, Object *object);
void surfaces_store(Game *game);
