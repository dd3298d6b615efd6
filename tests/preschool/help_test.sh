#!/bin/bash
# The hand and the waiting places, which many activities share.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# After one move, the gap is at the far end of the wall.
test_the_hand_comes_from_the_left_at_the_right_edge_of_the_stage() {
    play_scene size-order <<<$'wait 28\nexpect hand.visible = TRUE\nexpect hand.flip = FALSE'
    play_scene patterns <<<$'move\nwait 28\nexpect halo.x > 540\nexpect hand.flip = TRUE'
}

test_pressing_a_place_that_waits_for_a_piece_asks_again() {
    local scene place
    while read -r scene place; do
        play_scene "$scene" <<<$'wait 45\nclick '"$place"$'\nwait 0.2\nexpect hints.lastHelp = "prompt"'
        expect_equal "$(awk '$1 > 45 { print $2 }' trace | head -2 | xargs)" 'sound say'
    done <<'END'
patterns gap
size-order arrow
story-order second
stickers page
word-builder second
END
}

test_a_piece_that_is_put_down_nowhere_makes_a_sound() {
    play_scene size-order <<<$'wait 5\nclick stage\nwait 1\nclick 250 30\nwait 0.1'
    expect_equal "$(awk '$1 > 6 { print $2, $3 }' trace)" 'sound pop'
}

run_tests "$@"
