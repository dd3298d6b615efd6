#!/bin/bash
# shellcheck source=tests/kindergarten/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_prices_are_sums_of_two_ten_frames() {
    run_script tug-of-war_sums.nog
    expect_equal "$(xargs <stdout)" '10 15 20'
}

test_a_play_file_beats_the_strongest_bears() {
    play_file tug-of-war tug-of-war
    expect_contains trace tug.won tug.built.{puller,gatherer} '1.OA.C.6 TRUE'
}

test_keys_alone_win() {
    play_scene tug-of-war < <(printf '%s\n' 'wait 1' 'tap go' 'wait 8' &&
        repeat 25 'tap down' 'tap left' 'tap left' 'tap left' 'tap go' 'wait 1' 'tap go' 'wait 1' 'tap right' 'tap go' \
            'wait 1' 'tap right' 'tap go' 'wait 3')
    expect_contains trace tug.how.keys tug.won
}

# lost_after X: when a child who builds nothing loses to the bears whose card is there.
lost_after() {
    play_scene tug-of-war <<<$'wait 1\nclick '"$1"$' 290\nwait 130'
    awk '$3 == "tug.lost" { print int($1); exit }' trace
}

test_stronger_bears_win_sooner() {
    expect_between "$(lost_after 168)" 70 110
    expect_between "$(lost_after 320)" 50 69
    expect_between "$(lost_after 472)" 30 49
}

test_even_sides_hold_the_cake_and_one_more_puller_moves_it() {
    play_scene tug-of-war <<'END'
move
wait 8
expect cake.x = 320
move
move
wait 12
expect cake.forceX = -50
expect cake.vx < -1.9
expect cake.vx > -2.01
END
}

test_a_wrong_sum_builds_nothing_and_is_counted_aloud() {
    play_scene tug-of-war <<<$'move\nmove\nwait 1\nexpect mice.stock = 5\nmiss\nwait 12\nexpect mice.stock = 5\nmove\nwait 0.2\nexpect mice.stock = 0'
    expect_equal "$(traced record .)" 'FALSE TRUE'
    expect_contains trace tug.count-on number.5
}

run_tests "$@"
