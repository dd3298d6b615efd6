#!/bin/bash
# Hiding the cat.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_generated_rounds_are_fair_and_ask_every_recorded_question() {
    run_script positions_rounds.nog
    expect_equal "$(sort stdout)" "$(grep -o 'positions\.put\.[a-z.]*' "$TITLE/text/en/positions.po" | sort)"
}

# At level 1 the two places are at 410, 205 (on) and 410, 304 (under), so one of these is right.
test_a_tap_on_a_place_sends_the_cat_with_or_without_a_tap_on_her() {
    for first in 'wait 0.1' 'click cat'; do
        play_scene positions <<<$'wait 2\n'"$first"$'\nclick 410 205\nwait 4\n'"$first"$'\nclick 410 304\nwait 1'
        [[ $(traced record .) == *TRUE ]] || fail "$(cat trace)"
    done
}

test_a_wrong_place_is_named_and_the_cat_comes_back() {
    play_scene positions <<<$'miss\nwait 4\nexpect cat.x = 272\nexpect cat.y = 394\nexpect cat.draggable = TRUE'
    local asked named
    asked=$(traced say 'positions.put')
    named=$(traced say 'positions.is')
    [[ $named == *."${asked##*.}" && $named != "${asked/put/is}" ]] || fail "$asked, then $named"
}

run_tests "$@"
