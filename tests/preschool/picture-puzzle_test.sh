#!/bin/bash
# The jigsaw puzzles.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_six_pictures_are_cut_into_4_6_and_9() {
    run_script picture-puzzle_rounds.nog
    expect_equal "$(xargs <stdout)" '1-4 cccc 5-10 ceccec 11-19 cecemecec 6'
}

test_two_taps_try_a_piece_in_each_place_and_it_fits_only_one() {
    local place
    for place in '300 93' '444 93' '300 207' '444 207'; do
        play_scene picture-puzzle <<<$'wait 2\nclick 525 372\nwait 1\n'"click $place"$'\nwait 1'
        traced record . >>tries
    done
    expect_equal "$(sort tries | xargs)" 'FALSE FALSE FALSE TRUE'
}

test_the_picture_is_whole_after_the_last_piece_and_not_before() {
    play_scene picture-puzzle <<<$'move\nmove\nmove\nwait 3\nexpect picture.alpha < 0.5\nmove\nwait 2\nexpect picture.alpha = 1'
}

run_tests "$@"
