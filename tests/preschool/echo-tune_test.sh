#!/bin/bash
# The toadstools' tune. On seed 1 it begins with the third.
# shellcheck source=tests/preschool/music.sh
. "$(dirname "${BASH_SOURCE[0]}")/music.sh"

test_each_level_has_more_singers_and_a_longer_tune() {
    run_script echo-tune_rounds.nog
    expect_equal "$(xargs <stdout)" '3:1-3 4:1-4 5:1-5'
}

# Each is heard twice: sung, and then played back.
test_the_tune_grows_by_a_note() {
    play_scene echo-tune <<<'follow 40'
    expect_equal "$(awk '$3 == "note-flute" { notes++ } $3 == "echo-squeak" { print notes; notes = 0 }' trace | head -3 | xargs)" '2 4 6'
}

test_a_slip_starts_the_same_tune_again() {
    play_scene echo-tune <<<$'move\nmove\nexpect game.position = 2\nmiss\nexpect game.position = 1\nwait 4\nmove\nmove\nwait 1'
    expect_equal "$(traced record .)" 'TRUE FALSE TRUE'
    expect_equal "$(awk '$NF == "FALSE" { slipped = 1 } slipped && $3 == "note-flute"' trace | wc -l)" $((1 + 2 + 2))
}

test_a_double_tap_and_joining_in_are_not_mistakes() {
    local all=$'click toadstool1\nclick toadstool2\nclick toadstool3'
    play_scene echo-tune <<<"wait 1"$'\n'"$all"$'\nmove\nmove\nwait 0.3\nclick toadstool3\nmove\nwait 1'
    expect_equal "$(traced record .)" 'TRUE TRUE'
}

test_once_shown_the_hand_leads_through_the_whole_tune() {
    play_scene echo-tune <<<$'move\nmiss\nwait 4\nmiss\nwait 5\nmiss\nwait 4\nmove\nwait 0.5\nexpect game.position = 2\nexpect hand.visible = TRUE'
}

test_mashing_never_clips() {
    expect_mashing_never_clips echo-tune
}

run_tests "$@"
