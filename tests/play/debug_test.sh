#!/usr/bin/env bash
# --debug, and that a child cannot reach any of it.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

frog() {
    put scripts/frog.nog <<'EOF'
DIM hops = 2 : DIM sizes = [1, 2]
SUB Hop(times AS NUMBER, word AS STRING)
    hops += times
    Print word
END SUB
ON Start
    PrintAt 300, 200, "hops: " & hops & " " & Len(sizes)
END ON
ON Key(name)
    Print "key " & name
END ON
ON Click
    Hop 1, "pressed"
END ON
EOF
    object frog script=frog x=400 y=400 width=80 height=80
    SCENE=pond object lily
}

# console LINE...: the steps that type these into the console.
console() {
    printf 'key F2\n'
    printf 'type %s\nkey Return\n' "$@"
}

painted_area() {
    convert "$1" -format %@ info: 2>/dev/null
}

test_the_console_reads_sets_calls_and_changes_scene() {
    frog
    {
        console frog.hops 'frog.hops = 5' 'frog.x=7' 'call frog.Hop 3 "up"' frog.hops frog.sizes \
            'frog.hops = "many"' frg.x objects 'scene pond'
        echo 'expect scene pond'
    } | play --debug
    expect_equal "$(grep -v '^>' stdout)" "$(printf '%s\n' 2 5 7 up 8 '[1, 2]' \
        'frog.hops holds another type of value' \
        "there is no object 'frg' in the scene 'main'. Did you mean 'frog'?" frog)"
}

test_the_overlay_shows_figures_boxes_and_printed_values() {
    frog
    play --debug <<<$'shot printed.png\nkey F3\nshot overlay.png'
    [[ $(painted_area printed.png) =~ ^[0-9]+x[0-9]+\+30[0-9]\+20[0-9]$ ]]
    [[ $(painted_area overlay.png) =~ ^[0-9]+x[0-9]+\+[0-9]\+[0-9]$ ]]
    expect_pixels overlay.png 360,360=FF00FF 439,439=FF00FF 400,400=000000
}

test_the_log_has_prints_faults_and_the_leak_report() {
    frog
    printf 'DIM n = 0\nPrint 1 / n\n' | put scripts/slip.nog
    object slip script=slip
    play_for 1 --debug <<<$'click frog\nkey F3\nkey F2\nmonkey 2'
    expect_contains tumblebrick.log pressed 'slip.nog:2: error:' 'leaks: 0 blocks, 0 bytes'
}

test_without_debug_nothing_opens() {
    frog
    { console 'scene pond' && printf 'key F3\nshot stage.png\nexpect scene main\n'; } | play
    expect_printed 'key F2' 'key Return' 'key F3'
    expect_equal "$(identify -format %k stage.png)" 1
    [[ ! -e tumblebrick.log ]]
}

run_tests "$@"
