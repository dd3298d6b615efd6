/* What an artist does to tile maps, and what the canvas then shows. */
#include "tests/editor/edited_title.h"

#include "sam/edit/map_edit.h"
#include "sam/edit/rename.h"

#define SCENE "scenes/main.sam"
#define TILESET "[tileset set]\nsprite = tiles\nsize = 10\nw = bricks, wall ; hard\ns = start\n\n"
#define MAP "[map first]\ntileset = set\n"
#define OBJECT "\n[object walls]\nmap = first\n"
enum { EMPTY, BRICKS, START };

static void start_with(const char *scene) {
    title_put_settings();
    title_put(SCENE, scene);
    title_put_picture("props/tiles/bricks.png", 10, 14);
    title_put_picture("props/tiles/bush.png", 10, 10);
    open_title();
    begin_step();
}

/* Each begins a step. */
static const SceneItem *first_map(void) {
    return begin_step()->maps.items;
}

static const SceneItem *first_tileset(void) {
    return begin_step()->tilesets.items;
}

static void painting_changes_only_the_rows_that_it_must(void **state) {
    (void)state;
    start_with("[map first]\r\nROW=W..W\r\n; the middle\r\n  row = \"....\"  ; open\r\n"
               "tileset = set\r\nrow = ?..w\r\n" TILESET);
    const SceneItem *map = first_map();
    map_paint_line(model, map, (Cell){0, 0}, (Cell){3, 3}, BRICKS);
    assert_file(SCENE, "[map first]\r\nROW=W..W\r\n; the middle\r\n  row = .w..    ; open\r\n"
                       "tileset = set\r\nrow = ?.ww\r\n" TILESET);
    unsigned revision = workspace_revision(workspace);
    map = first_map();
    assert_int_equal(map->map.cells[11], BRICKS);
    map_paint_line(model, map, (Cell){1, 1}, (Cell){1, 1}, BRICKS);
    map_paint_rectangle(model, map, (Cell){4, -5}, (Cell){9, 9}, START);
    map_fill(model, map, (Cell){-1, 0}, START);
    assert_int_equal(workspace_revision(workspace), revision);
}

static void a_stroke_is_one_step(void **state) {
    (void)state;
    const char *scene = TILESET MAP "row = ...\nrow = ...\n";
    start_with(scene);
    for (int column = 0; column < 3; column++) {
        g_autoptr(SceneModel) now = scene_model_read(workspace, draft, SCENE);
        map_paint_line(now, now->maps.items, (Cell){column, 1}, (Cell){column, 1}, START);
    }
    assert_file(SCENE, TILESET MAP "row = ...\nrow = sss\n");
    workspace_undo(workspace);
    assert_file(SCENE, scene);
}

static void a_fill_stops_at_corners_and_evens_short_rows(void **state) {
    (void)state;
    start_with(TILESET MAP "row = ..w.\nrow = .w..\nrow = w..\nrow = .é.");
    const SceneItem *map = first_map();
    map_fill(model, map, (Cell){3, 0}, START);
    assert_file(SCENE, TILESET MAP "row = ..ws\nrow = .wss\nrow = wsss\nrow = ssss");
    map = first_map();
    map_paint_rectangle(model, map, (Cell){2, 7}, (Cell){-3, 2}, EMPTY);
    assert_file(SCENE, TILESET MAP "row = ..ws\nrow = .wss\nrow = ...s\nrow = ...s");
    assert_no_errors();
}

static bool resize(int left, int top, int right, int bottom) {
    const SceneItem *map = first_map();
    return map_resize(model, map, (CellRange){{left, top}, {right, bottom}}, &(Error){0});
}

static void resizing_keeps_each_comment_with_its_row(void **state) {
    (void)state;
    start_with(TILESET MAP "row = ws ; roof\n; then\nrow = sw ; floor");
    assert_true(resize(-1, -1, 2, 2));
    assert_file(SCENE, TILESET MAP
                "row = ....\nrow = .ws. ; roof\n; then\nrow = .sw. ; floor\nrow = ....");
    assert_true(resize(2, 1, 2, 1));
    assert_file(SCENE, TILESET MAP "row = s ; roof\n; then");
    assert_false(resize(0, 0, -1, 0));
    assert_false(resize(0, 0, TILE_MAP_MAX_SIDE, 0));
    assert_false(resize(0, -1, 0, TILE_MAP_MAX_SIDE - 1));
}

static void the_largest_map_is_one_that_builds(void **state) {
    (void)state;
    start_with(TILESET MAP OBJECT);
    assert_true(resize(0, 0, TILE_MAP_MAX_SIDE - 1, TILE_MAP_MAX_SIDE - 1));
    const SceneItem *map = first_map();
    map_fill(model, map, (Cell){500, 500}, BRICKS);
    map = first_map();
    assert_true(map->map.columns == TILE_MAP_MAX_SIDE && map->map.rows == TILE_MAP_MAX_SIDE);
    assert_null(memchr(map->map.cells, EMPTY, (size_t)map->map.columns * (size_t)map->map.rows));
    assert_no_errors();
}

/* Against a plain grid, which no text is behind. */
static void random_resizes_keep_every_tile_in_its_place(void **state) {
    (void)state;
    enum { SIDE = 64 };
    uint8_t world[SIDE][SIDE] = {0};
    Cell corner = {SIDE / 2, SIDE / 2};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    start_with("[map first]\r\nrow = .\r\ntileset = set\r\n" TILESET);
    for (int round = 0; round < 200; round++) {
        Cell first = {g_rand_int_range(random, 0, 24), g_rand_int_range(random, 0, 24)};
        Cell size = {g_rand_int_range(random, 1, 40), g_rand_int_range(random, 1, 40)};
        Cell from = {first.column - corner.column, first.row - corner.row};
        assert_true(
            resize(from.column, from.row, from.column + size.column - 1, from.row + size.row - 1));
        corner = first;
        const SceneItem *map = first_map();
        assert_true(map->map.columns == size.column && map->map.rows == size.row);
        int tile = g_rand_int_range(random, 0, 3), row = g_rand_int_range(random, 0, size.row);
        map_paint_line(model, map, (Cell){0, row}, (Cell){size.column / 2, row}, tile);
        for (int i = 0; i < SIDE * SIDE; i++) {
            Cell cell = {i % SIDE - corner.column, i / SIDE - corner.row};
            uint8_t *expected = &world[i / SIDE][i % SIDE];
            if (!tile_map_has_cell(&map->map, cell)) {
                *expected = EMPTY;
                continue;
            }
            assert_int_equal(map->map.cells[tile_map_index(&map->map, cell)], *expected);
            if (cell.row == row && cell.column <= size.column / 2)
                *expected = (uint8_t)tile;
        }
    }
}

static void a_new_map_has_a_sprites_tiles_and_lies_behind(void **state) {
    (void)state;
    start_with("; yard\n[object cat]\nz = 3\n");
    scene_add_map(model, scene_add_tileset(model, "tiles", 10), 10, (Point){25, 20});
    assert_file(SCENE, "; yard\n[object cat]\nz = 3\n\n"
                       "[tileset tiles]\nsprite = tiles\nsize = 10\nb = bricks\nu = bush\n\n"
                       "[map level]\ntileset = tiles\nrow = ...\nrow = ...\n\n"
                       "[object level]\nmap = level\nz = 2\n");
    assert_string_equal(scene_add_map(begin_step(), "tiles", 10, (Point){1, 1}), "level2");
    assert_string_equal(begin_step()->painted.items[1]->name, "level2");
    assert_no_errors();
}

static void a_tileset_can_use_every_symbol(void **state) {
    (void)state;
    start_with(TILESET MAP "row = .\n" OBJECT);
    Error error;
    for (bool ok = true; ok;) {
        const SceneItem *tileset = first_tileset();
        g_autofree char *name = g_strdup_printf("É %zu", tileset->tileset->tiles.count);
        ok = tileset_add_tile(model, tileset, name, &error);
    }
    assert_contains(error.message, "every symbol");
    for (int symbol = '!'; symbol <= '~'; symbol++)
        assert_int_equal(
            strchr(model->tilesets.items->tileset->symbols, g_ascii_tolower((char)symbol)) != NULL,
            tile_symbol_is_valid((char)symbol));
    for (int tile = 1; (size_t)tile <= model->tilesets.items->tileset->tiles.count; tile++) {
        const SceneItem *map = first_map();
        map_paint_line(model, map, (Cell){0, 0}, (Cell){0, 0}, tile);
        tileset_set_kind(model, model->tilesets.items, tile, TILE_FENCE);
        map = first_map();
        assert_true(map->map.cells[0] == tile && map->map.tiles[tile - 1].kind == TILE_FENCE);
    }
    assert_no_errors();
}

static void a_tile_that_any_scene_has_is_not_removed(void **state) {
    (void)state;
    title_put("scenes/far.sam", "[scene]\ninclude = main\n" MAP "row = w\n");
    start_with(TILESET);
    Error error;
    const SceneItem *tileset = first_tileset();
    assert_false(tileset_add_tile(model, tileset, "START", &error));
    assert_false(tileset_remove_tile(model, tileset, BRICKS, &error));
    assert_contains(error.message, "'first' in scenes/far.sam");
    assert_true(tileset_remove_tile(model, tileset, START, &error));
    tileset = first_tileset();
    tileset_set_kind(model, tileset, BRICKS, TILE_FLOOR);
    assert_file(SCENE, "[tileset set]\nsprite = tiles\nsize = 10\nw = bricks ; hard\n\n");
}

static void renames_reach_tilesets_maps_and_scripts(void **state) {
    (void)state;
    title_put("scenes/part.sam", TILESET "[object set]\n");
    title_put("scripts/swap.nog", "ME.map = \"first\"\nPrint Named(\"set\").x\n");
    start_with("[scene]\ninclude = part\n" MAP "row = w\n" OBJECT "script = swap\nparent = set\n");
    Renamed renamed;
    Error error;
    assert_true(rename_asset(workspace, draft, ASSET_SPRITE, "tiles", "stones", &renamed, &error));
    const SceneItem *item = first_tileset();
    assert_true(rename_item(model, item, "cellar", &renamed, &error));
    item = first_map();
    assert_true(rename_item(model, item, "deep", &renamed, &error));
    assert_contains(workspace_text(workspace, "scenes/part.sam"),
                    "[tileset cellar]\nsprite = stones\n");
    assert_file(SCENE, "[scene]\ninclude = part\n[map deep]\ntileset = cellar\nrow = w\n\n"
                       "[object walls]\nmap = deep\nscript = swap\nparent = set\n");
    assert_file("scripts/swap.nog", "ME.map = \"deep\"\nPrint Named(\"set\").x\n");
    assert_no_errors();
}

static void a_copy_has_its_own_map_and_brings_a_tileset_if_it_must(void **state) {
    (void)state;
    title_put("scenes/bare.sam", "[scene]\n");
    start_with(TILESET MAP "row = w\n" OBJECT);
    g_autofree char *text = scene_copy(model, only(object_named("walls")));
    scene_paste(model, text);
    assert_int_equal(begin_step()->tilesets.count, 1);
    assert_string_equal(item_map(model, object_named("walls2"))->name, "first2");
    scene_delete(model, only(&model->maps.items[1]));
    begin_step();
    assert_null(item_text(model, object_named("walls2"), "map"));
    g_autoptr(SceneModel) bare = scene_model_read(workspace, draft, "scenes/bare.sam");
    scene_paste(bare, text);
    assert_file("scenes/bare.sam", "[scene]\n\n" TILESET MAP "row = w\n" OBJECT);
    assert_no_errors();
}

static void the_canvas_draws_a_map_as_the_player_does(void **state) {
    (void)state;
    start_with(TILESET MAP "row = w.s\nrow = ww.\n" OBJECT "x = 615\ny = 33\n");
    StageView *view = show_scene(VIEW_CHILD, (Point){0, 0});
    assert_shows_as_the_player(view, 620, 38);
    assert_true(stage_view_world_size(view).x == 645);
    assert_int_equal(stage_view_pick(view, (Point){640, 38}), 0);
    assert_int_equal(stage_view_pick(view, (Point){630, 38}), -1);
    assert_true(stage_view_draws_tile(view, 0, BRICKS) && !stage_view_draws_tile(view, 0, START));
    stage_view_close(view);
}

static void a_map_with_mistakes_can_still_be_painted(void **state) {
    (void)state;
    start_with("[tileset set]\nsprite = gone\nsize = 1\nww = x\nw = bricks\n" MAP
               "row = ?w\nrow = \n" OBJECT
               "[map lost]\ntileset = none\nrow = w\n[object other]\nmap = lost\n");
    StageView *view = show_scene(VIEW_EDITING, (Point){0, 0});
    TileGrid grid;
    assert_false(stage_view_grid(view, 1, &grid));
    assert_true(stage_view_grid(view, 0, &grid));
    assert_string_equal(tile_map_tile(grid.map, (Cell){1, 0})->name, "bricks");
    assert_non_null(stage_view_draw(view, (Rect){0, 0, 99, 99}, &(Error){0}));
    stage_view_close(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDIT_TEST(painting_changes_only_the_rows_that_it_must),
        EDIT_TEST(a_stroke_is_one_step),
        EDIT_TEST(a_fill_stops_at_corners_and_evens_short_rows),
        EDIT_TEST(resizing_keeps_each_comment_with_its_row),
        EDIT_TEST(the_largest_map_is_one_that_builds),
        EDIT_TEST(random_resizes_keep_every_tile_in_its_place),
        EDIT_TEST(a_new_map_has_a_sprites_tiles_and_lies_behind),
        EDIT_TEST(a_tileset_can_use_every_symbol),
        EDIT_TEST(a_tile_that_any_scene_has_is_not_removed),
        EDIT_TEST(renames_reach_tilesets_maps_and_scripts),
        EDIT_TEST(a_copy_has_its_own_map_and_brings_a_tileset_if_it_must),
        EDIT_TEST(the_canvas_draws_a_map_as_the_player_does),
        EDIT_TEST(a_map_with_mistakes_can_still_be_painted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
