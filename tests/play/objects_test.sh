#!/usr/bin/env bash
# Objects: how they are drawn, animated, moved, made and destroyed.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

# A sprite `light`: "idle" is white; "change" is red, green, blue at 10 frames a second.
traffic_light() {
    paint props/light/idle.png 20x20 white
    paint props/light/change/1.png 20x20 red
    paint props/light/change/2.png 20x20 lime
    paint props/light/change/3.png 20x20 blue
    printf 'fps = 10\nmarkers = green:2\n' | put props/light/change.ini
}

test_x_and_y_place_the_centre_of_the_artists_frame() {
    paint props/corner.png 40x20 none -fill red -draw 'rectangle 30,0 39,9'
    object plain sprite=corner x=100 y=100
    object mirrored sprite=corner x=200 y=100 flip=true
    object turned sprite=corner x=300 y=100 angle=90
    object doubled sprite=corner x=400 y=100 scale=2
    play <<<'shot stage.png'
    expect_equal "$(identify -format %wx%h stage.png)" 640x480
    expect_pixels stage.png 110,90=FF0000 119,99=FF0000 109,90=000000 120,99=000000 119,100=000000 \
        180,90=FF0000 189,99=FF0000 190,99=000000 305,115=FF0000 315,95=000000 \
        422,82=FF0000 437,97=FF0000 415,95=000000
}

test_order_z_alpha_and_tint() {
    paint props/red.png 20x20 red
    paint props/white.png 20x20 white
    object under sprite=red x=50 y=50
    object over sprite=white x=60 y=50
    object raised sprite=red x=150 y=50 z=1
    object later sprite=white x=160 y=50
    object faint sprite=white x=250 y=50 alpha=0.5
    object tinted sprite=white x=350 y=50 'tint=#00FF00'
    object hidden sprite=white x=450 y=50 visible=false
    play <<<'shot stage.png'
    expect_pixels stage.png 55,50=FFFFFF 155,50=FF0000 250,50=848484 350,50=00FF00 450,50=000000
}

test_a_parent_carries_hides_and_destroys_its_children() {
    paint props/red.png 10x10 red
    put scripts/cart.nog <<'EOF'
ON Key(name)
    IF name = "H" THEN ME.visible = FALSE
    IF name = "L" THEN ME.parent = Named("load")
    IF name = "D" THEN Destroy ME
END ON
EOF
    put scripts/watcher.nog <<<'PROPERTY load AS OBJECT'
    object cart script=cart x=100 y=100 scale=2 angle=90
    object load sprite=red parent=cart x=20
    object watcher script=watcher script.load=load
    play_for 1 <<'EOF'
shot carried.png
key H
shot hidden.png
key L
expect watcher.load = load
key D
expect watcher.load = NOTHING
EOF
    expect_pixels carried.png 100,140=FF0000 107,147=FF0000 120,100=000000
    expect_pixels hidden.png 100,140=000000
    expect_contains stderr "cart.nog:3: error: 'cart' cannot be carried by itself"
    expect_equal "$(grep -c error stderr)" 1
}

test_play_shows_each_frame_then_goes_back_to_idle() {
    traffic_light
    put scripts/light.nog <<'EOF'
ON Start
    MEANWHILE
        ME.WaitForMarker "green"
        Print "green at " & Fixed(Now, 2)
    END MEANWHILE
    ME.Play "Change"
    Print ME.animation & " at " & Fixed(Now, 2)
END ON
EOF
    object light sprite=light script=light x=50 y=50
    play <<<$'shot 1.png\nwait 0.1\nshot 2.png\nwait 0.1\nshot 3.png\nwait 0.2\nshot 4.png'
    expect_printed 'green at 0.10' 'idle at 0.30'
    expect_pixels 1.png 50,50=FF0000
    expect_pixels 2.png 50,50=00FF00
    expect_pixels 3.png 50,50=0000FF
    expect_pixels 4.png 50,50=FFFFFF
}

test_a_loop_carries_its_remainder_at_any_frame_rate() {
    traffic_light
    object light sprite=light animation=change
    object held sprite=light animation=change frame=3
    for fps in 7 24 60; do
        play --fps "$fps" <<<$'wait 100\nexpect light.frame > 1\nexpect held.frame = 3'
    done
    play <<<$'wait 100\nexpect light.frame = 2'
}

test_moves_take_their_time_and_a_newer_one_ends_the_older() {
    put scripts/mover.nog <<'EOF'
ON Start
    ME.MoveTo 100, 50, 1
    Print ME.x & " " & ME.y & " at " & Fixed(Now, 2)
    MEANWHILE
        WAIT 0.5
        ME.Tween "x", 0, 0
    END MEANWHILE
    ME.MoveTo 200, 150, 1
    Print ME.x & " " & Round(ME.y) & " at " & Fixed(Now, 2)
    ME.Tween "alpha", 0, 0.5, "bounce"
    Print ME.alpha
END ON
EOF
    object mover script=mover
    for fps in 30 60; do
        play --fps "$fps" <<<'wait 3'
        expect_printed '100 50 at 1.00' '0 100 at 1.50' 0
    done
}

test_a_chain_of_glides_keeps_time_at_any_frame_rate() {
    printf '[scene]\n[path hop]\n0 = 0, 0\n0.11 = 5, 5\n' | put scenes/main.sam
    put scripts/mover.nog <<'EOF'
PROPERTY way = 0
DIM took = 0
ON Start
    FOR i = 1 TO 100
        IF way = 1 OR (way = 6 AND i MOD 2 = 0) THEN ME.MoveTo i * 11, 0, 0.11
        IF way = 2 THEN ME.Tween "angle", i, 0.11
        IF way = 3 THEN ME.Follow "hop"
        IF way = 4 THEN ScrollTo i, 0.11
        IF way = 5 THEN Fade i MOD 2, 0.11
        IF way = 6 AND i MOD 2 = 1 THEN WAIT 0.11
    NEXT
    took = Round(Now * 100)
END ON
EOF
    for way in 1 2 3 4 5 6; do
        object "mover$way" script=mover "script.way=$way"
    done
    for fps in 5 24 60; do
        play --fps "$fps" --draw-every 100 <<<$'wait 12\n'"$(printf 'expect mover%d.took = 1100\n' 1 2 3 4 5 6)"
    done
    # The time that it makes up is made up in distance too, so the speed is steady.
    play --fps 50 <<<$'wait 4.98\nexpect mover1.x > 499.9\nexpect mover1.x < 500.1'
}

test_a_move_stops_with_its_state() {
    put scripts/walker.nog <<'EOF'
STATE Walking
    ON Start
        MEANWHILE ME.MoveTo 600, 0, 10
        WAIT 1
        BECOME Resting
    END ON
END STATE
STATE Resting
END STATE
EOF
    object walker script=walker
    play <<<$'wait 3\nexpect walker.x > 59\nexpect walker.x < 61'
}

test_an_object_can_be_spawned_with_no_sprite() {
    object boss script=boss
    printf '%s\n' 'DIM sign = Spawn("", 5, 6)' 'sign.text = "Hi"' 'Print sign.sprite & sign.y & (sign.width > 0)' |
        put scripts/boss.nog
    play <<<'wait 0'
    expect_printed 6TRUE
}

test_destroying_an_object_wakes_those_who_wait_on_it() {
    traffic_light
    put scripts/boss.nog <<'EOF'
DIM woken = 0
ON Start
    DIM light = Spawn("light", 10, 10)
    MEANWHILE
        light.MoveTo 99, 99, 60
        woken += 1
    END MEANWHILE
    MEANWHILE
        light.Play "change"
        woken += 1
    END MEANWHILE
    MEANWHILE
        IF WaitForClick([light]) = NOTHING THEN woken += 1
    END MEANWHILE
    WAIT 0
    Destroy light
END ON
EOF
    object boss script=boss
    play <<<$'wait 0.1\nexpect boss.woken = 3'
}

test_a_clone_copies_fields_and_starts_afresh() {
    paint props/red.png 10x10 red
    put scripts/duck.nog <<'EOF'
PROPERTY speed = 1
DIM quacks = 0
ON Start
    Print ME.name & " " & ME.x & " " & ME.text & " " & speed & " " & quacks
END ON
EOF
    put scripts/pond.nog <<'EOF'
PROPERTY first AS Duck
ON Start
    first.quacks = 5
    DIM second = Clone(first)
    second.x = 80
END ON
EOF
    object Daisy sprite=red script=duck x=20 y=20 text=. script.speed=3
    object pond script=pond script.first=daisy
    play <<<$'wait 0.1\nshot stage.png'
    expect_printed 'Daisy 20 . 3 0' 'Daisy 80 . 3 0'
    expect_pixels stage.png 16,16=FF0000 76,16=FF0000
}

test_mashing_activate_leaves_the_object_as_it_was() {
    paint props/red.png 100x100 red
    printf 'ON Click RESTART\n    ME.Activate\nEND ON\n' | put scripts/toy.nog
    object toy sprite=red script=toy x=200 y=200
    play <<<$'shot before.png\nclick toy\nwait 0.05\nshot during.png\nmonkey 3\nwait 1\nshot after.png'
    expect_pixels during.png 147,200=FF0000
    cmp before.png after.png
}

test_text_is_drawn_at_the_centre_and_wraps_to_the_width() {
    object word 'text=Zoë' x=320 y=240 'textColour=#FF0000' fontSize=60
    object words 'text=one two three four five six' width=120 visible=false
    play <<<$'shot stage.png\nexpect word.height < 110\nexpect words.height > 110'
    local width height left top
    read -r width height left top <<<"$(convert stage.png -format %@ info: | tr 'x+' '  ')"
    expect_between "$((left + width / 2))" 312 328
    expect_between "$((top + height / 2))" 225 255
    expect_between "$width" 70 130
    convert stage.png -unique-colors txt: | grep -q '#FF0000'
}

test_a_ball_falls_hits_the_floor_once_and_rests() {
    printf 'DIM hits = 0\nON Hit(other)\n    hits += 1\n    Print other.name\nEND ON\n' | put scripts/ball.nog
    object ball script=ball x=100 y=100 width=20 height=20 gravity=200 solid=true
    object floor x=320 y=420 width=640 height=40 solid=true
    object thrown gravity=200 vx=30
    play --fps 50 <<'EOF'
wait 0.98
expect thrown.y = 100
expect thrown.x = 30
wait 4
expect ball.y = 390
expect ball.vy = 0
EOF
    expect_printed floor
}

test_bouncing_balls_swap_speeds() {
    object left x=100 y=100 width=20 height=20 vx=50 solid=true bounce=1
    object right x=200 y=100 width=20 height=20 vx=-20 solid=true bounce=1
    play <<<$'wait 3\nexpect left.vx = -20\nexpect right.vx = 50'
}

test_a_wide_world_scrolls_with_parallax() {
    paint backgrounds/wide.png 2000x480 black -fill blue -draw 'rectangle 1000,0 1099,479'
    paint props/red.png 10x10 red
    printf '[scene]\nbackground = wide\n' | put scenes/main.sam
    put scripts/view.nog <<'EOF'
ON Key(name)
    IF name = "S" THEN ScrollTo 1000, 0.5
    IF name = "E" THEN ScrollTo 9999, 0
    IF name = "D" THEN ScrollBy "drag"
    IF name = "F" THEN ScrollWith Named("near")
    Print ScrollX
END ON
EOF
    object view script=view
    object near sprite=red x=1200 y=50
    object far sprite=red x=800 y=100 parallax=0.5
    object fixed sprite=red x=400 y=150 parallax=0
    play <<'EOF'
key S
wait 1
shot stage.png
key E
key D
press 100 300
point 300 300
key P
release 300 300
key F
wait 3
key P
EOF
    expect_pixels stage.png 0,0=0000FF 99,0=0000FF 100,0=000000 200,50=FF0000 300,100=FF0000 400,150=FF0000
    expect_equal "$(sed 5d stdout | xargs)" '1000 1360 1360 1160 880'
}

test_wild_numbers_harm_nothing() {
    paint props/red.png 30x30 red
    put scripts/wild.nog <<'EOF'
DIM values = [0, -1, 1e-300, 1e9, -1e300, 1e300, 0.5]
ON Tick
    ME.x = Pick(values) : ME.y = Pick(values) : ME.z = Pick(values) : ME.scale = Pick(values)
    ME.angle = Pick(values) : ME.alpha = Pick(values) : ME.tint = Pick(values) : ME.frame = Pick(values)
    ME.vx = Pick(values) : ME.gravity = Pick(values) : ME.width = Pick(values) : ME.parallax = Pick(values)
    MEANWHILE ME.MoveTo Pick(values), Pick(values), Pick(values)
    MEANWHILE ScrollTo Pick(values), Pick(values)
END ON
EOF
    object one sprite=red script=wild solid=true draggable=true
    object two sprite=red script=wild solid=true parent=one
    object three sprite=red script=wild solid=true text=Hi
    play <<<'monkey 3'
    expect_equal "$(cat stderr)" ''
}

test_a_computed_name_that_the_scene_did_not_load_says_what_to_add() {
    paint props/number.1.png 10x10 red
    put scripts/maker.nog <<'EOF'
DIM n = 1
MEANWHILE Spawn "number." & n, 0, 0
MEANWHILE Spawn "numbr." & n, 0, 0
EOF
    object maker script=maker
    play_for 1 <<<'wait 0.1'
    expect_contains stderr "maker.nog:2: error: this scene did not load the sprite 'number.1'. Add 'uses = number.1'" \
        "maker.nog:3: error: there is no sprite 'numbr.1'. Did you mean 'number.1'?"
}

run_tests "$@"
