#!/bin/bash
# shellcheck source=tests/kindergarten/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_pieces_move_and_score_by_the_rules() {
    run_script chess-tag_rules.nog
    expect_equal "$(cat stdout)" 'checked 2000 boards
pawn 1 3 3 5 9 10
knight 1 1 1 2 3 4
bishop 1 1 1 2 3 4
rook 1 1 1 1 2 2
queen 1 1 1 1 1 2
king 1 1 1 1 1 1
corner to corner in 6
a bishop changes colour by 0'
}

test_a_play_file_wins() {
    play_file chess-tag chess-tag
    expect_contains trace chess.rule.{rook,bishop,queen} scores.best
    expect_equal "$(traced say 'chess\.(won|lost)' | cut -d' ' -f1-3)" 'chess.won.1 chess.won.1 chess.won.1'
}

test_keys_alone_win_a_round() {
    play_scene chess-tag < <(echo $'tap go\nwait 3' && repeat 20 "$(for way in up right up left up right down left; do
        repeat 2 "tap $way" "tap $way" 'tap go' 'wait 0.9'
    done)")
    expect_contains trace chess.how.keys chess.won.1
}

test_teams_grow_to_sixteen_a_side() {
    play_scene chess-tag <<<$'follow 180\nexpect levels.highestLevel = 3\nexpect chess-round.teamSize = 16'
}

# The rook starts at the bottom left, and cannot go on a slant.
test_a_square_out_of_reach_brings_the_rule_again() {
    play_scene chess-tag <<<$'move\nwait 9\nclick 248 352\nwait 4\nclick 152 304\nwait 0.5'
    expect_equal "$(traced record .)" 'FALSE TRUE'
    expect_equal "$(traced say rule)" 'chess.rule.rook chess.rule.rook'
}

test_pressing_a_teammate_changes_piece() {
    play_scene chess-tag <<<$'move\nwait 1\nclick 200 448\nwait 1\nclick 248 352\nwait 0.5'
    expect_contains trace chess.rule.knight
    expect_equal "$(traced record .)" TRUE
}

test_two_children_each_have_their_own_keys() {
    play_scene chess-tag <<'END'
click 420 290
wait 1
tap down 2
tap go 2
wait 1
expect second.standsOn = 9
expect first.standsOn = 57
tap up 1
tap go 1
wait 1
expect second.standsOn = 9
expect first.standsOn = 49
click 200 160
wait 1
expect second.standsOn = 10
END
}

run_tests "$@"
