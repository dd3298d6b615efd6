/* What an artist does to tile maps and tilesets, within the step that the caller began. Each leaves
 * the model out of date, and changes only the rows that it must. A map must have its tileset.
 *
 * A tile is the number that a cell holds: 0 for none, or else its index plus 1. */
#pragma once

#include "player/game/world/tile_grid.h"
#include "sam/edit/scene_model.h"

/* What lies outside the map is left out. */
void map_paint_line(SceneModel *model, const SceneItem *map, Cell from, Cell to, int tile);
void map_paint_rectangle(SceneModel *model, const SceneItem *map, Cell from, Cell to, int tile);
/* Every cell like this one that can be reached from it, across and down. */
void map_fill(SceneModel *model, const SceneItem *map, Cell from, int tile);

/* The map becomes these cells, which may reach past its edges; new ones are empty. */
bool map_resize(SceneModel *model, const SceneItem *map, CellRange kept, Error *error);

/* An empty map that covers an area, and an object at the back to show it. Returns the object's
 * name. */
const char *scene_add_map(SceneModel *model, const char *tileset, int cell_size, Point area);

/* tileset_edit.c */

/* Their folded names. The model owns them. */
TitleNames sprite_animations(SceneModel *model, const char *sprite);
/* With a tile for each of the sprite's animations, as far as there are symbols. */
const char *scene_add_tileset(SceneModel *model, const char *sprite, int cell_size);
/* By its folded name. */
bool tileset_has_tile(const SceneItem *tileset, const char *name);
bool tileset_add_tile(SceneModel *model, const SceneItem *tileset, const char *name, Error *error);
void tileset_set_kind(SceneModel *model, const SceneItem *tileset, int tile, TileKind kind);
/* Refused while a map of any scene has that tile. */
bool tileset_remove_tile(SceneModel *model, const SceneItem *tileset, int tile, Error *error);
