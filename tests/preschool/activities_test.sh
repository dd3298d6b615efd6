#!/bin/bash
# Usage: activities_test.sh [PATTERN]
# The rules that every activity keeps, played as children would play. SEEDS='1 2 3' tries more seeds.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# right_answers_after SECONDS
right_answers_after() {
    awk -v from="$1" '$1 >= from && $2 == "record" && $NF == "TRUE"' trace | wc -l
}

following_scores_and_reaches_level_3() {
    play_scene "$@" <<<$'follow 180\nexpect rewards.bricksEarned >= 2\nfollow 120\nexpect levels.highestLevel = 3'
    expect_equal "$(traced record FALSE)" ''
    (($(right_answers_after 0) - $(right_answers_after 180) >= 3)) || fail "too few right answers: $(cat trace)"
    expect_equal "$(traced say praise | tr ' ' '\n' | uniq -d)" ''
}

# Some moves, such as counting, cannot be wrong. So this follows to the first that can.
moves_before_an_answer() {
    local moves=''
    for _ in {1..20}; do
        (play_scene "$@" <<<"$moves"$'miss\nwait 4') >/dev/null 2>&1 || true
        [[ -z $(traced record .) ]] || break
        moves+=$'move\n'
    done
    printf '%s' "$moves"
}

wrong_answers_climb_the_hint_ladder() {
    local rung=$'miss\nwait 6'
    play_scene "$@" <<END
$(moves_before_an_answer "$@")
$rung
expect hints.lastHelp = "encourage"
$rung
expect hints.lastHelp = "hint"
expect hand.visible = FALSE
$rung
expect hints.lastHelp = "show"
expect hand.visible = TRUE
expect answers.missesThisRound = 3
follow 20
expect hand.visible = FALSE
END
    [[ $(traced record .) == 'FALSE FALSE FALSE TRUE'* ]] || fail "$(cat trace)"
}

an_idle_child_is_prompted_and_then_left_alone() {
    play_scene "$@" <<<$'wait 45\nexpect hand.visible = TRUE\nwait 30\nclick host\nwait 1\nexpect hints.lastHelp = "prompt"'
    expect_equal "$(awk '$2 == "say" && $1 > 50 && $1 < 75' trace)" ''
    [[ -n $(awk '$2 == "say" && $1 >= 75' trace) ]] || fail "the host did not ask again"
}

two_taps_do_what_a_drag_does() {
    play_scene "$@" <<<$'follow 120 tapping\nexpect rewards.bricksEarned >= 1'
    expect_equal "$(traced record FALSE)" ''
}

# A monkey seldom finishes a round. Right moves between its bouts take it through every level and pay-off.
mashing_leaves_no_dead_end() {
    local bouts
    bouts=$(printf 'monkey 5 except home\nfollow 5\n%.0s' {1..60})
    play_scene "$@" <<<"$bouts"$'\nfollow 90'
    expect_equal "$(traced scene .)" "$1"
    (($(right_answers_after 620) > 0)) || fail "stuck: $(tail trace)"
}

# Libraries keep their variables from scene to scene, and so may hold on to half a round.
a_child_who_leaves_in_the_middle_can_come_back() {
    grep -q "^script.destination = $1\$" "$TITLE"/scenes/*.sam || skip "no door leads here"
    play_scene "$@" <<END
move
monkey 2 except home
click home
wait 1
expect scene world
click $1
wait 5
expect scene $1
follow 90
END
    (($(right_answers_after "$(awk '$2 == "scene" { last = $1 } END { print last }' trace)") > 0)) ||
        fail "stuck: $(tail trace)"
}

for file in "$TITLE"/scenes/*.sam; do
    scene=$(basename "$file" .sam)
    grep -q '^include = .*frame' "$file" || continue
    for rule in following_scores_and_reaches_level_3 two_taps_do_what_a_drag_does \
        wrong_answers_climb_the_hint_ladder an_idle_child_is_prompted_and_then_left_alone \
        mashing_leaves_no_dead_end a_child_who_leaves_in_the_middle_can_come_back; do
        [[ $rule == wrong_* ]] && grep -q '^; free play' "$file" && continue
        # Under the sanitizers, one rule that reaches everything is enough.
        [[ $BUILD == */sanitize && $rule != mashing_* ]] && continue
        run_rule "$scene" $rule "${1:-.}"
    done
done
