/* The [tileset NAME] and [map NAME] sections of a scene file, as they were written. */
#pragma once

#include "common/tile_map.h"
#include "sam/project/document.h"

enum { EMPTY_SYMBOL = '.', USUAL_TILE_SIZE = 40 };

typedef struct {
    const char *name; /* folded */
    Place place;
    NameUse sprite; /* its name is "" if there is none */
    int size;
    ARRAY_OF(Tile) tiles;
    char symbols[TILE_MAP_MAX_TILES + 1]; /* one for each tile, in lower case */
    bool is_broken;
} TilesetDocument;

typedef struct {
    const char *name; /* folded */
    Place place;
    NameUse tileset;
    ARRAY_OF(IniEntry) rows;
} MapDocument;

TilesetDocument tileset_document_read(const char *file, const IniSection *section, const char *name,
                                      Problems *problems);
MapDocument map_document_read(const char *file, const IniSection *section, const char *name,
                              Problems *problems);

/* Whether a character can stand for a tile. The rest mean something else in such a file. */
bool tile_symbol_is_valid(char symbol);

/* Reports rows that are uneven or hold unknown symbols. The result is a whole map even then. */
TileMap map_document_compile(const MapDocument *map, const TilesetDocument *tileset,
                             Problems *problems);
