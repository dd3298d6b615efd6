#!/usr/bin/env bash
# The tumblebrick command: its options, play files, and what it does with bad input.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

# Asks for one of three pads at random, and counts right and wrong presses.
quiz() {
    put scripts/quiz.nog <<'EOF'
PROPERTY pads AS LIST OF OBJECT
DIM right = 0 : DIM wrong = 0 : DIM title = "a ""quiz"""
ON Start
    DO
        DIM wanted = Pick(pads)
        Expect wanted
        IF WaitForClick(pads) = wanted THEN right += 1 ELSE wrong += 1
        Print wanted.name & " " & Now & " " & PointerX
    LOOP
END ON
ON Typed(letter)
    Print letter
END ON
EOF
    object a x=100 y=100 width=80 height=80
    object b x=200 y=100 width=80 height=80
    object c x=300 y=100 width=80 height=80
    object quiz script=quiz 'script.pads=a, b, c'
}

test_help_version_and_bad_usage() {
    expect_status 0 tumblebrick --help
    expect_contains stdout --headless --audio-out --stats --record
    expect_status 0 tumblebrick --version
    expect_contains stdout 'tumblebrick 0.'
    expect_status 2 tumblebrick --louder
    expect_contains stderr "there is no option '--louder'"
    expect_status 2 tumblebrick --fps 0
    expect_status 2 tumblebrick --seed 1.5
    expect_status 2 tumblebrick --scene
    expect_status 2 tumblebrick a.pak b.pak
}

test_follow_move_and_miss() {
    quiz
    play <<<$'move\nmiss\nmiss\nexpect quiz.right = 1\nfollow 10\nexpect quiz.right > 10\nexpect quiz.wrong = 2'
}

test_follow_drags_to_a_target() {
    put scripts/toy.nog <<'EOF'
Expect ME, Named("box")
ON Drop(target)
    Print target.name
    Expect NOTHING
END ON
EOF
    object box x=400 y=100 width=80 height=80
    object toy script=toy x=100 y=100 width=80 height=80 draggable=true
    play_for 1 <<<$'follow 2\nmove'
    expect_printed box
    expect_contains stderr 'test.play:2: error: there was no expected move'
}

test_follow_can_tap_twice_instead() {
    put scripts/toy.nog <<'EOF'
Expect ME, Named("box")
ON Drag
    Print "dragged"
END ON
ON Drop(target)
    Print target.name
    Expect NOTHING
END ON
EOF
    object box x=400 y=100 width=80 height=80
    object toy script=toy x=100 y=100 width=80 height=80 draggable=true
    play <<<'follow 2 tapping'
    expect_printed box
}

test_the_seed_decides_the_run() {
    quiz
    play --seed 7 <<<'monkey 20' && mv stdout first
    play --seed 7 <<<'monkey 20' && mv stdout again
    play --seed 8 <<<'monkey 20'
    expect_between "$(wc -l <first)" 10 1000
    cmp first again
    ! cmp -s first stdout || fail 'another seed gave the same run'
}

test_the_monkey_keeps_off_what_it_is_told_to() {
    quiz
    printf 'ON Click\n    Print "left"\nEND ON\n' | put scripts/exit.nog
    object "way-out" script=exit x=400 y=100 width=80 height=80
    play <<<'monkey 30'
    expect_contains stdout left
    play <<<$'monkey 30 except way-out\nexpect quiz.right > 3'
    ! grep -q left stdout || fail 'the monkey pressed it'
    play_for 1 <<<'monkey 30 except way-out way-ut'
    expect_contains stderr 'test.play:1: error:' way-out
}

test_a_recording_replays_exactly() {
    quiz
    play --seed 99 --fps 45 --record again.play <<<$'monkey 20\nfollow 3' && mv stdout first
    play <again.play
    cmp first stdout
}

test_each_failed_expect_is_reported_with_what_is_so() {
    quiz
    play_for 1 <<'EOF'
expect quiz.right = 3
expect quiz.title = "a ""quiz"""
expect a.visible = FALSE
expect scene pond
expect quix.right = 0
expect quiz.rite = 0
expect A.X=100
EOF
    expect_contains stderr 'test.play:1: error: expected quiz.right = 3: it is 0' \
        'test.play:3: error: expected a.visible = FALSE: it is TRUE' "the scene is 'main'" \
        "Did you mean 'quiz'?" 'test.play:6: error:'
    expect_equal "$(wc -l <stderr)" 5
}

test_a_mistaken_play_file_is_refused_before_it_is_played() {
    quiz
    local line why
    while IFS='|' read -r line why; do
        play_for 1 --stats stats.json <<<$'shot early.png\n'"$line"
        expect_contains stderr 'test.play:2: ' "$why"
        [[ ! -e early.png && ! -e stats.json ]]
    done <<'EOF'
clik a|Did you mean 'click'?
wait 1,5|'1,5' is not a number
wait -1|out of range
monkey 5 home|expected 'except' or nothing
follow 5 taps|expected 'tapping' or nothing
monkey 5 except|name is missing
wait|a number is missing
click 10|a number is missing
drag a|is missing
click big duck|needs quotes
key Retrun|there is no key 'Retrun'
expect quiz.right == 1|not '=='
expect quiz.title = "open|closing quote
expect quiz.title = “a”|straight quotes
expect right = 1|expect OBJECT.right
EOF
}

test_a_play_file_as_windows_saves_it() {
    quiz
    printf '\xEF\xBB\xBF# a comment\r\n\r\n  Click\tA \r\nWAIT\xC2\xA00.1\r\nExpect Scene MAIN' | play
    expect_equal "$(wc -l <stdout)" 1
}

test_quit_ends_the_run_and_unreached_expects_fail() {
    printf 'WAIT 1\nPrint "bye"\nQuit\n' | put scripts/leaver.nog
    object leaver script=leaver
    play --stats stats.json <<<$'wait 5\nexpect scene main\nwait 5'
    expect_between "$(jq .frames stats.json)" 60 62
    play_for 1 <<<$'wait 5\nwait 1\nexpect scene main'
    expect_contains stderr 'test.play:3: error: the game had ended'
    expect_status 0 tumblebrick title.pak --headless
    expect_printed bye
}

test_a_fault_ends_one_task_and_gives_status_1() {
    printf 'DIM xs = [1]\nON Click\n    Print xs[2]\nEND ON\nON Every 1\n    Print "on"\nEND ON\n' | put scripts/slip.nog
    object slip script=slip x=50 y=50 width=80 height=80
    play_for 1 <<<$'click slip\nwait 1.5'
    expect_contains stderr 'slip.nog:3: error:'
    expect_printed on
}

test_an_endless_loop_slows_nothing_else() {
    printf 'DIM n = 0\nON Start\n    DO\n        n += 1\n    LOOP\nEND ON\n' | put scripts/spin.nog
    object spin script=spin
    object ball vx=60
    play <<<$'wait 0.5\nexpect ball.x = 31\nexpect spin.n > 1000'
}

test_stats_and_audio_cover_the_whole_run() {
    quiz
    play --fps 50 --stats stats.json --audio-out mix.wav <<<'wait 1.98'
    jq -e '.frames == 100 and .frame_ms_median > 0 and .frame_ms_p99 >= .frame_ms_median and
        .scene_load_ms_max > 0 and .peak_rss_kb > 1000' stats.json
    expect_equal "$(soxi -D mix.wav) $(soxi -c mix.wav) $(soxi -b mix.wav)" '2.000000 2 16'
}

test_scene_starts_elsewhere() {
    quiz
    SCENE=garden object gate
    play --scene GARDEN <<<'expect scene garden'
    play_for 1 --scene gardn <<<'wait 1'
    expect_contains stderr "title.pak: there is no scene 'gardn'. Did you mean 'garden'?"
}

test_the_title_is_found_beside_the_program() {
    quiz
    build_title
    mkdir disc && cp "$BUILD/bin/tumblebrick" disc/ && mv title.pak elsewhere
    echo 'expect quiz.right = 0' >test.play
    expect_status 1 disc/tumblebrick --headless --play test.play
    expect_contains stderr 'there is no title'
    mv elsewhere disc/Quiz.PAK
    expect_status 0 disc/tumblebrick --headless --play test.play
}

test_missing_empty_and_cut_off_files_leave_no_output() {
    quiz
    play <<<'wait 0.1'
    : >empty.pak
    : >empty.play
    head -c 20 title.pak >stub.pak
    head -c "$(($(stat -c %s title.pak) - 1))" title.pak >short.pak
    mkdir out
    local title steps why
    while read -r title steps why; do
        expect_status 1 tumblebrick "$title" --headless --play "$steps" --stats out/s.json \
            --audio-out out/a.wav --record out/r.play --trace out/t.txt
        expect_contains stderr "$why"
        expect_equal "$(ls out)" ''
    done <<'EOF'
none.pak test.play none.pak: cannot open it: No such file
empty.pak test.play empty.pak: the file is empty
stub.pak test.play stub.pak: the file is cut off
short.pak test.play short.pak: the file is cut off
test.play test.play test.play: this is not a Tumblebrick title
title test.play title: this is a folder
title.pak none.play none.play: cannot open it
title.pak empty.play empty.play: the file is empty
EOF
}

test_a_damaged_asset_is_named() {
    paint props/duck.png 40x40 red
    object duck sprite=duck
    build_title
    local at
    at=$(LC_ALL=C grep -obUaP '(?s)TBRK....SPR' title.pak | head -n 1 | cut -d: -f1)
    printf 'oops' | dd of=title.pak bs=1 seek="$((at + 40))" conv=notrunc status=none
    play_for 1 <<<'wait 1'
    expect_contains stderr title.pak duck/idle damaged
}

test_an_output_that_cannot_be_written_is_named() {
    quiz
    local option
    for option in --stats --audio-out --record --trace; do
        play_for 1 "$option" nowhere/out <<<'wait 0.1'
        expect_contains stderr 'nowhere/out: cannot write it'
    done
    play_for 1 <<<'shot nowhere/a.png'
    expect_contains stderr 'test.play:1: error: nowhere/a.png: cannot write it'
}

run_tests "$@"
