#include "sam/edit/stage_view_state.h"

#include "player/game/fields.h"
#include "player/game/render.h"
#include "player/game/scene.h"
#include "sam/project/document.h"
#include "sam/project/plain_value.h"

#include <string.h>

#define GHOST_ALPHA 0.4

static void say_nothing(const char *text) {
    (void)text;
}

StageView *stage_view_open(const char *preview_path, Error *error) {
    Game *game =
        game_open(preview_path, &(GameOptions){.print = say_nothing, .log = say_nothing}, error);
    if (!game)
        return NULL;
    StageView *view = g_new(StageView, 1);
    *view = (StageView){.game = game, .title = *game->title};
    game->title = &view->title;
    return view;
}

void stage_view_close(StageView *view) {
    game_close(view->game, &(Error){0});
    arena_free(&view->arena);
    g_free(view->loaded);
    g_free(view);
}

static char *need_key(AssetKind kind, const char *name) {
    bool is_animation = kind == ASSET_ANIMATION;
    return g_strdup_printf("%d %.*s", is_animation ? ASSET_SPRITE : kind,
                           (int)strcspn(name, is_animation ? "/" : ""), name);
}

static GHashTable *list_wanted(SceneModel *model) {
    GHashTable *wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(wanted, need_key(ASSET_BACKGROUND, model->background));
    for (size_t i = 0; i < model->objects.count; i++) {
        for (const Field *field = object_fields; field < object_fields + FIELD_COUNT; field++) {
            const char *name = field->names == ASSET_NONE || field->names == ASSET_ANIMATION
                                   ? NULL
                                   : item_text(model, &model->objects.items[i], field->name);
            if (name && *name)
                g_hash_table_add(wanted, need_key(field->names, name_fold(name, &model->arena)));
        }
    }
    for (size_t i = 0; i < model->maps.count; i++)
        if (model->maps.items[i].map.cells)
            g_hash_table_add(wanted, need_key(ASSET_SPRITE, model->maps.items[i].map.sprite));
    return wanted;
}

/* Moving an object changes no asset, and so reads and decodes nothing. */
static bool load_assets(StageView *view, SceneModel *model, Error *error) {
    Game *game = view->game;
    g_autoptr(GHashTable) wanted = list_wanted(model);
    g_autoptr(GArray) needs = g_array_new(false, false, sizeof(SceneNeed));
    g_autoptr(GString) names = g_string_new(model->background);
    for (size_t i = 0; i < pak_entry_count(game->pak); i++) {
        const PakEntry *entry = pak_entry(game->pak, i);
        if (entry->kind != ASSET_ANIMATION && entry->kind != ASSET_BACKGROUND &&
            entry->kind != ASSET_FONT)
            continue;
        g_autofree char *key = need_key(entry->kind, entry->name);
        if (g_hash_table_contains(wanted, key) &&
            pak_find(game->pak, entry->kind, entry->name, game->language) == entry) {
            g_array_append_val(needs, ((SceneNeed){entry->kind, entry->name}));
            g_string_append_printf(names, "\n%d %s", entry->kind, entry->name);
        }
    }
    if (g_strcmp0(names->str, view->loaded) == 0)
        return true;
    g_clear_pointer(&view->loaded, g_free);
    scene_leave(game);
    game->scene.name = view->title.start;
    bool has_background = pak_find(game->pak, ASSET_BACKGROUND, model->background, game->language);
    SceneFile file = {.background = has_background ? model->background : NULL,
                      .needs = (SceneNeed *)(void *)needs->data,
                      .need_count = needs->len};
    if (!scene_assets_load(game, &file, error))
        return false;
    view->loaded = g_strdup(names->str);
    return true;
}

static bool read_value(StageView *view, SceneModel *model, const Field *field, const char *text,
                       Value *value) {
    Error error;
    *value = (Value){.kind = field->kind, .string = text};
    if (field->kind == VALUE_NUMBER)
        return (field->access == ACCESS_COLOUR ? plain_colour : plain_number)(text, &value->number,
                                                                              &error);
    if (field->kind == VALUE_BOOLEAN)
        return plain_boolean(text, &value->boolean, &error);
    if (field->kind != VALUE_OBJECT)
        return true;
    const SceneItem *other = scene_model_find(model, ITEM_OBJECT, text);
    value->object = other ? object_at(view, (size_t)(other - model->objects.items))->ref : 0;
    return true;
}

static void set_fields(StageView *view, SceneModel *model, size_t index, ViewMode mode) {
    const SceneItem *item = &model->objects.items[index];
    Object *object = object_at(view, index);
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        const char *text = item_text(model, item, object_fields[field].name);
        Value value;
        if (text && (field != FIELD_PATH || mode == VIEW_CHILD) &&
            read_value(view, model, &object_fields[field], text, &value))
            field_set(view->game, object, field, value, &(Error){0});
    }
    const SceneItem *path = item_path(model, item);
    if (path && !path->path.relative) {
        object->x = path->path.keys[0].x;
        object->y = path->path.keys[0].y;
    }
}

/* The game's camera is wherever the drawn area is, so parallax is worked out here instead. */
static void adapt(Object *object, Truth *truth, ViewMode mode, Point camera) {
    *truth =
        (Truth){.parallax = object->parallax, .alpha = object->alpha, .visible = object->visible};
    if (!object->parent)
        truth->shift =
            (Point){camera.x * (1 - object->parallax), camera.y * (1 - object->parallax)};
    object->x += truth->shift.x;
    object->y += truth->shift.y;
    object->parallax = 1;
    if (mode == VIEW_EDITING && (!object->visible || object->alpha == 0)) {
        object->visible = true;
        object->alpha = GHOST_ALPHA;
    }
}

static void copy_paths(StageView *view, const SceneModel *model) {
    KeyPath *paths = ARENA_NEW(&view->arena, KeyPath, model->paths.count);
    size_t count = 0;
    for (size_t i = 0; i < model->paths.count; i++) {
        KeyPath path = model->paths.items[i].path;
        path.name = arena_string(&view->arena, path.name);
        path.keys = arena_copy(&view->arena, path.keys, path.key_count * sizeof(PathKey));
        if (path.key_count)
            paths[count++] = path;
    }
    view->game->scene.file = (SceneFile){.paths = paths, .path_count = count};
}

/* A map whose sprite is missing is kept, with no pictures, so that it can still be painted. */
static void copy_maps(StageView *view, const SceneModel *model) {
    Arena *arena = &view->arena;
    SceneFile *file = &view->game->scene.file;
    TileMap *maps = ARENA_NEW(arena, TileMap, model->maps.count);
    file->maps = maps;
    for (size_t i = 0; i < model->maps.count; i++) {
        TileMap map = model->maps.items[i].map;
        if (!map.cells)
            continue;
        const SpriteAsset *sprite = assets_find_sprite(view->game, map.sprite, &(Error){0});
        Tile *tiles = ARENA_NEW(arena, Tile, map.tile_count);
        for (size_t j = 0; j < map.tile_count; j++)
            tiles[j] = (Tile){arena_string(arena, map.tiles[j].name), map.tiles[j].kind};
        map.name = arena_string(arena, map.name);
        map.sprite = sprite ? sprite->name : "";
        map.tiles = tiles;
        map.cells = arena_copy(arena, map.cells, (size_t)map.columns * (size_t)map.rows);
        maps[file->map_count++] = map;
    }
}

bool stage_view_show(StageView *view, SceneModel *model, ViewMode mode, Point camera,
                     Error *error) {
    Game *game = view->game;
    Stage *stage = &game->scene.stage;
    vm_remove_all_objects(game->vm);
    stage_free(stage);
    *stage = (Stage){0};
    arena_free(&view->arena);
    if (!load_assets(view, model, error))
        return false;
    copy_paths(view, model);
    copy_maps(view, model);
    view->truths = ARENA_NEW(&view->arena, Truth, model->objects.count);
    for (size_t i = 0; i < model->objects.count; i++) {
        const char *name = arena_string(&view->arena, model->objects.items[i].folded);
        if (!stage_add(game, (ObjectName){name, name}, NULL, error))
            return false;
    }
    for (size_t i = 0; i < model->objects.count; i++) {
        set_fields(view, model, i, mode);
        adapt(object_at(view, i), &view->truths[i], mode, camera);
    }
    stage_arrange(game);
    return true;
}

static void place_camera(StageView *view) {
    Scene *scene = &view->game->scene;
    scene->camera.left = view->area.x;
    scene->camera.top = view->area.y;
    scene->stage.arranged = false;
    stage_arrange(view->game);
}

bool stage_view_step(StageView *view, double seconds, Error *error) {
    bool ok = game_step(view->game, seconds, error);
    place_camera(view);
    return ok;
}

const Image *stage_view_draw(StageView *view, Rect area, Error *error) {
    Game *game = view->game;
    if (area.width != view->title.stage_width || area.height != view->title.stage_height) {
        Compositor *compositor = compositor_create(area.width, area.height, error);
        if (!compositor)
            return NULL;
        compositor_free(game->compositor);
        game->compositor = compositor;
        view->title.stage_width = area.width;
        view->title.stage_height = area.height;
    }
    view->area = area;
    place_camera(view);
    frame_cache_next_frame(&game->frames);
    compositor_begin(game->compositor);
    render_scene(game);
    StageFrame frame;
    return game_finish_drawing(game, &frame, error) ? frame.stage : NULL;
}
