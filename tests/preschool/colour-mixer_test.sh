#!/bin/bash
# The bowl in which two paints are mixed.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

RED='282 388' YELLOW='422 388' BLUE='562 388'

# pour JUG: by two taps.
pour() {
    printf 'wait 2\nclick %s\nwait 0.5\nclick bowl\nwait 1\n' "$1"
}

test_each_colour_has_one_recipe_among_the_paints_on_offer() {
    run_script colour-mixer_rounds.nog
    expect_equal "$(xargs <stdout)" '3 6 10 orange green purple'
}

test_blue_and_yellow_make_green_whether_or_not_it_was_asked_for() {
    local seed
    for seed in 1 2 3 4 5 6; do
        play_scene colour-mixer --seed $seed <<<"wait 6
$(pour "$BLUE" && pour "$YELLOW")
wait 1.8
expect friend.tint = $((0x34BE50))"
        expect_equal "$(traced say made)" colour-mixer.made.green
        echo "$(traced say ask | grep -c green) $(traced record .)" >>answers
    done
    expect_equal "$(sort -u answers | xargs)" '0 FALSE 1 TRUE'
}

test_the_same_paint_twice_is_no_answer() {
    play_scene colour-mixer <<<"$(pour "$RED" && pour "$RED")"
    expect_equal "$(traced record .)$(traced say same)" colour-mixer.same
}

test_the_sponge_takes_back_a_paint() {
    play_scene colour-mixer <<<"$(pour "$RED")
expect game.inBowl = 1
click sponge
$(pour "$BLUE")
expect game.inBowl = 3"
    expect_equal "$(traced record .)" ''
}

run_tests "$@"
