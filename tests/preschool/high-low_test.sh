#!/bin/bash
# The bird and the bear. On seed 1 the first sound is low, and can be sent from 7 s.
# shellcheck source=tests/preschool/music.sh
. "$(dirname "${BASH_SOURCE[0]}")/music.sh"

test_high_and_low_are_far_apart_and_come_unpredictably() {
    run_script high-low_rounds.nog
    expect_equal "$(xargs <stdout)" '48/79 53/79 5-12'
}

test_two_taps_send_a_sound_and_poking_an_animal_is_no_answer() {
    play_scene high-low <<<$'wait 9\nclick bird\nwait 2\nclick bubble1\nclick bird\nwait 2\nclick bubble1\nclick bear\nwait 1'
    expect_equal "$(traced record .)" 'FALSE TRUE'
}

test_every_press_of_the_bubble_or_the_horn_sounds_it_again() {
    play_scene high-low <<<"wait 13$(printf '\nclick %s\nwait 1.5' bubble1 bubble1 bubble1 horn)"
    expect_equal "$(awk '$1 >= 13 && $3 == "note-tuba"' trace | wc -l) $(traced record .)" '8 '
}

test_what_the_bird_gets_sounds_higher_than_what_the_bear_gets() {
    local time word hertz
    hear_scene high-low <<<'follow 20'
    while read -r time word; do
        hertz=$(pitch "$time - 0.35" "$time - 0.2" sinc -1300)
        if [[ $word == *.high.* ]]; then expect_between "$hertz" 750 1100; else expect_between "$hertz" 90 550; fi
    done < <(awk '$3 ~ /^high-low\.(high|low)\./ { print $1, $3 }' trace)
    [[ $(traced say .) == *high-low.high.* && $(traced say .) == *high-low.low.* ]] || fail "$(cat trace)"
}

test_mashing_never_clips() {
    expect_mashing_never_clips high-low
}

run_tests "$@"
