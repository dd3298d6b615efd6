#!/usr/bin/env bash
# Solid objects: walls, platforms, pushing and ON Hit. tests/unit/bodies_test.c tries many more ways through a wall.
# shellcheck source=tests/play/world.sh
. "$(dirname "$0")/world.sh"

tell_hits() {
    printf 'ON Hit(other)\n    Print ME.name & " hit " & other.name\nEND ON\n' | put scripts/teller.nog
}

test_no_speed_or_force_leaves_a_room_even_an_endless_one() {
    map wwwwww w....w w.l..w w..f.w wwwwww
    put scripts/wild.nog <<'EOF'
DIM endless = 1e308 * Random(10, 20)
DIM sizes = [0, 1e-300, 3, 900, 1e5, 1e9, 1e300, endless]
ON Tick
    IF ME.x < 49.99 OR ME.x > 190.01 OR ME.y < 49.99 OR ME.y > 150.01 THEN Print ME.x & " " & ME.y
    ME.vx = Any : ME.vy = Any : ME.forceX = Any : ME.gravity = Any
    ME.mass = Any : ME.friction = Any : ME.damping = Any : ME.bounce = Pick([0, 1])
END ON
FUNCTION Any AS NUMBER
    RETURN Pick(sizes) * Pick([-1, 1])
END FUNCTION
EOF
    for x in 60 100 140 180; do
        box "ball$x" "$x" 60 script=wild
    done
    play_at_any_rate <<<'wait 20'
    play --fps 1 <<<'wait 200'
    expect_printed
}

test_a_speed_that_is_no_number_is_refused() {
    script wild 'DIM endless = 1e308 * Random(10, 20)' 'ME.vx = endless - endless'
    box ball 60 60 script=wild
    play_for 1 <<<$'wait 0.1\nexpect ball.x = 60'
    expect_contains stderr 'not a number'
}

test_a_body_slides_along_a_wall_and_knows_what_stops_it() {
    map wwwww w...w w...w wwwww
    put scripts/slider.nog <<'EOF'
ON Tick
    ME.vx = 50
    ME.vy = 200
END ON
ON Key(name)
    Print ME.Blocked("left") & ME.Blocked("right") & ME.Blocked("up") & ME.Blocked("down")
END ON
ON Hit(other)
    Print other.name
END ON
EOF
    box slider 60 60 script=slider
    play_at_any_rate walls FALSEFALSEFALSETRUE walls FALSETRUEFALSETRUE \
        <<<$'wait 1\nkey A\nwait 2\nkey A\nexpect slider.x = 150\nexpect slider.y = 110'
}

test_a_body_that_swells_in_a_corner_stays_in_the_room() {
    map wwww w..w w..w wwww
    script swell 'ME.Tween "scale", 2, 1'
    box ball 50 50 mass=1 script=swell
    box buried 125 100 mass=1
    play_at_any_rate <<<"wait 2
$(near ball.x 60 0.01 && near ball.y 60 0.01 && near buried.x 110 0.01 && near buried.y 100 0.01)"
}

test_a_ledge_is_jumped_through_stood_on_and_dropped_through() {
    map ..... ll... ..... wwwww
    box shelf 140 45 width=80 height=10 oneWay=true
    put scripts/jumper.nog <<'EOF'
ON Key(name)
    IF name = "J" AND ME.Blocked("down") THEN ME.vy = -450
    IF name = "D" THEN ME.y += 2
END ON
EOF
    box left 40 110 gravity=900 script=jumper
    box right 140 110 gravity=900 script=jumper
    play_at_any_rate <<'EOF'
key J
wait 2
expect left.y = 30
expect right.y = 30
key D
wait 2
expect left.y = 110
expect right.y = 110
EOF
}

test_a_platform_carries_its_rider_and_the_riders_load() {
    script lift 'WAIT 0.5' 'ME.MoveTo 400, 100, 1' 'ME.MoveTo 300, 400, 0.3' 'ME.Tween "x", 100, 0.5'
    tell_hits
    box lift 100 300 width=100 script=lift
    box rider 110 280 gravity=600 script=teller
    box hat 115 260 gravity=600
    play_at_any_rate 'rider hit lift' 'rider hit hat' <<<"wait 3
$(near rider.x 110 0.01 && near rider.y 380 0.01 && near hat.x 115 0.01 && near hat.y 360 0.01)"
}

test_a_moving_wall_shoves_but_not_through_another_and_a_far_jump_shoves_nothing() {
    map ........w
    script ram 'ME.MoveTo 290, 20, 0.2' 'WAIT 1' 'ME.MoveTo 306, 20, 0.2'
    script leaper 'WAIT 0.2' 'ME.x = 300'
    box ram 20 20 script=ram
    box crate 100 20 mass=1
    box leaper 20 200 script=leaper
    box spared 100 200 mass=1
    play_at_any_rate <<<"wait 1
$(near crate.x 310 0.01)
wait 1
$(near crate.x 310 0.01)
expect spared.x = 100"
}

test_bodies_that_meet_share_their_momentum() {
    box light 100 100 vx=120 mass=1
    box heavy 150 100 mass=3
    play_at_any_rate <<<"wait 2
$(near light.vx 30 0.001 && near heavy.vx 30 0.001)"
}

test_a_crate_moves_only_when_the_push_beats_its_friction() {
    box weak 100 100 forceX=190
    box stays 120 100 mass=4 friction=50
    box strong 100 200 forceX=300
    box moves 120 200 mass=4 friction=50
    # The spare 100 is shared by a mass of 5.
    play_at_any_rate <<<"wait 5
$(near stays.x 120 0.01 && near moves.vx 100 10)"
}

test_friction_and_damping_slow_as_the_manual_says() {
    box puck 0 0 vx=60 vy=80 friction=50 mass=1
    box boat 0 -100 forceX=500 mass=2 friction=50 damping=4
    box floor 0 420 width=2000
    box thrown 0 300 vx=100 gravity=200 friction=100
    # It flies for a second, and then skids for 50 pixels.
    play_at_any_rate <<<"wait 5
$(near puck.x 60 0.1 && near puck.y 80 0.1 && near boat.vx 50 0.1 && near thrown.x 150 10)
expect thrown.vx = 0"
}

test_a_ghost_is_passed_through_at_any_speed_but_stopped_by_walls() {
    tell_hits
    box runner 0 100 vx=1000000
    box coin 300 100 ghost=true script=teller
    box bubble 0 200 ghost=true vx=400
    box crate 100 200 mass=1 script=teller
    box wall 500 150 height=300
    play_at_any_rate 'coin hit runner' 'crate hit bubble' \
        <<<$'wait 2\nexpect runner.x = 480\nexpect bubble.x = 480\nexpect crate.x = 100'
}

test_nothing_hidden_or_carried_is_in_the_way() {
    map ..w
    script hide 'Named("walls").visible = FALSE'
    box runner 20 20 vx=100 script=hide
    box load 15 0 parent=runner
    box hidden 150 20 visible=false
    play_at_any_rate <<<"wait 2
expect runner.x > 200"
}

run_tests "$@"
