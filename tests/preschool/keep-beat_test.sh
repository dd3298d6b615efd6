#!/bin/bash
# The parade.
# shellcheck source=tests/preschool/band.sh
. "$(dirname "${BASH_SOURCE[0]}")/band.sh"

# Stars are gained only by a drummer with more steady taps than stray ones.
test_steady_drummers_gain_stars_whatever_their_delay_and_others_lose_them() {
    run_script keep-beat_rounds.nog
    expect_equal "$(wc -l <stdout)" 24
    expect_equal "$(awk '/hurrying|random|mashing/ ? $2 >= 50 : $2 < 85' stdout)" ''
}

test_a_child_who_hears_the_music_late_finishes_the_parade() {
    local tempo taps
    for tempo in 100 104 108 112; do
        # The same seed gives the same tempo, and only that one is played.
        printf 'expect band.beat > %s\nexpect band.beat < %s\n' \
            "$(awk "BEGIN { print 60 / ($tempo + 1) }")" "$(awk "BEGIN { print 60 / ($tempo - 1) }")" >probe.play
        tumblebrick "$ROOT/build/preschool.pak" --headless --scene keep-beat --play probe.play 2>/dev/null && break
    done
    # The first tap is a quarter of a second after a beat, and so are the rest.
    taps=$(awk "BEGIN { for (n = 0; n < 30; n++) print \"click drum\nwait \" 60 / $tempo - 0.02 }")
    play_scene keep-beat --fps 100 --draw-every 500 <<<$'wait 0.42\n'"$taps"$'\nwait 3\nexpect rewards.bricksEarned = 1'
    expect_equal "$(traced record . | cut -d' ' -f1-3)" 'TRUE TRUE TRUE'
}

test_wild_drumming_earns_nothing_and_is_not_nagged() {
    play_scene keep-beat <<<"$(printf 'click drum\n%.0s' {1..100})"
    expect_equal "$(traced record .)" 'FALSE FALSE'
}

test_the_whole_parade_does_not_clip() {
    play_scene keep-beat --audio-out out.wav <<<'follow 25'
    expect_equal "$(traced say 'done')" keep-beat.done
    expect_headroom out.wav
}

run_tests "$@"
