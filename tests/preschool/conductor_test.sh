#!/bin/bash
# The bandstand.
# shellcheck source=tests/preschool/band.sh
. "$(dirname "${BASH_SOURCE[0]}")/band.sh"

# expect_drumming FROM TEMPO: for four seconds, every stroke is within 3 ms of a half beat.
expect_drumming() {
    expect_equal "$(onsets out.wav "$1" 4 | awk -v tempo="$2" 'NR == 2 { first = $1 } NR > 2 {
        half = 30 / tempo; off = $1 - first - half * int(($1 - first) / half + 0.5)
        if (off * off > 0.003 ^ 2) print "out by", off
    } END { if (NR < tempo / 15 - 1) print "only", NR, "strokes" }')" ''
}

test_the_band_keeps_time_at_each_speed_on_a_slow_machine() {
    play_scene conductor --audio-out out.wav <<<$'wait 1\nclick drum\nwait 6.6\nclick faster\nwait 7'
    expect_drumming 3.5 108
    expect_drumming 10 132
}

test_a_sleeping_player_is_silent() {
    play_scene conductor <<<$'wait 1\nclick tuba\nclick trumpet\nwait 3\nclick tuba\nwait 4'
    expect_equal "$(awk '$3 ~ /^note-/ { print ($1 > 5.2 ? "after" : "before"), $3 }' trace | sort -u | xargs)" \
        'after note-trumpet before note-trumpet before note-tuba'
}

test_listening_alone_earns_no_more_bricks() {
    play_scene conductor <<<$'wait 1\nclick tuba\nclick trumpet\nwait 90\nexpect rewards.bricksEarned = 1'
}

test_the_band_and_its_last_piece_survive_a_restart() {
    local child=(--child Ada --save-dir saves)
    play_scene conductor "${child[@]}" <<<$'wait 1\nclick tuba\nclick faster\nwait 22\nclick drum\nclick faster\nwait 22\nexpect rewards.bricksEarned = 2'
    play_scene conductor "${child[@]}" <<<$'wait 2\nexpect tuba.awake = TRUE\nexpect trumpet.awake = FALSE\nexpect stand.speed = 5\nexpect songbook.songsEverKept = 2'
}

test_the_whole_band_at_full_speed_does_not_clip() {
    local child=(--child Ada --save-dir saves) player
    play_scene conductor "${child[@]}" <<<$'follow 170\nexpect levels.highestLevel = 3'
    {
        echo 'wait 1'
        for player in trumpet tuba xylophone drum violin guitar flute; do
            printf 'expect %s.awake = TRUE\n' "$player" >probe.play
            tumblebrick "$ROOT/build/preschool.pak" --headless --scene conductor "${child[@]}" --play probe.play 2>/dev/null ||
                echo "click $player"
        done
        printf 'click faster\n%.0s' {1..4}
        echo 'wait 20'
    } >steps
    play_scene conductor "${child[@]}" --audio-out out.wav <steps
    expect_equal "$(awk '$1 > 5 && $3 ~ /^note-/ && $3 !~ /cymbal/ { print $3 }' trace | sort -u | wc -l)" 8
    expect_headroom out.wav
}

run_tests "$@"
