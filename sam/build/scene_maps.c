/* Joins each map that a scene has gathered to its tileset. */
#include "sam/build/state.h"

#include <math.h>
#include <string.h>

static void report_twin(Build *build, const char *what, const char *name, Place first,
                        Place second) {
    problems_error(&build->problems, second, "there is already a %s '%s', at %s:%d. Rename one",
                   what, name, first.path, first.line);
}

static const TilesetDocument *find_tileset(const Scene *scene, const char *name) {
    for (size_t i = 0; i < scene->tilesets.count; i++)
        if (strcmp(scene->tilesets.items[i]->name, name) == 0)
            return scene->tilesets.items[i];
    return NULL;
}

/* A tile need have no picture, so only a name that is nearly an animation's is suspect. */
static void check_tile_names(Build *build, const TilesetDocument *tileset) {
    AssetRange range = assets_named(build, ASSET_SPRITE, tileset->sprite.name);
    TitleNames tiles = {0}, unclaimed = {0};
    for (size_t i = 0; i < tileset->tiles.count; i++)
        ARRAY_PUSH_IN(&build->arena, &tiles, tileset->tiles.items[i].name);
    title_names_sort(&tiles);
    for (size_t i = 0; i < range.count; i++) {
        const char *animation = strchr(range.items[i].entry.name, '/') + 1;
        if (!title_names_has(&tiles, animation))
            ARRAY_PUSH_IN(&build->arena, &unclaimed, animation);
    }
    for (size_t i = 0; i < tiles.count; i++) {
        const char *mend =
            name_suggestion(tiles.items[i], unclaimed.items, unclaimed.count, &build->arena);
        if (*mend && sprite_lacks(build, tileset->sprite.name, ASSET_ANIMATION, tiles.items[i]))
            problems_warning(&build->problems, tileset->place,
                             "the sprite '%s' has no animation '%s', so that tile is not drawn.%s",
                             tileset->sprite.name, tiles.items[i], mend);
    }
}

static void check_tilesets(Build *build, const Scene *scene) {
    for (size_t i = 0; i < scene->tilesets.count; i++) {
        const TilesetDocument *tileset = scene->tilesets.items[i];
        const TilesetDocument *first = find_tileset(scene, tileset->name);
        if (first != tileset)
            report_twin(build, "tileset", tileset->name, first->place, tileset->place);
        if (*tileset->sprite.name &&
            assets_check_name(build, ASSET_SPRITE, tileset->sprite.name, tileset->sprite.place))
            check_tile_names(build, tileset);
    }
}

static void report_missing_tileset(Build *build, const Scene *scene, NameUse use) {
    TitleNames names = {0};
    for (size_t i = 0; i < scene->tilesets.count; i++)
        ARRAY_PUSH_IN(&build->arena, &names, scene->tilesets.items[i]->name);
    problems_error(&build->problems, use.place, "there is no tileset '%s' in the scene '%s'.%s",
                   use.name, scene->document->file->name,
                   name_suggestion_or_list(use.name, names.items, names.count, &build->arena));
}

void scene_compile_maps(Build *build, Scene *scene) {
    check_tilesets(build, scene);
    for (size_t i = 0; i < scene->map_documents.count; i++) {
        const MapDocument *map = scene->map_documents.items[i];
        const MapDocument *const *first = scene->map_documents.items;
        while (strcmp((*first)->name, map->name) != 0)
            first++;
        if (*first != map)
            report_twin(build, "map", map->name, (*first)->place, map->place);
        const TilesetDocument *tileset = find_tileset(scene, map->tileset.name);
        if (tileset)
            ARRAY_PUSH_IN(&build->arena, &scene->maps,
                          map_document_compile(map, tileset, &build->problems));
        else if (*map->tileset.name && !scene->is_part)
            report_missing_tileset(build, scene, map->tileset);
    }
}

Rect scene_extent(const Build *build, const Scene *scene) {
    const TitleFacts *title = &build->project.settings.facts;
    const Asset *background =
        scene->background ? assets_find(build, ASSET_BACKGROUND, scene->background) : NULL;
    double width = fmax(title->stage_width, background ? background->cached.picture.width : 0);
    double height = fmax(title->stage_height, background ? background->cached.picture.height : 0);
    for (size_t i = 0; scene->maps.count && i < scene->objects.count; i++) {
        const Value *fields = scene->objects.items[i].fields;
        for (size_t j = 0; fields[FIELD_MAP].kind && j < scene->maps.count; j++) {
            const TileMap *map = &scene->maps.items[j];
            if (strcmp(map->name, fields[FIELD_MAP].string) != 0)
                continue;
            width = fmax(width, fields[FIELD_X].number + map->columns * map->size);
            height = fmax(height, fields[FIELD_Y].number + map->rows * map->size);
        }
    }
    return (Rect){0, 0, (int)fmin(width, 1 << 20), (int)fmin(height, 1 << 20)};
}
