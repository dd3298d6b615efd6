#!/usr/bin/env bash
# With several titles beside it, the player offers their pictures. tests/unit/chooser_test.c has pads.
# shellcheck source=tests/play/display.sh
. "$(dirname "$0")/display.sh"

# install_titles COLOUR...: a player, and for each colour a title of that name and picture.
install_titles() {
    local colour
    mkdir installed
    cp "$BUILD/bin/tumblebrick" installed
    PATH=$PWD/installed:$PATH
    for colour in "$@"; do
        paint backgrounds/sky.png 640x480 "$colour"
        printf '[title]\nid = %s\nname = All %s\nstart = %s\n' "$colour" "$colour" "$colour" | put title.ini
        rm -rf title/scenes
        printf '[scene]\nbackground = sky\n' | put "scenes/$colour.sam"
        SCENE=$colour object herald script=herald
        put scripts/herald.nog <<<'Print SceneName'
        build_title
        mv title.pak "installed/$colour.pak"
    done
}

# Of two titles, the edge of the brick that is lit, and then of the other.
LEFT_LIT=('10,220=FFDE21' '330,220=B5E7FF')
RIGHT_LIT=('10,220=B5E7FF' '330,220=FFDE21')

expect_playing() {
    eventually last_printed "$1"
    eventually xdotool search --onlyvisible --name "^All $1" windowmove 0 0 mousemove 5 5
    end_game
}

test_the_pointer_lights_a_picture_and_chooses_it() {
    install_titles blue red
    start_display
    start_game
    eventually screen_shows two.png 160,220=0000FF 480,220=FF0000 "${LEFT_LIT[@]}"
    xdotool mousemove 600 30
    eventually screen_shows two.png "${RIGHT_LIT[@]}"
    xdotool click 1
    expect_playing red
}

test_keys_step_round_and_choose() {
    install_titles blue red
    start_display
    start_game
    eventually screen_shows keys.png "${LEFT_LIT[@]}"
    xdotool key Left
    eventually screen_shows keys.png "${RIGHT_LIT[@]}"
    xdotool key Right Tab Return
    expect_playing red
}

test_a_switch_steps_when_scanning_is_on() {
    install_titles blue lime red
    mkdir saves
    echo 'scanning = on' >saves/settings.ini
    start_display
    start_game
    eventually screen_shows three.png 160,110=0000FF 480,110=00FF00 320,350=FF0000
    xdotool key space Return
    expect_playing lime
}

test_a_cover_stands_for_the_first_scene_and_closing_plays_nothing() {
    paint backgrounds/cover.png 320x240 yellow
    install_titles blue red
    start_display
    start_game
    eventually screen_shows covers.png 160,220=FFFF00 480,220=FFFF00
    xdotool key alt+Return
    end_game
    expect_printed
    grep -q '^full_screen *= *on' saves/settings.ini
}

test_a_damaged_title_is_named_and_leaves_no_gap() {
    install_titles blue lime red
    truncate -s 100 installed/lime.pak
    start_display
    start_game
    eventually screen_shows damaged.png 160,220=0000FF 480,220=FF0000 "${LEFT_LIT[@]}"
    expect_contains stderr warning: lime.pak
    end_game

    : >installed/blue.pak
    start_game
    expect_playing red
}

test_nobody_is_asked_when_nobody_watches_or_a_scene_is_named() {
    install_titles blue red
    echo 'wait 0' >brief.play
    expect_status 0 tumblebrick --headless --play brief.play
    expect_printed blue
    start_display
    start_game --scene red
    expect_playing red
}

run_tests "$@"
