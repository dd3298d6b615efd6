#!/usr/bin/env bash
# Play by steps, with a gamepad or two keys, and the pointer's picture.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

make_toys() {
    paint props/toy.png 80x80 red
    put scripts/toy.nog <<'EOF'
ON Click
    Print ME.name
END ON
ON Drop(target)
    Print ME.name & " on " & target.name
END ON
EOF
    object right sprite=toy script=toy x=500 y=240
    object left sprite=toy script=toy x=100 y=240
    object middle sprite=toy script=toy x=300 y=100 "$@"
    object hidden sprite=toy script=toy x=200 y=240 visible=false
    object away sprite=toy script=toy x=900 y=240
    object scenery sprite=toy x=400 y=400
}

test_steps_go_from_left_to_right_and_round_again() {
    make_toys
    play <<<"$(printf '%s\nchoose\n' next next next next previous previous)"
    expect_printed left middle right left right middle
}

test_a_ring_shows_until_the_mouse_moves() {
    make_toys
    play <<<$'next\nshot ring.png\npoint 102 242\nshot none.png'
    expect_pixels ring.png 125,240=FFEF42 112,240=FF0000
    expect_pixels none.png 127,242=FF0000
}

test_a_press_finds_what_has_moved_since_the_step() {
    make_toys vy=100
    play <<<$'next\nnext\nwait 2\nchoose'
    expect_printed middle
}

test_steps_can_carry_a_thing_to_another() {
    make_toys draggable=true
    play <<<$'next\nnext\nchoose\nnext\nchoose'
    expect_printed middle 'middle on scenery'
}

test_two_keys_step_only_when_scanning_is_on() {
    make_toys
    object keys script=keys
    put scripts/keys.nog <<'EOF'
ON Key(name)
    Print name
    IF name = "S" THEN SetSetting "scanning", TRUE
END ON
ON Typed(letter)
    Print "typed"
END ON
EOF
    play --record again.play <<<$'key Space\nkey S\nkey Space\ntype " "\nkey Space\nkey Return\nprevious\nchoose'
    expect_printed Space S middle left
    play <again.play
    expect_printed Space S middle left
}

test_a_title_has_its_own_cursor() {
    make_toys
    paint interface/cursor/idle.png 10x10 blue
    paint interface/cursor/over.png 10x10 lime
    paint interface/cursor/press.png 10x10 yellow
    paint interface/brush.png 10x10 white
    object keys script=keys
    put scripts/keys.nog <<'EOF'
ON Key(name)
    IF name = "B" THEN Cursor "brush"
    IF name = "R" THEN ResetCursor
END ON
EOF
    play <<'EOF'
shot unknown.png
point 20 20
key B
shot brush.png
key R
shot idle.png
point left
shot over.png
press left
shot press.png
EOF
    expect_pixels unknown.png 0,0=000000
    expect_pixels brush.png 15,15=FFFFFF 25,25=000000
    expect_pixels idle.png 20,20=0000FF
    expect_pixels over.png 100,240=00FF00 20,20=000000
    expect_pixels press.png 100,240=FFFF00
}

run_tests "$@"
