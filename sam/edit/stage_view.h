/* A scene drawn by the player itself: a Game with no scripts, whose objects are set from a model.
 * Places are in background pixels. An object is known by its index in the model. */
#pragma once

#include "player/game/pose.h"
#include "player/game/world/tile_grid.h"
#include "sam/edit/scene_model.h"

typedef struct StageView StageView;

typedef enum {
    VIEW_EDITING, /* all is still, and what is hidden shows faintly */
    VIEW_CHILD,   /* as the child sees it, before any script has run */
} ViewMode;

/* Takes the title that a survey wrote. */
StageView *stage_view_open(const char *preview_path, Error *error);
void stage_view_close(StageView *view);

/* What the model has wrong is left out. `camera` is the top left of the child's view, which is what
 * objects with a parallax are placed by. */
bool stage_view_show(StageView *view, SceneModel *model, ViewMode mode, Point camera, Error *error);
/* Lets animations, paths and physics run. */
bool stage_view_step(StageView *view, double seconds, Error *error);
/* Any part of the world, on the stage or off it. The image is valid until the next call. */
const Image *stage_view_draw(StageView *view, Rect area, Error *error);

/* stage_query.c */

/* As far as the background and the maps reach. */
Point stage_view_world_size(const StageView *view);
/* False if the object shows no map. Valid until the next stage_view_show. */
bool stage_view_grid(const StageView *view, size_t object, TileGrid *grid);
/* Whether a tile of that map, by the number that a cell holds, has a picture. */
bool stage_view_draws_tile(const StageView *view, size_t object, int tile);
Point stage_view_centre(const StageView *view, size_t object);
/* The upright box around it. One with no size has a small box, so that it can be picked. */
Box stage_view_box(const StageView *view, size_t object);
/* Whether it shows no picture and no words. */
bool stage_view_is_blank(const StageView *view, size_t object);
/* The front one that is painted at a place, or else whose box is there; or -1. What is hidden
 * gives way to what shows. */
int stage_view_pick(const StageView *view, Point place);
/* As the player has it, so a field that the scene does not set has its default. */
Value stage_view_field(const StageView *view, size_t object, FieldId field);

/* Between the world and the space of an object's x and y, which may be its parent's. */
Point stage_view_to_world(const StageView *view, size_t object, Point own);
Point stage_view_from_world(const StageView *view, size_t object, Point place);
/* Its whole scale, with its parents'. */
double stage_view_scale(const StageView *view, size_t object);
