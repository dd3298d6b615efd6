#!/bin/bash
# The rocket that is stacked from biggest to smallest.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_generated_stages_differ_enough_for_their_level() {
    run_script size-order_rounds.nog
    expect_equal "$(xargs <stdout)" '4 towers of 3 5 towers of 4 56 towers of 5'
}

test_two_taps_for_each_stage_build_a_rocket() {
    local place taps=''
    for _ in 1 2 3; do
        for place in '102 175' '288 175' '102 280' '288 280'; do
            taps+="click $place"$'\nwait 0.5\nclick 504 380\nwait 1.5\n'
        done
    done
    play_scene size-order <<<$'wait 1\n'"$taps"$'wait 3\nexpect rewards.bricksEarned = 1'
}

test_a_stage_that_is_too_small_is_not_stacked() {
    play_scene size-order <<<$'miss\nwait 2\nexpect rocket.stacked = 0\nmove\nwait 1\nexpect rocket.stacked > 0'
    expect_equal "$(traced record .)" 'FALSE TRUE'
}

test_the_last_stage_is_not_an_answer_and_the_rocket_flies_and_comes_back_empty() {
    play_scene size-order <<<$'move\nmove\nmove\nwait 22\nexpect rocket.stacked = 0\nexpect space.visible = FALSE'
    expect_equal "$(traced record .)" 'TRUE TRUE'
    [[ $(traced say .) == *'number.3 number.2 number.1 size-order.go size-order.hello.'* ]] || fail "$(cat trace)"
}

run_tests "$@"
