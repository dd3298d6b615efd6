/* Tile maps on the canvas: the tools that paint them, and the marks that help. */
#include "sam/editor/stage_pen.h"

#include <math.h>

enum { SMALLEST_MARK = 4, SMALLEST_RULED = 8, SMALLEST_LETTERED = 12 }; /* cells, on the screen */

/* False if no map is selected that can be painted. */
static bool active_grid(const Editor *editor, TileGrid *grid) {
    const SceneItem *object = editor_map_object(editor);
    return object && stage_view_grid(editor->view, editor_index_of(editor->model, object), grid);
}

/* Off the map too, so that a line to there keeps its slope. */
static Cell cell_toward(const TileGrid *grid, Point place) {
    Point way = point_times(point_minus(place, grid->corner), 1.0 / grid->map->size);
    return (Cell){(int)double_clamp(floor(way.x), -TILE_MAP_MAX_SIDE, 2 * TILE_MAP_MAX_SIDE),
                  (int)double_clamp(floor(way.y), -TILE_MAP_MAX_SIDE, 2 * TILE_MAP_MAX_SIDE)};
}

static void say_cell(Editor *editor, const TileGrid *grid, Cell cell) {
    const Tile *tile = tile_map_tile(grid->map, cell);
    if (tile_map_has_cell(grid->map, cell))
        shell_say(editor, "Column %d, row %d: %s", cell.column + 1, cell.row + 1,
                  tile ? tile->name : "empty");
    else
        shell_say(editor, "This is outside the map. With Select, drag a corner to enlarge it.");
}

void tiles_hover(StagePane *pane) {
    TileGrid grid;
    if (active_grid(pane->editor, &grid))
        say_cell(pane->editor, &grid, cell_toward(&grid, pane->pointer));
    gtk_widget_queue_draw(pane->area);
}

void tiles_pick(StagePane *pane, Point place) {
    Editor *editor = pane->editor;
    TileGrid grid;
    if (!active_grid(editor, &grid) || !tile_map_has_cell(grid.map, cell_toward(&grid, place)))
        return;
    int tile = grid.map->cells[tile_map_index(grid.map, cell_toward(&grid, place))];
    editor->tile_symbol =
        (char)(tile ? editor_active_map(editor)->tileset->symbols[tile - 1] : EMPTY_SYMBOL);
    if (editor->tool == TOOL_PICK || editor->tool == TOOL_ERASER)
        editor->tool = TOOL_BRUSH;
}

static void use_tool(StagePane *pane, const TileGrid *grid) {
    Editor *editor = pane->editor;
    Gesture *gesture = &pane->gesture;
    const SceneItem *map = editor_active_map(editor);
    Cell from = cell_toward(grid, gesture->from), to = cell_toward(grid, gesture->to);
    int tile = editor->tool == TOOL_ERASER ? 0 : editor_tile(editor);
    if (editor->tool == TOOL_FILL) {
        map_fill(editor->model, map, from, tile);
    } else if (editor->tool == TOOL_RECTANGLE) {
        workspace_rewind(editor->workspace);
        map_paint_rectangle(gesture->model, scene_model_find(gesture->model, ITEM_MAP, map->name),
                            from, to, tile);
        shell_say(editor, "%d by %d", abs(to.column - from.column) + 1, abs(to.row - from.row) + 1);
    } else {
        map_paint_line(editor->model, map, cell_toward(grid, gesture->brushed), to, tile);
        shell_say(editor, "Column %d, row %d", to.column + 1, to.row + 1);
    }
    gesture->brushed = gesture->to;
    editor_changed(editor);
}

void tiles_press(StagePane *pane) {
    TileGrid grid;
    pane->gesture.brushed = pane->gesture.from;
    if (active_grid(pane->editor, &grid))
        use_tool(pane, &grid);
}

void tiles_drag(StagePane *pane) {
    TileGrid grid;
    if (pane->editor->tool == TOOL_FILL || !active_grid(pane->editor, &grid))
        return;
    Cell last = cell_toward(&grid, pane->gesture.brushed),
         now = cell_toward(&grid, pane->gesture.to);
    if (last.column != now.column || last.row != now.row)
        use_tool(pane, &grid);
}

/* One side of a map, of which either the first or the last cell follows the mouse. */
static void drag_side(int *first, int *last, bool moves_first, double cells) {
    int way = (int)double_clamp(round(cells), -TILE_MAP_MAX_SIDE, TILE_MAP_MAX_SIDE);
    if (moves_first)
        *first = int_clamp(way, *last + 1 - TILE_MAP_MAX_SIDE, *last);
    else
        *last = int_clamp(*last + way, 0, TILE_MAP_MAX_SIDE - 1);
}

void map_drag_corner(StagePane *pane, Point corner) {
    Editor *editor = pane->editor;
    const Gesture *gesture = &pane->gesture;
    SceneModel *model = gesture->model;
    const SceneItem *object = editor_selected(editor, model).items[0],
                    *map = item_map(model, object);
    int size = map->map.size;
    bool moves_left = gesture->anchor.x > gesture->box.left,
         moves_top = gesture->anchor.y > gesture->box.top;
    Point way = point_minus(corner, box_corner(gesture->box, !moves_left + 2 * !moves_top));
    CellRange kept = {.last = {map->map.columns - 1, map->map.rows - 1}};
    drag_side(&kept.first.column, &kept.last.column, moves_left, way.x / size);
    drag_side(&kept.first.row, &kept.last.row, moves_top, way.y / size);
    map_resize(model, map, kept, &(Error){0});
    item_move(model, object, kept.first.column * size, kept.first.row * size);
    shell_say(editor, "%d columns and %d rows", kept.last.column - kept.first.column + 1,
              kept.last.row - kept.first.row + 1);
}

void paint_tile_mark(cairo_t *cairo, Box box, const TilesetDocument *tileset, int tile,
                     double alpha) {
    static const unsigned colours[TILE_KIND_COUNT] = {[TILE_FLOOR] = 0x8E63C9,
                                                      [TILE_WALL] = 0xD6452F,
                                                      [TILE_LEDGE] = 0xD9822B,
                                                      [TILE_FENCE] = 0x9A6B3F,
                                                      [TILE_COVER] = 0x2E9458};
    double side = box.right - box.left, inset = floor(side / 10);
    set_colour(cairo, colours[tileset->tiles.items[tile - 1].kind], alpha);
    cairo_rectangle(cairo, round(box.left) + inset, round(box.top) + inset, side - 2 * inset,
                    side - 2 * inset);
    cairo_fill(cairo);
    if (side < SMALLEST_LETTERED)
        return;
    char symbol[] = {tileset->symbols[tile - 1], 0};
    cairo_text_extents_t ink;
    cairo_select_font_face(cairo, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(cairo, side / 2);
    cairo_text_extents(cairo, symbol, &ink);
    cairo_move_to(cairo, box_centre(box).x - ink.x_bearing - ink.width / 2,
                  box_centre(box).y - ink.y_bearing - ink.height / 2);
    set_colour(cairo, WHITE, alpha);
    cairo_show_text(cairo, symbol);
    cairo_new_path(cairo);
}

static void paint_unseen_tiles(const StagePane *pane, cairo_t *cairo, size_t index, Box seen) {
    const Editor *editor = pane->editor;
    const SceneItem *object = &editor->model->objects.items[index],
                    *map = item_map(editor->model, object);
    TileGrid grid;
    if (!map || !stage_view_grid(editor->view, index, &grid) ||
        grid.map->size * pane->zoom < SMALLEST_MARK)
        return;
    double alpha = object == editor_map_object(editor) ? 0.8 : 0.45;
    CellRange shown = tile_grid_cells_under(&grid, seen);
    for (Cell cell = shown.first; cell.row <= shown.last.row; cell.row++) {
        for (cell.column = shown.first.column; cell.column <= shown.last.column; cell.column++) {
            int tile = grid.map->cells[tile_map_index(grid.map, cell)];
            if (!tile || stage_view_draws_tile(editor->view, index, tile))
                continue;
            Box box = tile_grid_cell_box(&grid, cell);
            paint_tile_mark(cairo,
                            box_between(stage_pane_to_screen(pane, box_corner(box, 0)),
                                        stage_pane_to_screen(pane, box_corner(box, 3))),
                            map->tileset, tile, alpha);
        }
    }
}

static void paint_rules(const StagePane *pane, cairo_t *cairo, const TileGrid *grid, Box seen) {
    CellRange shown = tile_grid_cells_under(grid, seen);
    Box all = tile_grid_box(grid);
    for (int column = shown.first.column + 1; column <= shown.last.column; column++) {
        double x = all.left + column * grid->map->size;
        trace_box(pane, cairo, (Box){x, all.top, x + 1 / pane->zoom, all.bottom}, 0);
    }
    for (int row = shown.first.row + 1; row <= shown.last.row; row++) {
        double y = all.top + row * grid->map->size;
        trace_box(pane, cairo, (Box){all.left, y, all.right, y + 1 / pane->zoom}, 0);
    }
    set_colour(cairo, 0x707070, 0.45);
    cairo_fill(cairo);
}

void paint_maps(const StagePane *pane, cairo_t *cairo, Box seen) {
    const Editor *editor = pane->editor;
    for (size_t i = 0; i < editor->model->objects.count; i++)
        paint_unseen_tiles(pane, cairo, i, seen);
    TileGrid grid;
    if (!active_grid(editor, &grid))
        return;
    if (grid.map->size * pane->zoom >= SMALLEST_RULED)
        paint_rules(pane, cairo, &grid, seen);
    if (editor->tool < TOOL_BRUSH || isnan(pane->pointer.x))
        return;
    Cell cell = cell_toward(&grid, pane->pointer);
    if (tile_map_has_cell(grid.map, cell))
        trace_box(pane, cairo, tile_grid_cell_box(&grid, cell), 0);
    stroke(cairo, editor->tool == TOOL_ERASER ? GUIDE : WHITE, 1, 2);
}
