#!/bin/bash
# Feeding the creature. At level 1 the two things stand at 341 and 491.
# shellcheck source=tests/preschool/words.sh
. "$(dirname "${BASH_SOURCE[0]}")/words.sh"

test_every_course_has_one_right_answer_and_no_near_miss() {
    run_word_script first-sounds_rounds.nog
    expect_equal "$(cat stdout)" '12 sounds'
}

test_touching_one_picture_after_another_names_them_and_is_no_answer() {
    play_scene first-sounds <<<$'wait 6\nclick 341 366\nwait 1\nclick 491 366\nwait 1'
    local named
    read -ra named < <(traced say '^word')
    expect_equal "${named[*]:2}" "${named[*]:0:2}"
    expect_equal "$(traced record .)" ''
}

test_a_child_who_interrupts_the_names_still_hears_the_question() {
    play_scene first-sounds <<<$'wait 2\nclick 491 366\nwait 4'
    expect_equal "$(traced say ask)" first-sounds.ask
}

test_two_taps_feed_the_creature_which_chews_only_its_own_sound() {
    play_scene first-sounds <<<$'wait 6\nmiss\nwait 6'
    expect_equal "$(traced sound 'raspberry|crunch')" muncher-raspberry
    play_scene first-sounds <<<$'wait 6\nclick 341 366\nclick creature\nwait 1.2\nclick 491 366\nclick creature\nwait 1'
    [[ $(traced record .) == *TRUE && $(traced sound crunch) ]] || fail "$(cat trace)"
}

test_what_the_host_says_about_a_first_sound_is_true() {
    play_scene first-sounds <<<$'miss\nwait 6\nmiss\nwait 8\nfollow 120'
    word_table >table
    expect_equal "$(awk 'NR == FNR { first["word." $1] = "sound." $2; next } $2 != "say" { next }
        last == "first-sounds.starts" && $3 ~ /^sound/ { claims++; if (first[before] != $3) print before, $3 }
        { before = last; last = $3 } END { if (claims < 10) print "only", claims }' table trace)" ''
}

run_tests "$@"
