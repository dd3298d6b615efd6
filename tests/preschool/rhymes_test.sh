#!/bin/bash
# The saucers. At level 1 two things stand at 341 and 491, under a pilot at 349, 182.
# shellcheck source=tests/preschool/words.sh
. "$(dirname "${BASH_SOURCE[0]}")/words.sh"

test_every_pilot_has_one_rhyme_and_no_near_miss() {
    run_word_script rhymes_rounds.nog
    expect_equal "$(cat stdout)" '15 rhymes'
}

test_touching_the_pictures_and_the_pilot_names_them_and_is_no_answer() {
    play_scene rhymes <<<$'wait 6\nclick 341 374\nwait 1\nclick 491 374\nwait 1\nclick 349 182\nwait 1'
    local named
    read -ra named < <(traced say '^word')
    expect_equal "${named[*]:3}" "${named[*]:0:3}"
    expect_equal "$(traced record .)" ''
}

test_two_taps_seat_a_rhyme_and_the_saucer_flies() {
    play_scene rhymes <<<$'wait 6\nclick 341 374\nclick 451 182\nwait 1.2\nclick 491 374\nclick 451 182\nwait 5'
    [[ $(traced record .) == *TRUE && $(traced sound zoom) ]] || fail "$(cat trace)"
}

test_the_saucer_that_was_not_asked_about_may_be_filled_first() {
    play_scene rhymes <<END
$(printf 'move\n%.0s' 1 2 3)
wait 14
$(printf 'drag %s 374 568 182\nwait 4\n' 269 416 563)
END
    expect_equal "$(traced record TRUE)" 'TRUE TRUE TRUE TRUE'
}

test_what_the_host_says_about_a_pair_is_true() {
    play_scene rhymes <<<$'miss\nwait 6\nmiss\nwait 8\nfollow 120'
    word_table >table
    expect_equal "$(awk 'NR == FNR { rhyme["word." $1] = $3; next } $2 != "say" { next }
        $3 ~ /^rhymes\.(yes|hint|no)$/ { claims++; if ((rhyme[before] == rhyme[last]) == ($3 == "rhymes.no")) print before, last, $3 }
        { before = last; last = $3 } END { if (claims < 10) print "only", claims }' table trace)" ''
}

run_tests "$@"
