#!/bin/bash
# The train whose wagons are loaded to match their numerals.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_trains_are_fair_and_use_every_numeral() {
    run_script numeral-train_rounds.nog
    expect_equal "$(xargs <stdout)" '123 23456 056789'
}

test_nothing_is_judged_until_the_bell_rings() {
    play_scene numeral-train <<END
wait 4
$(printf 'click crate\nwait 0.5\n%.0s' {1..11})
expect game.loaded = 10
END
    expect_equal "$(traced record .)" ''
    expect_equal "$(traced say 'number|room')" "$(echo number.{1..10}) numeral-train.no-room"
}

test_too_few_and_too_many_are_told_apart_and_can_be_mended() {
    play_scene numeral-train <<END
wait 4
click bell-stand
wait 6
$(printf 'click crate\n%.0s' {1..4})
click bell-stand
wait 6
expect hints.lastHelp = "hint"
click wagon
expect game.loaded = 3
follow 7
END
    expect_equal "$(traced say too-)" 'numeral-train.too-few numeral-train.too-many'
    expect_equal "$(traced record .)" 'FALSE FALSE TRUE'
}

test_a_brick_can_be_taken_back_while_it_is_in_the_air() {
    play_scene numeral-train <<<$'wait 4\nclick crate\nclick wagon\nclick wagon\nwait 2\nexpect game.loaded = 0'
    expect_equal "$(traced say 'number|empty')" 'number.1 number.0 numeral-train.empty'
}

test_the_top_level_leaves_the_child_to_read_the_numeral() {
    play_scene numeral-train <<<'follow 240'
    traced say 'needs|read' | tr ' ' '\n' | cut -d. -f2 | uniq >asked
    expect_equal "$(xargs <asked)" 'needs read'
}

run_tests "$@"
