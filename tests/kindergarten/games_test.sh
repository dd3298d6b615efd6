#!/bin/bash
# Usage: games_test.sh [PATTERN]
# The rules that every game keeps, played as children would play. SEEDS='1 2 3' tries more seeds.
# shellcheck source=tests/kindergarten/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

following_records_successes() {
    play_scene "$@" <<<'follow 180'
    expect_between "$(traced record TRUE | wc -w)" 3 1000
    expect_equal "$(traced record FALSE)" ''
}

mashing_leaves_no_dead_end() {
    play_scene "$@" <<<$'monkey 300 except home pause\nfollow 120'
    [[ -n $(awk '$1 > 300 && $2 == "record" && $NF == "TRUE"' trace) ]] || fail "stuck: $(tail trace)"
}

mashing_between_right_moves_is_no_fault() {
    play_scene "$@" < <(repeat 40 'monkey 3 except home pause' 'follow 5' 'tap menu' 'tap menu')
    expect_between "$(traced record TRUE | wc -w)" 3 1000
}

an_idle_child_is_shown_the_move() {
    play_scene "$@" <<<'wait 60'
    [[ -n $(traced say '\.show$') ]] || fail "$(traced say .)"
}

keys_lead_out_through_the_pause_menu() {
    play_scene "$@" < <(printf '%s\nwait 1\n' 'follow 12' 'tap menu' 'tap right' 'tap go' 'expect scene world')
    expect_contains trace menu.paused menu.leave
}

for scene in orb-catcher tug-of-war chess-tag quiet-robot; do
    for rule in following_records_successes mashing_leaves_no_dead_end mashing_between_right_moves_is_no_fault \
        an_idle_child_is_shown_the_move keys_lead_out_through_the_pause_menu; do
        [[ $BUILD == */sanitize && $rule != mashing_between* ]] && continue
        run_rule "$scene" $rule "${1:-.}"
    done
done
