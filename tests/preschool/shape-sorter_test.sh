#!/bin/bash
# The jack-in-the-box that shapes are posted into.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# Every shape comes in every colour and size: 3 x 4, then 5 x 4 x 3 and 7 x 4 x 3.
test_each_block_fits_one_hole_and_only_its_shape_says_which() {
    run_script shape-sorter_rounds.nog
    expect_equal "$(xargs <stdout)" '12 60 84'
}

test_two_taps_try_a_block_in_each_hole_and_it_fits_only_one() {
    local x
    for x in 283 404 525; do
        play_scene shape-sorter <<<$'wait 2\nclick 542 394\nwait 2\n'"click $x 274"$'\nwait 1'
        echo "$(traced record .) $(traced say 'name|fits|hole')" >>tries
    done
    local shape
    shape=$(grep -om1 'name\.[a-z]*' tries | cut -d. -f2)
    expect_equal "$(grep -c "^TRUE .*fits\.$shape" tries)" 1
    expect_equal "$(grep -v "hole\.$shape" tries | grep -c '^FALSE .*hole\.')" 2
}

test_the_puppet_springs_out_after_the_last_block_and_not_before() {
    play_scene shape-sorter <<<$'move\nmove\nwait 5\nexpect jack.visible = FALSE\nmove\nwait 4.5\nexpect jack.visible = TRUE'
    expect_equal "$(traced sound 'plonk|boing')" 'sorter-plonk sorter-plonk sorter-plonk sorter-boing'
}

run_tests "$@"
