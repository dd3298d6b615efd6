#include "sam/project/map_document.h"

#include "common/text.h"
#include "sam/project/plain_value.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define RESERVED_MARKS ".;#=:[]\""

bool tile_symbol_is_valid(char symbol) {
    return symbol > ' ' && symbol <= '~' && !strchr(RESERVED_MARKS, symbol);
}

static const char *section_name(const char *name, const char *what, Place place,
                                Problems *problems) {
    name = value_name(name, problems->arena);
    if (!*name)
        problems_error(problems, place, "this %s has no name. Write its heading like [%s cellar]",
                       what, what);
    return name;
}

/* SYMBOL = NAME[, KIND] */
static bool read_tile(TilesetDocument *tileset, const IniEntry *entry, Arena *arena, Error *error) {
    if (!tile_symbol_is_valid(entry->key[0]) || entry->key[1])
        return error_set(
            error,
            "a tileset has no key '%.80s'. Its keys are 'sprite', 'size', and for each "
            "tile one letter from a to z, digit, or mark other than " RESERVED_MARKS,
            entry->key);
    TitleNames parts = value_items(entry->value, arena);
    const char *name = parts.count ? value_name(parts.items[0], arena) : "";
    if (!*name || parts.count > 2)
        return error_set(error, "a tile is a name, and perhaps a kind. Write it like "
                                "'w = bricks, wall'");
    const char *comma = parts.count == 1 ? strrchr(name, ',') : NULL;
    if (comma && text_has_word(TILE_KIND_CHOICES, comma + 1 + strspn(comma + 1, " ")))
        return error_set(error,
                         "a tile's kind goes outside the quotes. Write it like 'w = bricks, wall'");
    int kind =
        parts.count == 2 ? text_find_word(TILE_KIND_CHOICES, value_text(parts.items[1], arena)) : 0;
    if (kind < 0)
        return error_set(error, "there is no kind of tile '%.80s'. Choose from: " TILE_KIND_CHOICES,
                         parts.items[1]);
    for (size_t i = 0; i < tileset->tiles.count; i++)
        if (strcmp(tileset->tiles.items[i].name, name) == 0)
            return error_set(error, "the tile '%.80s' already has the symbol '%c'. Rename one",
                             name, tileset->symbols[i]);
    tileset->symbols[tileset->tiles.count] = (char)tolower(entry->key[0]);
    ARRAY_PUSH_IN(arena, &tileset->tiles, (Tile){name, (TileKind)kind});
    return true;
}

static bool read_size(TilesetDocument *tileset, const char *text, Error *error) {
    double size;
    if (!plain_number(text, &size, error))
        return error_set(error, "'size' %s", error->message);
    if (size < TILE_MIN_SIZE || size > TILE_MAX_SIZE || size != floor(size))
        return error_set(error, "'size' is a whole number of pixels, from %d to %d", TILE_MIN_SIZE,
                         TILE_MAX_SIZE);
    tileset->size = (int)size;
    return true;
}

TilesetDocument tileset_document_read(const char *file, const IniSection *section, const char *name,
                                      Problems *problems) {
    Arena *arena = problems->arena;
    size_t errors_before = problems->error_count;
    Place heading = {file, section->line};
    TilesetDocument tileset = {section_name(name, "tileset", heading, problems), heading,
                               .sprite = {"", heading}, .size = USUAL_TILE_SIZE};
    for (size_t i = 0; i < section->entries.count; i++) {
        const IniEntry *entry = &section->entries.items[i];
        Place place = {file, entry->line};
        Error error;
        if (document_key_repeats(file, section, entry, problems))
            continue;
        if (text_same_word(entry->key, "sprite"))
            tileset.sprite = (NameUse){value_name(entry->value, arena), place};
        else if (text_same_word(entry->key, "size")
                     ? !read_size(&tileset, value_text(entry->value, arena), &error)
                     : !read_tile(&tileset, entry, arena, &error))
            problems_error(problems, place, "%s", error.message);
    }
    tileset.is_broken = problems->error_count > errors_before;
    return tileset;
}

MapDocument map_document_read(const char *file, const IniSection *section, const char *name,
                              Problems *problems) {
    static const char *const keys[] = {"tileset", "row"};
    Arena *arena = problems->arena;
    Place heading = {file, section->line};
    MapDocument map = {section_name(name, "map", heading, problems), heading,
                       .tileset = {"", heading}};
    size_t errors_before = problems->error_count;
    for (size_t i = 0; i < section->entries.count; i++) {
        IniEntry entry = section->entries.items[i];
        Place place = {file, entry.line};
        entry.value = value_text(entry.value, arena);
        if (text_same_word(entry.key, "row") && (!*entry.value || strchr(entry.value, '#')))
            problems_error(
                problems, place,
                "a row is a symbol for each cell, with '.' for an empty one. '#' and ';' "
                "start comments, so give the tile another symbol");
        else if (text_same_word(entry.key, "row"))
            ARRAY_PUSH_IN(arena, &map.rows, entry);
        else if (!text_same_word(entry.key, "tileset"))
            problems_error(problems, place, "a map has no key '%s'.%s", entry.key,
                           name_suggestion_or_list(entry.key, keys, COUNT_OF(keys), arena));
        else if (!document_key_repeats(file, section, &section->entries.items[i], problems))
            map.tileset = (NameUse){name_fold(entry.value, arena), place};
    }
    if (map.rows.count > TILE_MAP_MAX_SIDE)
        problems_error(problems, heading, "this map has %zu rows, and the limit is %d",
                       map.rows.count, TILE_MAP_MAX_SIDE);
    if (problems->error_count == errors_before && (!*map.tileset.name || !map.rows.count))
        problems_error(problems, heading,
                       "a map needs a line 'tileset = NAME', and then lines like 'row = ww..ww'");
    return map;
}

static void report_symbol(const TilesetDocument *tileset, const char *row, size_t column,
                          Place place, Problems *problems) {
    int length = 1;
    while (text_continues_character(row[column + (size_t)length]))
        length++;
    problems_error(problems, place,
                   "the tileset '%s' has no symbol '%.*s', which is cell %zu of this row. It has: "
                   ".%s",
                   tileset->name, length, row + column, column + 1, tileset->symbols);
}

static void compile_row(const TilesetDocument *tileset, const char *row, uint8_t *cells,
                        size_t columns, Place place, Problems *problems) {
    size_t length = strlen(row), unknown = length;
    for (size_t column = 0; column < length; column++) {
        const char *symbol = strchr(tileset->symbols, tolower((unsigned char)row[column]));
        if (symbol && column < columns)
            cells[column] = (uint8_t)(symbol - tileset->symbols + 1);
        if (!symbol && row[column] != EMPTY_SYMBOL && unknown == length)
            unknown = column;
    }
    if (unknown < length && !tileset->is_broken)
        report_symbol(tileset, row, unknown, place, problems);
    else if (length > TILE_MAP_MAX_SIDE)
        problems_error(problems, place, "this row has %zu cells, and the limit is %d", length,
                       TILE_MAP_MAX_SIDE);
    else if (length != columns)
        problems_error(problems, place,
                       "this row has %zu cells, and most have %zu. Even them up with '.'", length,
                       columns);
}

/* So that one slip in the first row is blamed on that row, and not on all the rest. */
static size_t commonest_length(const MapDocument *map) {
    unsigned counts[TILE_MAP_MAX_SIDE + 1] = {0};
    size_t best = 0;
    for (size_t i = 0; i < map->rows.count; i++) {
        size_t length = 0;
        for (const char *at = map->rows.items[i].value; *at && length < TILE_MAP_MAX_SIDE; at++)
            length += !text_continues_character(*at);
        if (++counts[length] > counts[best])
            best = length;
    }
    return best ? best : 1;
}

TileMap map_document_compile(const MapDocument *map, const TilesetDocument *tileset,
                             Problems *problems) {
    size_t columns = commonest_length(map), rows = map->rows.count ? map->rows.count : 1;
    uint8_t *cells = ARENA_NEW(problems->arena, uint8_t, columns * rows);
    for (size_t row = 0; row < map->rows.count; row++)
        compile_row(tileset, map->rows.items[row].value, cells + row * columns, columns,
                    (Place){map->place.path, map->rows.items[row].line}, problems);
    return (TileMap){map->name, tileset->sprite.name, tileset->size,        (int)columns,
                     (int)rows, tileset->tiles.items, tileset->tiles.count, cells};
}
