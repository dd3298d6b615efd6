#!/bin/bash
# The seesaw that compares two groups.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_comparisons_are_fair_and_give_nothing_away() {
    run_script more-fewer_rounds.nog
    expect_equal "$(cat stdout)" checked
}

test_what_the_host_says_of_each_pair_is_true() {
    play_scene more-fewer <<<'follow 200'
    traced say '^number|than' | sed 's/number\.//g; s/more-fewer\.than\.//g' | xargs -n3 >said
    expect_equal "$(awk 'NF == 3 && ($1 == $3 || ($1 > $3) != ($2 == "more"))' said)" ''
    expect_equal "$(awk 'NF == 3 { print $2 }' said | sort -u | xargs)" 'fewer more'
}

# The first question is always "more", so of these two plays exactly one is right.
test_two_taps_put_a_group_on_and_the_larger_goes_down() {
    local side end sign answers=''
    for side in left right; do
        play_scene more-fewer <<<"wait 2"$'\n'"click $side"$'\nclick seesaw\nwait 1'
        answers+=$(traced record .)
        [[ $(traced record .) == TRUE ]] || continue
        for end in '250 <' '570 >'; do
            read -r end sign <<<"$end"
            play_scene more-fewer <<<"wait 2"$'\n'"drag $side $end 230"$'\nwait 3\n'"expect plank.angle $sign 0"
        done
    done
    [[ $answers == TRUEFALSE || $answers == FALSETRUE ]] || fail "$answers"
}

test_a_wrong_group_goes_back_and_the_seesaw_stays_level() {
    play_scene more-fewer <<<$'miss\nwait 2\nexpect left.y = 398\nexpect right.y = 398\nexpect plank.angle = 0'
    expect_equal "$(traced say not)" more-fewer.not.more
}

run_tests "$@"
