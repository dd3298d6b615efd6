#!/bin/bash
# The looping song, and the songbook that keeps it.
# shellcheck source=tests/preschool/music.sh
. "$(dirname "${BASH_SOURCE[0]}")/music.sh"

# build TOWER...: the steps that add a brick to each.
build() {
    local tower
    for tower in "$@"; do echo "click $((80 * tower - 40)) 300"; done
}

# At 7 frames a second no beat falls on a frame. The host has stopped prompting by 35 s.
test_it_keeps_time_to_five_milliseconds_over_a_minute() {
    hear_scene song-bricks --fps 7 <<<"$(build 1 4)"$'\nwait 100'
    onsets heard.wav | awk '$1 > 35' >beats
    expect_between "$(wc -l <beats)" 40 42
    expect_between "$(awk 'NR == 1 { first = $1 }
        { late = $1 - first - 0.4 * int(($1 - first) / 0.4 + 0.5); if (late > most) most = late; if (late < least) least = late }
        END { print most - least }' beats)" 0 0.005
    expect_equal "$(awk 'NR > 1 { printf "%.2f\n", $1 - last } { last = $1 }' beats | sort -u | xargs)" '1.20 2.00'
}

test_a_taller_tower_is_a_higher_note_and_a_sixth_brick_topples_it() {
    local note steps='' start
    for note in 72 74 76 79 81; do
        steps+=$(build 8)$'\n'
        hear_scene song-bricks --save-dir "saves$note" <<<"wait 6"$'\n'"${steps}wait 4"
        start=$(onsets heard.wav | tail -1)
        expect_between "$(cents_off "$start + 0.03" "$start + 0.2" $note)" -10 10
    done
    play_scene song-bricks <<<"$steps$(build 8)"$'\nwait 10'
    expect_equal "$(awk '$1 > 2 && $3 ~ /^note-/' trace)" ''
}

test_a_song_and_its_undo_survive_a_restart() {
    local again=$'wait 8'
    play_scene song-bricks --save-dir saves <<<"$(build 1 3 3 6)"$'\nclick 120 400\nclick jukebox\nwait 1'
    hear_scene song-bricks --save-dir saves <<<"$again"$'\nexpect songbook.songsEverKept = 1'
    expect_equal "$(traced sound ^note- | cut -d' ' -f1-4)" 'note-xylophone note-drum note-xylophone note-xylophone'
    mv heard.wav before.wav
    play_scene song-bricks --save-dir saves <<<'click broom'
    play_scene song-bricks --save-dir saves <<<"$again"
    expect_equal "$(traced sound ^note-)" ''
    play_scene song-bricks --save-dir saves <<<'click undo'
    hear_scene song-bricks --save-dir saves <<<"$again"
    cmp before.wav heard.wav
    play_scene song-bricks --save-dir saves --child Other <<<"$again"$'\nexpect songbook.songsEverKept = 0'
    expect_equal "$(traced sound ^note-)" ''
}

test_only_a_new_song_earns_a_brick() {
    local keep=$'\nclick jukebox\nwait 16\nexpect rewards.bricksEarned ='
    play_scene song-bricks <<<"$(build 1 2)$keep 0"$'\n'"$(build 3)$keep 1$keep 1"$'\n'"$(build 3)$keep 2"
}

test_it_rests_when_the_child_has_gone() {
    play_scene song-bricks <<<"$(build 1)"$'\nwait 140\nclick host\nwait 2'
    expect_equal "$(awk '$3 ~ /^note-/ && $1 > 121 { print int($1 / 10) }' trace)" 14
}

test_mashing_never_clips() {
    expect_mashing_never_clips song-bricks
}

# A title of its own, with the songbook and nothing else of the activities.
test_the_songbook_keeps_the_last_eight_and_plays_and_exports_them_anywhere() {
    mkdir -p title/scripts title/sounds
    cp "$TITLE"/scripts/lib/{songbook,notes}.nog title/scripts
    cp "$TITLE/sounds/note-xylophone.wav" title/sounds
    direct 'USE "songbook"' 'DIM loaded = "note-xylophone"' 'ON Start' \
        'IF SongCount > 0 THEN Print SongCount & " " & ExportSong(2) : PlaySong 2 : RETURN' \
        'FOR EACH note IN [71, 72, 73, 74, 75, 76, 77, 78, 79, 79, 79]' 'DIM song = NEW Song' \
        'AddNote song, "xylophone", 72, 0' 'AddNote song, "xylophone", note, 1' 'KeepSong song' 'NEXT' 'END ON'
    play --save-dir saves --child Ada <<<'wait 1'
    listen --save-dir saves --child Ada <<<'wait 3'
    expect_printed '8 saves/creations/Ada song 8.wav'
    expect_between "$(cents_off 1.2 1.35 78)" -10 10
    cp 'saves/creations/Ada song 8.wav' heard.wav
    expect_between "$(cents_off 1.03 1.2 78)" -10 10
}

run_tests "$@"
