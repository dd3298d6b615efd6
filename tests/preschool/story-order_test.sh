#!/bin/bash
# Putting stories in order.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_generated_rounds_are_fair() {
    run_script story-order_rounds.nog
    expect_equal "$(cat stdout)" '7 stories'
}

test_every_story_is_performed_from_its_first_picture_to_its_last() {
    play_scene story-order <<<'follow 420'
    awk '$3 == "story-order.watch" { playing = 1; told = "" }
        playing && $2 == "say" && $3 ~ /^story-order.*[1-4]$/ { told = told substr($3, length($3)) }
        playing && $3 == "cheer" { print told; playing = 0 }' trace | sort -u >tellings
    expect_equal "$(xargs <tellings)" '1234 124 134'
}

# At level 1 the two loose pictures lie at 337 and 447, so one of them belongs in the second frame.
test_a_picture_can_be_tapped_and_then_its_frame() {
    play_scene story-order <<<$'wait 2\nclick 337 388\nclick second\nwait 2\nclick 447 388\nclick second\nwait 1'
    [[ $(traced record .) == *TRUE* ]] || fail "$(cat trace)"
}

test_a_second_tap_on_another_picture_names_that_one() {
    play_scene story-order <<<$'wait 6\nclick 337 388\nwait 0.5\nclick 447 388\nwait 0.5'
    expect_equal "$(awk '$1 > 6 && $2 == "say" { print $3 }' trace | sort -u | grep -c '\.[1-4]$')" 2
}

run_tests "$@"
