#!/bin/bash
# The colouring book.
# shellcheck source=tests/preschool/studio.sh
. "$(dirname "${BASH_SOURCE[0]}")/studio.sh"

test_generated_rounds_fit_their_level() {
    run_script colouring-book_rounds.nog
    expect_equal "$(cat stdout)" 'checked 3000 rounds'
}

# A hint that pointed at the wrong region would leave the right one white for ever.
test_the_hints_reach_every_region_of_every_page() {
    visit colouring-book <<<$'wait 1\nclick mode\nfollow 240\nexpect gallery.picturesEverKept >= 6'
    expect_equal "$(traced record FALSE)" ''
}

test_the_model_is_in_colour_in_every_round() {
    visit colouring-book --draw-every 1 <<<$'wait 4\nshot 1.png\nfollow 22\nwait 12\nshot 2.png\nexpect rewards.bricksEarned >= 1'
    for shot in 1.png 2.png; do
        expect_between "$(ffmpeg -v error -i $shot -vf crop=84:60:10:120,scale=1:1:flags=area -f rawvideo -pix_fmt gray - |
            od -An -tu1 | xargs)" 60 200
    done
}

test_a_wrong_colour_does_not_stay() {
    visit colouring-book <<<$'wait 4\nshot before.png\nmiss\nwait 2\nshot after.png'
    expect_equal "$(traced record .)" FALSE
    expect_same_page before.png after.png
}

test_free_colouring_is_undone_and_outlasts_page_turns_and_a_restart() {
    visit colouring-book <<END
wait 1
click mode
wait 3
shot white.png
click 120 170
wait 2
shot red.png
click well3
click 120 170
click undo
wait 2
shot undone.png
$(printf 'click turn\nwait 0.2\n%.0s' {1..6})
END
    expect_equal "$(traced record .)" ''
    visit colouring-book <<<$'wait 4\nclick mode\nwait 1\nshot again.png'
    expect_another_page white.png red.png
    expect_same_page red.png undone.png
    expect_same_page red.png again.png
}

test_mashing_spares_the_gallery() {
    expect_mashing_spares_the_gallery colouring-book
}

run_tests "$@"
