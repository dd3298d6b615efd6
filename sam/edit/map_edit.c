#include "sam/edit/map_edit.h"

#include "sam/edit/scene_edit.h"

#include <math.h>
#include <string.h>

/* The rows as they are written, so that a symbol which the tileset lacks is not lost. */
typedef struct {
    SceneModel *model;
    const SceneItem *map;
    MapDocument written;
    GString **changed; /* for each row, or NULL */
} Rows;

static Rows rows_open(SceneModel *model, const SceneItem *map) {
    Rows rows = {model, map,
                 .written = map_document_read(map->file, map->section, map->name,
                                              &(Problems){.arena = &model->arena})};
    rows.changed = g_new0(GString *, rows.written.rows.count + 1);
    return rows;
}

static void pad(GString *row, size_t length) {
    while (row->len < length)
        g_string_append_c(row, EMPTY_SYMBOL);
}

/* A character outside ASCII is no symbol. It becomes one empty cell, so that none is cut in half.
 */
static GString *row_to_change(Rows *rows, size_t index) {
    if (rows->changed[index])
        return rows->changed[index];
    GString *row = rows->changed[index] = g_string_new("");
    for (const char *at = rows->written.rows.items[index].value; *at; at = g_utf8_next_char(at))
        g_string_append_c(row, (char)(*at & 0x80 ? EMPTY_SYMBOL : *at));
    pad(row, (size_t)rows->map->map.columns);
    return row;
}

/* A row that was changed to nothing is removed. */
static void rows_close(Rows *rows, IniText *ini) {
    ini_text_hold(ini, true);
    for (size_t i = rows->written.rows.count; i-- > 0;) {
        g_autoptr(GString) row = rows->changed[i];
        const IniEntry *entry = &rows->written.rows.items[i];
        if (row && row->len == 0)
            ini_text_remove(ini, entry->line);
        else if (row && g_ascii_strcasecmp(row->str, entry->value) != 0)
            ini_text_replace(ini, entry->line, NULL, row->str);
    }
    g_free(rows->changed);
    ini_text_close(ini);
}

static void rows_store(Rows *rows) {
    IniText ini = ini_text_open(rows->model->workspace, rows->map->file);
    rows_close(rows, &ini);
}

static void paint(Rows *rows, Cell cell, int tile) {
    if (tile_map_has_cell(&rows->map->map, cell) && (size_t)cell.row < rows->written.rows.count)
        row_to_change(rows, (size_t)cell.row)->str[cell.column] =
            (char)(tile ? rows->map->tileset->symbols[tile - 1] : EMPTY_SYMBOL);
}

void map_paint_line(SceneModel *model, const SceneItem *map, Cell from, Cell to, int tile) {
    Rows rows = rows_open(model, map);
    int across = to.column - from.column, down = to.row - from.row;
    int steps = MAX(MAX(abs(across), abs(down)), 1);
    for (int i = 0; i <= steps; i++)
        paint(&rows,
              (Cell){from.column + (int)lround((double)across * i / steps),
                     from.row + (int)lround((double)down * i / steps)},
              tile);
    rows_store(&rows);
}

void map_paint_rectangle(SceneModel *model, const SceneItem *map, Cell from, Cell to, int tile) {
    Rows rows = rows_open(model, map);
    for (int row = MIN(from.row, to.row); row <= MAX(from.row, to.row); row++)
        for (int column = MIN(from.column, to.column); column <= MAX(from.column, to.column);
             column++)
            paint(&rows, (Cell){column, row}, tile);
    rows_store(&rows);
}

void map_fill(SceneModel *model, const SceneItem *map, Cell from, int tile) {
    static const Cell ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const TileMap *tiles = &map->map;
    if (!tile_map_has_cell(tiles, from))
        return;
    Rows rows = rows_open(model, map);
    bool *is_reached = ARENA_NEW(&model->arena, bool, (size_t)tiles->columns *(size_t)tiles->rows);
    g_autoptr(GArray) reached = g_array_new(false, false, sizeof(Cell));
    g_array_append_val(reached, from);
    for (unsigned i = 0; i < reached->len; i++) {
        Cell cell = g_array_index(reached, Cell, i);
        paint(&rows, cell, tile);
        for (size_t j = 0; j < COUNT_OF(ways); j++) {
            Cell next = {cell.column + ways[j].column, cell.row + ways[j].row};
            if (!tile_map_has_cell(tiles, next) || is_reached[tile_map_index(tiles, next)] ||
                tile_map_tile(tiles, next) != tile_map_tile(tiles, from))
                continue;
            is_reached[tile_map_index(tiles, next)] = true;
            g_array_append_val(reached, next);
        }
    }
    rows_store(&rows);
}

static void crop(GString *row, int first_column, int columns) {
    g_autofree char *margin = g_strnfill((size_t)MAX(-first_column, 0), EMPTY_SYMBOL);
    g_string_erase(row, 0, CLAMP(first_column, 0, (int)row->len));
    g_string_prepend(row, margin);
    g_string_truncate(row, (size_t)columns);
    pad(row, (size_t)columns);
}

bool map_resize(SceneModel *model, const SceneItem *map, CellRange kept, Error *error) {
    int columns = kept.last.column - kept.first.column + 1,
        height = kept.last.row - kept.first.row + 1;
    if (columns < 1 || columns > TILE_MAP_MAX_SIDE || height < 1 || height > TILE_MAP_MAX_SIDE)
        return error_set(error, "A map has from 1 to %d columns and rows.", TILE_MAP_MAX_SIDE);
    Rows rows = rows_open(model, map);
    IniEntry *lines = rows.written.rows.items;
    int count = (int)rows.written.rows.count, above = CLAMP(-kept.first.row, 0, height);
    int below = CLAMP(kept.last.row + 1 - count, 0, height);
    g_autofree char *empty = g_strnfill((size_t)columns, EMPTY_SYMBOL);
    IniText ini = ini_text_open(model->workspace, map->file);
    int last = count ? lines[count - 1].line : rows.written.tileset.place.line;
    ini_text_insert_copies(&ini, last, "row", empty, below);
    ini_text_insert_copies(&ini, count ? lines[0].line - 1 : last, "row", empty, above);
    for (int i = 0; i < count; i++) {
        bool stays = i >= kept.first.row && i <= kept.last.row;
        crop(row_to_change(&rows, (size_t)i), kept.first.column, stays ? columns : 0);
        lines[i].line += above;
    }
    rows_close(&rows, &ini);
    return true;
}

const char *scene_add_map(SceneModel *model, const char *tileset, int cell_size, Point area) {
    Arena *arena = &model->arena;
    g_autofree char *empty = g_strnfill(
        (size_t)double_clamp(ceil(area.x / cell_size), 1, TILE_MAP_MAX_SIDE), EMPTY_SYMBOL);
    g_autofree char *value = ini_value_quoted(tileset, false);
    g_autoptr(GString) lines = g_string_new("");
    g_string_printf(lines, "tileset = %s\n", value);
    for (int i = (int)double_clamp(ceil(area.y / cell_size), 1, TILE_MAP_MAX_SIDE); i > 0; i--)
        g_string_append_printf(lines, "row = %s\n", empty);
    const char *map = scene_add_item(model, ITEM_MAP, "level", lines->str);
    /* Behind whatever walks on it, but in front of the layers and the other maps behind those. */
    const char *depth = "";
    for (size_t i = 0; !*depth && i < model->painted.count; i++) {
        const SceneItem *object = model->painted.items[i];
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        if (item_text(model, object, "background") || item_text(model, object, "map"))
            continue;
        double z = item_depth(model, object) - 1;
        if (i > 0)
            z = fmax(z, item_depth(model, model->painted.items[i - 1]));
        depth = arena_format(arena, "z = %s\n", ini_value_number(z, number));
    }
    return scene_add_item(model, ITEM_OBJECT, map, arena_format(arena, "map = %s\n%s", map, depth));
}
