#!/bin/bash
# The drum. The first word always has two syllables.
# shellcheck source=tests/preschool/words.sh
. "$(dirname "${BASH_SOURCE[0]}")/words.sh"

test_each_level_adds_longer_words() {
    run_word_script syllable-drum_rounds.nog
    expect_equal "$(xargs <stdout)" '12 123 1234'
}

test_only_the_right_number_of_beats_is_right() {
    local beat=$'click drum\nwait 0.3\n' rest=$'wait 7\n'
    play_scene syllable-drum <<<"wait 5"$'\n'"$beat$rest$beat$beat$beat$rest$beat$beat$rest$rest"
    expect_equal "$(traced record .)" 'FALSE FALSE TRUE'
    expect_equal "$(traced say 'more|fewer|total')" 'syllable-drum.more syllable-drum.fewer syllable-drum.total.2'
}

test_a_slow_drummer_is_waited_for() {
    play_scene syllable-drum <<<$'wait 5\nclick drum\nwait 2.5\nclick drum\nwait 3'
    expect_equal "$(traced record .)" TRUE
}

test_stopping_to_hear_the_picture_is_no_answer() {
    play_scene syllable-drum <<<$'wait 5\nclick drum\nwait 0.5\nclick 68 174\nwait 4\nclick drum\nwait 0.3\nclick drum\nwait 2.3'
    expect_equal "$(traced say '^word' | wc -w) $(traced record .)" '2 TRUE'
}

test_the_thing_crosses_with_a_hop_for_each_syllable() {
    play_scene syllable-drum <<<'follow 200'
    expect_equal "$(awk '$2 == "record" { hops = 0 } $3 == "jungle-drum" { hops++ }
        $3 ~ /total/ { lengths[hops]; if ($3 != "syllable-drum.total." hops) print }
        END { if (!(4 in lengths)) print "no long word" }' trace)" ''
}

run_tests "$@"
