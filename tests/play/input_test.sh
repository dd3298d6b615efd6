#!/usr/bin/env bash
# The pointer and the keyboard, as scripts see them.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

# talker EVENT...: a script `talker` that prints its name and each of these events.
talker() {
    local event
    for event in "$@"; do
        printf 'ON %s\n    Print ME.name & " %s"\nEND ON\n' "$event" "$event"
    done | put scripts/talker.nog
}

toy() {
    put scripts/toy.nog <<'EOF'
ON Drop(target)
    IF target = NOTHING THEN Print "missed" ELSE Print "on " & target.name
END ON
EOF
    object box x=400 y=100 width=80 height=80
    object toy script=toy x=100 y=100 width=80 height=80 draggable=true
}

test_a_click_goes_to_the_topmost_painted_touchable_object() {
    talker Click
    paint props/ring.png 100x100 none +antialias -fill none -stroke red -strokewidth 20 -draw 'circle 50,50 50,12'
    paint props/shade.png 300x300 gray
    object floor script=talker x=100 y=100 width=200 height=200
    object ring sprite=ring script=talker x=100 y=100
    object shade sprite=shade x=100 y=100
    object numb script=talker x=100 y=100 width=200 height=200 touchable=false
    object hidden script=talker x=100 y=100 width=200 height=200 visible=false
    object shield x=20 y=20 width=20 height=20 touchable=true
    play <<<$'click 100 62\nclick 100 100\nclick ring\nclick 20 20\nclick 199 0\nclick 200 0'
    expect_printed 'ring Click' 'floor Click' 'ring Click' 'floor Click'
}

test_hit_testing_follows_scale_angle_and_parents() {
    talker Click
    paint props/bar.png 100x10 red
    object bar sprite=bar script=talker x=200 y=200 angle=90 scale=2
    object flag sprite=bar parent=bar y=-50
    play <<<$'click 240 200\nclick 200 290\nclick 300 200'
    expect_printed 'bar Click' 'bar Click'
}

test_enter_click_drag_release_and_leave_come_in_order() {
    talker Enter Click Drag Release Leave
    object pad script=talker x=100 y=100 width=80 height=80
    play <<<$'point 10 10\npoint pad\npress pad\npoint 105 100\nrelease 105 100\npoint 300 300'
    expect_printed 'pad Enter' 'pad Click' 'pad Drag' 'pad Release' 'pad Leave'
}

test_a_drag_carries_the_object_and_names_its_target() {
    toy
    play <<<$'drag toy box\nexpect toy.x = 400\ndrag 410 110 210 310\nexpect toy.x = 200\nexpect toy.y = 300'
    expect_printed 'on box' missed
}

test_tap_then_tap_is_a_drop() {
    toy
    play <<<$'click toy\nclick toy\nwait 1\nclick box\nexpect toy.x = 400\nclick 50 400\nclick toy\nclick 50 400'
    expect_printed 'on box' missed
}

test_a_second_tap_can_be_passed_on_as_a_press() {
    put scripts/toy.nog <<'EOF'
ON Click
    Print "pressed " & ME.name
END ON
ON Drop(target)
    ME.x = 50
    Print "dropped " & ME.name
    IF target <> NOTHING THEN target.TakePress
END ON
EOF
    object a script=toy x=100 y=100 width=80 height=80 draggable=true
    object b script=toy x=300 y=100 width=80 height=80 draggable=true
    object sticker parent=b width=40 height=40
    play <<<$'click a\nclick b\nclick 500 400\ndrag a b\nwait 1'
    expect_printed 'pressed a' 'dropped a' 'pressed b' 'dropped b' 'pressed a' 'dropped a'
}

test_miss_makes_the_move_that_decoy_names() {
    talker Click
    printf 'Expect Named("a")\nDecoy Named("b")\n' | put scripts/quiz.nog
    object a script=talker x=100 y=100 width=80 height=80
    object b script=talker x=200 y=100 width=80 height=80
    object c script=talker x=300 y=100 width=80 height=80
    object quiz script=quiz
    play <<<$'miss\nmove'
    expect_printed 'b Click' 'a Click'
}

test_a_tap_that_slides_a_little_is_still_a_tap() {
    toy
    play <<<$'drag 100 100 104 105\nexpect toy.x = 100\nclick box'
    expect_printed 'on box'
}

test_wait_for_click_makes_plain_objects_touchable() {
    put scripts/quiz.nog <<'EOF'
PROPERTY choices AS LIST OF OBJECT
ON Start
    DO
        Print WaitForClick(choices).name & " at " & PointerX & " " & PointerDown
    LOOP
END ON
EOF
    object a x=100 y=100 width=80 height=80
    object b x=200 y=100 width=80 height=80
    object c x=300 y=100 width=80 height=80
    object quiz script=quiz 'script.choices=a, b'
    play <<<$'click b\nclick c\nclick a'
    expect_printed 'b at 200 TRUE' 'a at 100 TRUE'
}

test_keys_and_typing_reach_every_object() {
    put scripts/typist.nog <<'EOF'
DIM word = ""
ON Key(name)
    Print name
END ON
ON Typed(letter)
    word &= letter
END ON
EOF
    object one script=typist
    object two script=typist
    play <<'EOF'
key return
type Zoë Li   # a comment
type " #""1"
expect two.word = "Zoë Li #""1"
EOF
    expect_printed Return Return
}

test_idle_comes_at_7_15_and_25_seconds_after_a_press() {
    printf 'ON Idle(count)\n    Print count & " at " & Round(Now)\nEND ON\n' | put scripts/host.nog
    object host script=host
    play <<<$'wait 60\nclick 1 1\nwait 8'
    expect_printed '1 at 7' '2 at 15' '3 at 25' '1 at 67'
}

test_a_press_never_leaks_into_the_next_scene() {
    talker Click Release Drag
    printf 'ON Click\n    GoScene "Garden"\nEND ON\n' | put scripts/door.nog
    printf 'ON Start\n    Print PreviousScene & " " & SceneName & " " & PointerDown\nEND ON\n' | put scripts/sign.nog
    object door script=door x=100 y=100 width=80 height=80
    SCENE=garden object gate script=talker x=100 y=100 width=80 height=80
    SCENE=garden object sign script=sign
    play <<<$'press door\nexpect scene garden\npoint 120 120\nrelease 120 120\nwait 0.1'
    expect_printed 'main garden FALSE'
}

run_tests "$@"
