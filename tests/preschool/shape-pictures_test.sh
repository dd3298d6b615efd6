#!/bin/bash
# The outlines that are filled with shapes.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_each_level_has_three_pictures_whose_gaps_stand_apart() {
    run_script shape-pictures_rounds.nog
    expect_equal "$(xargs <stdout)" '3 3 3'
}

# The fish has two triangles, which point different ways, and a rectangle. Some triangle is among its first three shapes.
test_a_triangle_goes_in_either_of_the_fishs_triangles_by_two_taps() {
    local seed x gap
    for seed in {1..20}; do
        play_scene shape-pictures --seed "$seed" <<<'wait 1'
        [[ -z $(traced say fish) ]] || break
    done
    for x in 288 424 560; do
        play_scene shape-pictures --seed "$seed" <<<$'wait 1\n'"click $x 380"$'\nwait 1'
        [[ -z $(traced say triangle) ]] || break
    done
    for gap in 375 470 308; do
        play_scene shape-pictures --seed "$seed" <<<$'wait 1\n'"click $x 380"$'\nwait 1\n'"click $gap 164"$'\nwait 1'
        traced record . >>tries
    done
    expect_equal "$(xargs <tries)" 'TRUE TRUE FALSE'
}

test_a_finished_picture_comes_alive_before_the_next_is_drawn() {
    play_scene shape-pictures <<<'follow 40'
    [[ $(traced say 'make|alive') =~ ^shape-pictures.make.([a-z-]+)\ shape-pictures.alive.([a-z-]+)\ shape-pictures.make ]] || fail "$(cat trace)"
    expect_equal "${BASH_REMATCH[2]}" "${BASH_REMATCH[1]}"
}

run_tests "$@"
