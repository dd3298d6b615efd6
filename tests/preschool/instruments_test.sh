#!/bin/bash
# Who is playing behind the curtain.
# shellcheck source=tests/preschool/band.sh
. "$(dirname "${BASH_SOURCE[0]}")/band.sh"

test_rounds_are_fair_and_every_note_is_in_range() {
    run_script instruments_rounds.nog
    expect_equal "$(sort -u stdout)" checked
}

test_the_player_who_is_found_was_introduced_and_is_the_one_heard() {
    play_scene instruments <<<'follow 150'
    expect_equal "$(awk '$3 ~ /^band\./ { met[substr($3, 6)] } $3 ~ /listen/ { heard = "" }
        $3 ~ /^note-/ && heard == "" { heard = substr($3, 6) }
        $3 ~ /found/ { rounds++; if ($3 != "instruments.found." heard || !(heard in met)) print }
        END { if (rounds < 5) print "few rounds" }' trace)" ''
}

test_the_curtain_plays_the_tune_again_and_is_no_answer() {
    play_scene instruments <<<$'wait 16\nclick booth\nwait 2'
    [[ -n $(awk '$1 > 16 && $3 ~ /^note-/' trace) ]] || fail "$(cat trace)"
    expect_equal "$(traced record .)" ''
}

test_the_hint_shows_a_shadow_which_the_answer_lights() {
    play_scene instruments <<<$'miss\nwait 6\nexpect player.z < 2\nmiss\nwait 6\nexpect player.z > 2\nexpect player.tint = 0
move\nwait 1\nexpect player.alpha = 1\nexpect player.tint > 0'
}

test_nothing_clips() {
    play_scene instruments --audio-out out.wav <<<'follow 60'
    expect_headroom out.wav
}

run_tests "$@"
