#!/usr/bin/env bash
# What objects see and hear, and how their sounds reach the child.
# shellcheck source=tests/play/world.sh
. "$(dirname "$0")/world.sh"

# Gives the object `eye` a function that moves `thing` somewhere, and prints whether it is seen.
looks() {
    object eye script=eye x=20 y=20 "${KEYS[@]}"
    object thing width=20 height=20
    script eye "$@"
    cat >>title/scripts/eye.nog <<'EOF'
FUNCTION At(x AS NUMBER, y AS NUMBER) AS STRING
    DIM thing = Named("thing")
    thing.x = x
    thing.y = y
    IF ME.Sees(thing) THEN RETURN "y"
    RETURN "n"
END FUNCTION
EOF
    play <<<'wait 0'
}

test_walls_and_cover_stop_sight_and_other_tiles_do_not() {
    map ...w. ...l. ...f. ...c. ...s.
    looks 'FOR y = 20 TO 180 STEP 40' 'ME.y = y' 'Print At(180, y) & At(140, y) & " " & SightDistance(20, y, 0, 500)' NEXT \
        'Named("walls").visible = FALSE' 'ME.y = 20' 'Print At(180, 20)'
    expect_printed 'nn 100' 'yy 500' 'yy 500' 'nn 100' 'yy 500' y
}

test_a_cone_has_a_direction_a_width_and_a_range() {
    KEYS=(facing=90 viewAngle=90 viewRange=200 angle=180 flip=true)
    looks 'Print At(20, 120) & At(20, -80) & At(110, 120) & At(140, 120) & At(-70, 120) & At(20, 224) & At(20, 226)' \
        'Named("thing").visible = FALSE' 'Print At(20, 120) & ME.Sees(NOTHING)'
    expect_printed ynynyyn nFALSE
}

test_an_opaque_object_hides_all_but_what_peeps_out() {
    object crate x=200 y=20 width=40 height=40 opaque=true
    object visor parent=eye x=30 width=10 height=90 opaque=true
    looks 'Print At(240, 20) & At(240, 39) & At(240, 42) & ME.Sees(Named("crate"))'
    expect_printed nnyTRUE
}

test_sight_agrees_with_a_look_at_every_step_of_the_way() {
    map ..w...c. ........ .c..ww.. ....f..w w.l..... ...c..w.
    put scripts/eye.nog <<'EOF'
DIM walls = Named("walls")
DIM thing = Named("thing")
DIM seen = 0
DIM wrong = 0
FOR round = 1 TO 300
    ME.x = Anywhere(320) : ME.y = Anywhere(240) : thing.x = Anywhere(320) : thing.y = Anywhere(240)
    ME.facing = Anywhere(720) : ME.viewAngle = 100 + Anywhere(260) : ME.viewRange = 100 + Anywhere(200)
    IF NOT IsOpaque(ME.x, ME.y) THEN
        IF ME.Sees(thing) THEN seen += 1
        IF ME.Sees(thing) <> IsInSight THEN wrong += 1
    END IF
NEXT
Print wrong & " " & (seen > 40)
Quit

FUNCTION Anywhere(most AS NUMBER) AS NUMBER
    RETURN Random(0, most - 1) + Random(10, 90) / 100
END FUNCTION

FUNCTION IsOpaque(x AS NUMBER, y AS NUMBER) AS BOOLEAN
    RETURN walls.TileAt(x, y) = "wall" OR walls.TileAt(x, y) = "cover"
END FUNCTION

FUNCTION IsInSight AS BOOLEAN
    DIM across = thing.x - ME.x
    DIM down = thing.y - ME.y
    DIM turn = (Atan2(down, across) - ME.facing + 1260) MOD 360 - 180
    IF Abs(turn) > ME.viewAngle / 2 OR Sqrt(across ^ 2 + down ^ 2) > ME.viewRange THEN RETURN FALSE
    FOR part = 0 TO 1000
        IF IsOpaque(ME.x + across * part / 1000, ME.y + down * part / 1000) THEN RETURN FALSE
    NEXT
    RETURN TRUE
END FUNCTION
EOF
    object eye script=eye
    object thing
    play <<<'wait 60'
    expect_printed '0 TRUE'
}

test_a_cone_is_drawn_as_far_as_it_sees() {
    map ..... ..... ....w
    script turn 'WAIT 1' 'ME.facing = 180' 'WAIT 1' 'ME.viewAlpha = 0'
    object eye x=100 y=100 viewAngle=90 viewRange=200 viewAlpha=1 'viewTint=#00FF00' script=turn
    play <<<$'shot right.png\nwait 1.5\nshot left.png\nwait 1\nshot none.png'
    expect_pixels right.png 110,100=00FF00 90,100=000000 120,130=000000 170,100=000000 250,100=000000 250,240=000000
    [[ $(convert right.png -format '%[hex:p{220,220}]%[hex:p{220,200}]' info:) == *00??00* ]]
    expect_between "$(convert right.png -format '%[fx:p{230,210}.g]' info:)" 0.5 0.8
    expect_pixels left.png 110,100=000000 90,100=00FF00
    expect_pixels none.png 90,100=000000
}

test_a_noise_is_heard_within_its_range_and_half_that_through_a_wall() {
    map .w. c..
    printf 'ON Hear(source)\n    Print ME.name & " " & source.name\nEND ON\n' | put scripts/ear.nog
    object near script=ear x=20 y=219
    object far script=ear x=20 y=221
    object keen script=ear x=20 y=400 hearing=2
    object deaf script=ear x=20 y=20 hearing=0
    object behind script=ear x=119 y=20
    object muffled script=ear x=121 y=20
    object source script=ear x=20 y=20
    direct 'Named("source").Noise 200'
    play <<<'wait 0.1'
    expect_printed {near,keen,behind}' source'
}

# expect_sides SECOND LEFT RIGHT: how loud each ear's tone is, in hundredths of a plain one.
expect_sides() {
    local plain side wanted=("${@:2}")
    plain=$(peak 0 1)
    for side in 1 2; do
        expect_between "$(awk "BEGIN { print 100 * $(peak "$1" "$1 + 1" $side) / $plain }")" \
            $((wanted[side - 1] - 1)) $((wanted[side - 1] + 1))
    done
}

test_a_sound_comes_from_its_side_and_fades_outside_the_view() {
    tone sounds/beep.wav 0.3 440
    direct 'Sound "beep"' 'ME.y = 240' 'FOR EACH x IN [320, 0, 640, 960, 1280]' 'WAIT 1' 'ME.x = x' 'ME.Sound "beep"' NEXT \
        'WAIT 1' 'ListenFrom Named("ear")' 'ME.Sound "beep", 0.5' 'WAIT 1' 'ListenFrom NOTHING' 'ME.x = 320' 'ME.y = 800' 'ME.Sound "beep"'
    object ear x=1280 y=240
    listen <<<'wait 8.1'
    expect_sides 1 100 100
    expect_sides 2 100 28
    expect_sides 3 28 100
    expect_sides 4 7 25
    expect_sides 5 0 0
    expect_sides 6 50 50
    expect_sides 7 25 25
}

test_sounds_out_of_earshot_cut_no_other_short() {
    tone sounds/beep.wav 1 440
    direct 'Sound "beep"' 'ME.x = 5000' 'WAIT 0.1' 'FOR i = 1 TO 100' 'ME.Sound "beep"' NEXT
    listen <<<'wait 1'
    expect_between "$(peak 0.5 0.9)" 0.2 0.4
}

run_tests "$@"
