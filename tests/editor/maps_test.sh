#!/usr/bin/env bash
# Painting tile maps in `sam edit`, with a real mouse and keyboard.
# shellcheck disable=SC2046 # on_stage gives two words
# shellcheck source=tests/editor/desktop.sh
. "$(dirname "$0")/desktop.sh"

RED=ff0000 BLUE=0000ff

make_farm() {
    sam new farm >/dev/null
    mkdir farm/props/blocks
    convert -size 80x80 xc:red farm/props/blocks/stone.png
    convert -size 80x80 xc:blue farm/props/blocks/water.png
    printf '%s\n' '; A yard.' '[scene]' 'background = day' "$@" >farm/scenes/day.sam
}

# rows_are ROW...
rows_are() {
    expect_equal "$(draft_has scenes/day.sam 'row = ' | cut -d ' ' -f 3 | xargs)" "$*"
}

choose_water() {
    local width height left top
    eventually colour_box ${BLUE^^} 720x200+262+600
    read -r width height left top <last-try
    xdotool mousemove $((262 + left + width / 2)) $((600 + top + height / 2)) click 1
}

test_a_map_is_made_and_painted() {
    make_farm
    start_desktop
    start_editor farm
    await_canvas
    choose_from_menu m m
    eventually colour_box 3584E4 720x800+262+0 # the picker's search field
    xdotool type blocks
    xdotool key Return
    eventually rows_are ........ ........ ........ ........ ........ ........

    drag_on_stage 40 440 600 440
    eventually pixel_is $RED $(on_stage 300 440)
    xdotool key r
    drag_on_stage 280 40 120 200
    xdotool key e
    click_at 200 120
    eventually rows_are .sss.... .s.s.... .sss.... ........ ........ ssssssss
    choose_water
    xdotool key f
    click_at 600 40
    eventually rows_are wssswwww ws.swwww wssswwww wwwwwwww wwwwwwww ssssssss
    eventually pixel_is $BLUE $(on_stage 300 300)

    xdotool key ctrl+z ctrl+z ctrl+z
    eventually rows_are ........ ........ ........ ........ ........ ssssssss
    xdotool key i
    click_at 40 440
    xdotool mousemove $(on_stage 40 40) mousedown 1 mousemove $(on_stage 200 200)
    eventually pixel_is $RED $(on_stage 120 120)
    xdotool key Escape mouseup 1 key ctrl+z
    eventually rows_are ........ ........ ........ ........ ........ ........
    xdotool key ctrl+y
    save
    expect_equal "$(head -n 1 farm/scenes/day.sam)" '; A yard.'
    sam build farm -o farm.pak
    quit_editor
}

test_a_map_is_resized_and_a_wide_one_scrolls() {
    make_farm '[tileset set]' 'sprite = blocks' 'size = 80' 's = stone, wall' '[map level]' 'tileset = set' \
        'row = s. ; sky' 'row = ss' '[object walls]' 'map = level' 'x = 160' 'y = 160'
    start_desktop
    start_editor farm
    await_canvas
    click_at 200 200
    drag_on_stage 160 160 70 90
    eventually rows_are ... .s. .ss
    eventually draft_has scenes/day.sam 'x = 80'
    pixel_is $RED $(on_stage 200 200)

    # Typing "20" passes through "2", which would have cut the map.
    xdotool key alt+c
    xdotool type 20
    xdotool key Return
    eventually rows_are .................... .s.................. .ss.................
    xdotool key b mousemove $(on_stage 320 120) click --repeat 30 --delay 1 5
    click_at 280 120
    eventually rows_are ...................s .s.................. .ss.................
    draft_has scenes/day.sam '; sky'
    save
    sam build farm -o farm.pak
    quit_editor
}

test_a_tileset_gains_and_loses_tiles() {
    make_farm '[tileset set]' 'sprite = blocks' 'size = 80' 's = stone ; grey' '[map level]' 'tileset = set' \
        'row = s.' '[object walls]' 'map = level'
    start_desktop
    start_editor farm
    await_canvas
    xdotool key m
    eventually colour_box ${RED^^} 720x200+262+600
    xdotool key alt+k Down
    eventually draft_has scenes/day.sam 's = stone, wall ; grey'
    xdotool key alt+d
    eventually colour_box ${BLUE^^} # the picker offers the animation that is no tile yet
    xdotool type mark
    xdotool key Return
    await_window 'Name the new tile'
    xdotool type start
    answer 'Name the new tile' Return
    eventually draft_has scenes/day.sam 't = start'
    click_at 120 40
    eventually rows_are st
    xdotool key ctrl+z
    eventually rows_are s.
    xdotool key alt+o
    eventually draft_lacks scenes/day.sam 't = start'
    save
    sam build farm -o farm.pak
    quit_editor
}

run_tests "$@"
