#!/usr/bin/env bash
# What `sam build` and `sam check` say of tilesets and maps.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/../play/title.sh"

TILESET=('[tileset set]' 'w = bricks, wall')
MAP=('[map first]' 'tileset = set')

scene() {
    printf '%s\n' '[title]' 'id = test' 'name = Test' 'start = main' | put title.ini
    printf '%s\n' "$@" | put scenes/main.sam
}

# expect_refused LINE_NUMBER TEXT SCENE_LINE...: that is the only error, and nothing is written.
expect_refused() {
    scene "${@:3}"
    expect_status 1 sam check title
    expect_contains stderr "main.sam:$1: error: $2" '1 error'
    expect_status 1 sam build title -o title.pak
    expect_contains stderr "main.sam:$1: error: $2" '1 error'
    [[ ! -e title.pak ]]
}

test_a_wrong_tileset_is_explained_once() {
    local line
    expect_refused 1 'this tileset has no name' '[tileset]'
    expect_refused 1 'there is no section [tilset a]. Did you mean [tileset a]?' '[tilset a]'
    expect_refused 2 "there is already a tileset 'a', at title/scenes/main.sam:1" '[tileset a]' '[tileset A]'
    for line in 'ww = bricks' '. = air' 'é = bricks'; do
        expect_refused 2 "a tileset has no key '${line% =*}'" '[tileset set]' "$line" "${MAP[@]}" 'row = w'
    done
    for line in 'w =' 'w = , wall' 'w = a, wall, ledge'; do
        expect_refused 2 'a tile is a name, and perhaps a kind' '[tileset set]' "$line"
    done
    expect_refused 2 "there is no kind of tile 'solid'. Choose from: floor wall" '[tileset set]' 'w = a, solid'
    expect_refused 2 "a tile's kind goes outside the quotes" '[tileset set]' 'w = "bricks, wall"'
    expect_refused 3 "the tile 'bricks' already has the symbol 'w'" "${TILESET[@]}" 'b = Bricks'
    expect_refused 3 "'W' is already set on line 2" "${TILESET[@]}" 'W = water'
    expect_refused 3 "'size' needs a number" "${TILESET[@]}" 'size = 40x40'
    for line in 3 513 40.5; do
        expect_refused 3 "'size' is a whole number of pixels, from 4 to 512" "${TILESET[@]}" "size = $line"
    done
    expect_refused 3 "there is no sprite 'gone'" "${TILESET[@]}" 'sprite = gone'
}

test_a_wrong_map_is_explained_once() {
    local start=("${TILESET[@]}" "${MAP[@]}") line
    expect_refused 3 'this map has no name' "${TILESET[@]}" '[map]' 'tileset = set' 'row = w'
    expect_refused 3 "a map needs a line 'tileset = NAME'" "${start[@]}"
    expect_refused 1 "a map needs a line 'tileset = NAME'" '[map first]' 'row = w'
    expect_refused 4 "there is no tileset 'sat' in the scene 'main'. Did you mean 'set'?" \
        "${TILESET[@]}" '[map first]' 'tileset = sat' 'row = w' '[object walls]' 'map = first'
    expect_refused 5 "'tileset' is already set on line 4" "${start[@]}" 'tileset = set' 'row = w'
    expect_refused 5 "a map has no key 'rows'. Did you mean 'row'?" "${start[@]}" 'rows = w'
    expect_refused 6 "there is already a map 'first'" "${start[@]}" 'row = w' "${MAP[@]}" 'row = w'
    for line in '' '###' 'w#w' ';;;'; do
        expect_refused 5 'a row is a symbol for each cell' "${start[@]}" "row = $line"
    done
    expect_refused 5 "the tileset 'set' has no symbol 'é', which is cell 2 of this row. It has: .w" \
        "${start[@]}" 'row = wéq' 'row = www'
    expect_refused 5 "the tileset 'set' has no symbol ' '" "${start[@]}" 'row = w w'
    expect_refused 5 'this row has 2 cells, and most have 3' "${start[@]}" 'row = ww' 'row = www' 'row = w.w'
    expect_refused 5 'this row has 1001 cells, and the limit is 1000' "${start[@]}" "row = $(printf 'w%.0s' {1..1001})"
    expect_refused 3 'this map has 1001 rows, and the limit is 1000' "${start[@]}" "$(printf 'row = w\n%.0s' {1..1001})"
    expect_refused 7 "there is no map 'frist' in the scene 'main'. Did you mean 'first'?" \
        "${start[@]}" 'row = w' '[object walls]' 'map = frist'
}

test_a_tile_that_nearly_names_an_animation_is_a_warning() {
    paint props/tiles/brick.png 8x8 red
    scene "${TILESET[@]}" 's = start' 'sprite = tiles'
    expect_status 0 sam check title
    expect_contains stderr "main.sam:1: warning: the sprite 'tiles' has no animation 'bricks', so that tile is not drawn. Did you mean 'brick'?"
    ! grep "'start'" stderr || fail 'a mark needs no picture'
}

test_a_map_may_be_written_as_people_write_it() {
    scene "${TILESET[@]}" 's = start' "${MAP[@]}" 'row = w.s' 'row = sww' '[object walls]' 'map = first'
    sam build title -o plain.pak
    scene $'\xEF\xBB\xBF[ TileSet  "Set" ]\r' $'W\t=\t"Bricks" ,WALL ; hard\r' $'s:start,floor\r' $'size = "40"\r' \
        $'[Map FIRST]\r' $'  Row = "W.S"  # top\r' $'; and\r' $'ROW=sww\xC2\xA0\r' $'tileset = SET\r' '[object walls]' 'map = First'
    sam build title -o typed.pak
    cmp plain.pak typed.pak
}

run_tests "$@"
