#!/bin/bash
# The xylophone, its parrot and its book.
# shellcheck source=tests/preschool/music.sh
. "$(dirname "${BASH_SOURCE[0]}")/music.sh"

# strike GAP BAR...: the steps that play those bars.
strike() {
    local bar
    for bar in "${@:2}"; do printf 'click bar%s\nwait %s\n' "$bar" "$1"; done
}

# The time of each note in the trace, one a line.
note_times() {
    awk '$3 == "note-xylophone" { print $1 }' trace
}

test_each_bar_is_within_ten_cents_of_its_note() {
    local notes=(72 74 76 77 79 81 83 84) times bar
    hear_scene xylophone <<<"wait 5"$'\n'"$(strike 1 {1..8})"
    mapfile -t times < <(note_times)
    for bar in {0..7}; do
        expect_between "$(cents_off "${times[bar]} + 0.03" "${times[bar]} + 0.2" "${notes[bar]}")" -10 10
    done
}

test_the_parrot_gives_back_the_notes_and_their_rhythm() {
    hear_scene xylophone <<<"wait 5"$'\n'"$(strike 0.3 1 && strike 0.5 5 && strike 3 8)"$'\nclick parrot\nwait 8'
    local times
    mapfile -t times < <(note_times)
    expect_equal "${#times[@]} $(traced record .)" '6 TRUE'
    expect_equal "$(awk "BEGIN { print ${times[4]} - ${times[3]}, ${times[5]} - ${times[4]} }")" '0.5 0.7'
    expect_between "$(cents_off "${times[5]} + 0.25" "${times[5]} + 0.4" 84)" -10 10
}

test_hearing_it_again_earns_no_second_brick() {
    play_scene xylophone <<<"$(strike 0.3 1 2 3)"$'\nclick parrot\nwait 10\nclick parrot\nwait 10\nexpect rewards.bricksEarned = 1'
    expect_equal "$(note_times | wc -l)" 9
}

test_a_sliding_finger_plays_each_bar_once() {
    play_scene xylophone <<<$'press bar1\npoint bar2\npoint bar3\nrelease bar3\npoint bar4'
    expect_equal "$(note_times | wc -l)" 3
}

test_the_star_waits_for_each_note_of_twinkle_twinkle() {
    play_scene xylophone <<END
click book
$(strike 0.2 1 1 5 8 5 6 6 5 4 4 3 3 2 2)
expect star.visible = TRUE
expect songbook.songsEverKept = 0
$(strike 14 1)
expect star.visible = FALSE
expect rewards.bricksEarned = 1
END
    expect_equal "$(note_times | wc -l)" $((15 + 14))
}

test_a_child_who_ignores_the_star_is_left_to_play() {
    play_scene xylophone <<<"click book"$'\n'"$(strike 0.2 8 7 8 7)"$'\nexpect star.visible = FALSE'
}

test_a_recording_and_its_undo_survive_a_restart() {
    play_scene xylophone --save-dir saves <<<"$(strike 0.3 1 2 3 4)"$'\nclick parrot\nwait 10\nclick bar8'
    play_scene xylophone --save-dir saves <<<$'click undo\nclick undo\nclick undo\nclick parrot\nwait 4'
    expect_equal "$(note_times | wc -l)" 3
}

test_mashing_never_clips() {
    expect_mashing_never_clips xylophone
    hear_scene xylophone --fps 60 <<<"$(for _ in {1..20}; do printf 'key %s\n' {1..8}; done)"$'\nwait 1'
    expect_no_clipping
}

test_every_tune_fits_the_bars_and_the_stave() {
    run_script xylophone_tunes.nog
    expect_equal "$(xargs <stdout)" 'star 14 umbrella 12 pig 12 moon 11 cake 17 boat 27'
}

run_tests "$@"
