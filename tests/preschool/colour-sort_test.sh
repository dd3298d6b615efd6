#!/bin/bash
# The trucks that are loaded with bricks of their colour.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# Colours times shapes: 4 x 1, then 6 x 2 and 8 x 3.
test_each_brick_has_one_truck_and_each_truck_has_room() {
    run_script colour-sort_rounds.nog
    expect_equal "$(xargs <stdout)" '4 12 24'
}

test_two_taps_try_a_brick_in_each_truck_and_only_its_colour_takes_it() {
    local x colour
    for x in 259 461; do
        play_scene colour-sort <<<$'wait 3\nclick 472 366\nwait 2\n'"click $x 194"$'\nwait 1'
        echo "$(traced record .) $(traced say 'brick|truck')" >>tries
    done
    colour=$(grep -om1 'brick\.[a-z]*' tries | cut -d. -f2)
    expect_equal "$(grep -c "^TRUE .*truck\.$colour" tries)" 1
    expect_equal "$(grep -v "truck\.$colour" tries | grep -c '^FALSE .*truck\.')" 1
}

test_the_trucks_drive_off_after_the_last_brick_and_not_before() {
    play_scene colour-sort <<<$'move\nmove\nmove\nwait 6\nmove\nwait 7'
    expect_equal "$(traced sound 'clunk|engine' | sed 's/dumper-//g')" 'engine clunk clunk clunk clunk engine'
}

run_tests "$@"
