#!/bin/bash
# The patterned wall that a crab crosses.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_walls_are_fair_and_have_the_pattern_of_their_level() {
    run_script patterns_rounds.nog
    expect_equal "$(cat stdout)" $'ABABABABA\nAABAABAAB ABBABBABB\nABCABCABC'
}

test_the_wall_is_said_as_it_is_built_and_again_as_the_hint() {
    play_scene patterns <<<'wait 40'
    local built
    built=$(awk '$1 < 12 && $3 ~ /brick\./ { print $3 }' trace | xargs)
    (($(wc -w <<<"$built") >= 6)) || fail "$built"
    expect_equal "$(traced say 'brick|hint|next')" "$built patterns.hint $built patterns.next"
}

test_two_taps_lay_a_brick_and_only_one_of_the_two_fits() {
    local choice answers=''
    for choice in first second; do
        play_scene patterns <<<$'wait 12\n'"click $choice"$'\nclick gap\nwait 1\n'"expect $choice.y = 384"
        answers+=$(traced record .)
    done
    [[ $answers == TRUEFALSE || $answers == FALSETRUE ]] || fail "$answers"
}

test_the_crab_reaches_the_far_tower_and_no_choice_is_left_behind() {
    play_scene patterns <<<$'move\nmove\nwait 2\nexpect crab.x = 598\nexpect first.visible = FALSE\nexpect second.visible = FALSE'
}

run_tests "$@"
