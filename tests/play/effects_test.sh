#!/usr/bin/env bash
# Paths, particles, layers, fades and transitions.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

paths() {
    put scenes/main.sam <<'EOF'
[scene]
[path corner]
0 = 100, 100
1 = 200, 100
3 = 200, 300, in
[path ring]
curved = true
0 = 100, 0
1 = 0, 100
2 = -100, 0
3 = 0, -100
4 = 100, 0
[path hop]
relative = true
0 = 0, 0
1 = 10, -50
EOF
}

test_follow_goes_through_the_keys_with_their_easing() {
    paths
    printf 'ME.Follow "Corner"\nPrint Fixed(Now, 2)\nME.Follow "hop"\n' | put scripts/walker.nog
    object walker script=walker
    play --fps 50 <<'EOF'
wait 0.48
expect walker.x = 150
wait 1.5
expect walker.y = 150
wait 3
expect walker.x = 210
expect walker.y = 250
EOF
    expect_printed 3.00
}

test_a_looping_curve_carries_its_remainder() {
    paths
    object bee path=ring
    object flea path=hop x=300 y=300
    play --fps 50 <<'EOF'
wait 400.48
expect bee.x > 62.49
expect bee.x < 62.51
expect flea.x > 304.99
expect flea.x < 305.01
expect bee.path = "ring"
EOF
}

spark() {
    paint interface/spark.png 4x4 white
    convert title/interface/spark.png title/interface/spark.tga && rm title/interface/spark.png
    printf '[effect]\nimage = spark\nfade = 0\n%s\n' "$(printf '%s\n' "$@")" | put interface/shot.effect
    put scripts/gun.nog <<'EOF'
ON Key(name)
    IF name = "E" THEN ME.Emit "shot" ELSE ME.StopEmitting
    Print Random(1, 1000000)
END ON
EOF
    object gun script=gun x=100 y=100
}

lit_pixels() {
    convert "$1" -fill white +opaque black -format '%[fx:round(mean*w*h)]' info:
}

test_a_particle_flies_is_tinted_and_dies() {
    spark 'count = 1' 'speed = 100' 'direction = 90' 'life = 1.5' 'colour = #FF0000'
    play --fps 50 <<<$'key E\nwait 0.98\nshot flying.png\nwait 1\nshot gone.png'
    expect_pixels flying.png 100,200=FF0000
    expect_equal "$(lit_pixels flying.png) $(lit_pixels gone.png)" '16 0'
}

test_a_stream_keeps_its_rate_until_stopped() {
    spark 'count = 0' 'rate = 10' 'speed = 100' 'direction = 0' 'life = 60'
    play <<<$'key E\nkey E\nwait 2\nkey S\nwait 1\nshot stage.png'
    expect_equal "$(lit_pixels stage.png)" $((20 * 16))
}

test_particles_leave_the_scripts_random_numbers_alone() {
    spark 'count = 5000' 'spin = -90 to 90' 'grow = 2'
    play <<<$'key E\nkey E\nkey E' && mv stdout with
    play <<<$'key S\nkey S\nkey S'
    cmp with stdout
}

test_a_layer_scrolls_at_its_own_pace_and_shows_what_is_behind() {
    paint backgrounds/sky.png 1600x480 blue
    paint backgrounds/hills.png 1200x100 none -fill lime -draw 'rectangle 500,0 599,99'
    printf '[scene]\nbackground = sky\n' | put scenes/main.sam
    echo 'ScrollTo 800, 0' | put scripts/view.nog
    object hills background=hills y=380 parallax=0.5 script=view
    play <<<'shot stage.png'
    expect_pixels stage.png 99,400=0000FF 100,380=00FF00 199,479=00FF00 200,400=0000FF 150,379=0000FF
}

test_fade_covers_the_stage_and_waits() {
    printf 'Fade 1, 1, Rgb(255, 255, 255)\nPrint Fixed(Now, 2)\nWAIT 1\nFade 0, 0\n' | put scripts/flash.nog
    object flash script=flash
    play --fps 50 <<<$'wait 0.48\nshot half.png\nwait 1\nshot full.png\nwait 1\nshot none.png'
    expect_printed 1.00
    expect_pixels half.png 5,5=848484
    expect_pixels full.png 5,5=FFFFFF
    expect_pixels none.png 5,5=000000
}

test_each_transition_gives_way_to_the_new_scene() {
    paint backgrounds/red.png 640x480 red
    paint backgrounds/blue.png 640x480 blue
    printf '[scene]\nbackground = red\n' | put scenes/main.sam
    printf '[scene]\nbackground = blue\n' | put scenes/next.sam
    put scripts/door.nog <<'EOF'
DIM how = ""
ON Typed(letter)
    IF letter = "." THEN GoScene "next", how ELSE how &= letter
END ON
EOF
    object door script=door
    local how left right
    while read -r how left right; do
        play --fps 40 <<<"type $how."$'\nwait 0.225\nshot half.png\nwait 0.3\nshot done.png'
        expect_pixels half.png "5,20=$left" "635,60=$right"
        expect_pixels done.png 5,20=0000FF 635,479=0000FF
    done <<'EOF'
cut 0000FF 0000FF
fade 840084 840084
black 000000 000000
left FF0000 0000FF
right 0000FF FF0000
tumble 0000FF FF0000
EOF
    play_for 1 <<<'type swirl.'
    expect_contains stderr "door.nog:3: error: GoScene does not know 'swirl'"
}

run_tests "$@"
