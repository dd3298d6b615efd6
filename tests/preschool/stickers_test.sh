#!/bin/bash
# Making scenes with stickers.
# shellcheck source=tests/preschool/studio.sh
. "$(dirname "${BASH_SOURCE[0]}")/studio.sh"

test_every_sticker_moves_and_comes_back() {
    run_script stickers_moves.nog
    expect_equal "$(cat stdout)" 'checked 24 stickers'
}

test_two_taps_stick_as_a_drag_does_and_undo_takes_it_off() {
    visit stickers <<END
shot bare.png
drag 240 400 300 200
wait 2
shot dragged.png
click undo
wait 1
shot undone.png
click 240 400
click 300 200
wait 2
shot tapped.png
END
    expect_another_page bare.png dragged.png
    expect_same_page bare.png undone.png
    expect_same_page dragged.png tapped.png
}

test_a_scene_outlasts_the_show_a_drag_off_the_page_other_backdrops_and_a_restart() {
    visit stickers <<END
drag 240 400 300 200
wait 2
shot made.png
click play
wait 1
shot moving.png
wait 4
drag 300 200 300 460
wait 1
shot still.png
$(printf 'click travel\nwait 0.2\n%.0s' {1..4})
END
    visit stickers <<<'shot again.png'
    expect_another_page made.png moving.png
    expect_same_page made.png still.png
    expect_same_page made.png again.png
}

test_a_full_page_says_so() {
    visit stickers <<<"$(printf 'drag 240 400 300 200\nwait 0.2\n%.0s' {1..31})"
    expect_equal "$(traced say full)" stickers.full
}

test_mashing_spares_the_gallery() {
    expect_mashing_spares_the_gallery stickers
}

test_a_button_beside_the_page_works_with_a_sticker_in_hand() {
    visit stickers <<<$'click 240 400\nclick 84 128\nwait 0.5\nexpect game.backdrop = 2'
}

run_tests "$@"
