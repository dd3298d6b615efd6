#!/bin/bash
# The title as a whole: the way in, and what it shares with Preschool.
# shellcheck source=tests/kindergarten/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_it_checks_with_no_warning() {
    XDG_CACHE_HOME=$FILLED_CACHE expect_status 0 sam check "$TITLE"
    expect_equal "$(cat stderr)" ''
}

test_every_door_leads_to_its_game_and_home_again() {
    local door
    for door in '304 176 orb-catcher' '516 176 tug-of-war' '304 372 chess-tag' '516 372 quiet-robot'; do
        play_scene world <<<"click ${door% *}"$'\nwait 3\n'"expect scene ${door##* }"$'\nclick home\nwait 2\nexpect scene world'
    done
}

test_a_new_child_who_takes_the_hints_signs_in_and_plays() {
    play_scene sign-in --save-dir saves <<<'follow 150'
    expect_between "$(traced record TRUE | wc -w)" 1 1000
}

test_one_child_has_records_in_both_titles() {
    play_scene tug-of-war --child Ann --save-dir saves <<<'follow 30'
    TITLE_NAME=preschool play_scene count --child Ann --save-dir saves <<<'follow 30'
    expect_status 0 tumblebrick report --save-dir saves --format json
    expect_equal "$(jq -r '[.[] | .child + " " + .title] | unique | join(", ")' stdout)" 'Ann kindergarten, Ann preschool'
}

test_every_skill_has_a_name_for_the_grown_ups() {
    local scene skill
    for scene in orb-catcher tug-of-war chess-tag quiet-robot; do
        play_scene $scene <<<'follow 60'
        awk '$2 == "record" { print $3 }' trace | sort -u >skills
        [[ -s skills ]] || fail "$scene recorded nothing"
        while read -r skill; do
            expect_equal "$(grep -rlF "msgid \"skill.$skill\"" "$TITLE/text" | wc -l)" 2
        done <skills
    done
}

run_tests "$@"
