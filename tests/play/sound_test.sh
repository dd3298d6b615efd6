#!/usr/bin/env bash
# Effects, speech and songs, from a title's files to what --audio-out hears.
# shellcheck source=tests/play/listen.sh
. "$(dirname "$0")/listen.sh"

test_an_effect_has_its_pitch_pan_and_volume() {
    tone sounds/note.wav 1 440
    direct 'Sound "note", 0.5, 1.5, -1'
    listen <<<'wait 1'
    expect_between "$(pitch 0.1 0.6)" 659.8 660.2
    expect_between "$(peak 0.1 0.6)" 0.149 0.151
    expect_equal "$(peak 0 1 2)" 0
    expect_equal "$(peak 0.7 1)" 0
}

test_the_mix_is_as_long_as_the_game() {
    direct 'WAIT 1'
    listen --fps 25 <<<'wait 2'
    expect_equal "$(soxi -s heard.wav) $(soxi -c heard.wav) $(soxi -b heard.wav)" \
        "$((44100 * 51 / 25)) 2 16"
}

test_a_press_is_heard_in_its_frame_and_into_the_next_scene() {
    tone sounds/pop.wav 0.5 1000
    object button x=100 y=100 width=80 height=80 script=button
    put scripts/button.nog <<<$'ON Click\nPrint Now\nSound "pop"\nGoScene "next"\nEND ON'
    SCENE=next object nobody x=0
    listen <<<$'wait 1\nclick button\nwait 1\nexpect scene next'
    expect_between "$(onsets heard.wav)" "$(<stdout)" "$(awk '{ print $1 + 0.0001 }' stdout)"
    expect_between "$(peak 1.4 1.5)" 0.25 0.31
}

test_timed_sounds_keep_time_for_a_minute_at_any_frame_rate() {
    tone sounds/tick.wav 0.01 2000
    direct 'FOR i = 1 TO 140' 'SoundAt "tick", i * 3 / 7' 'WAIT 3 / 7' 'NEXT'
    local fps
    for fps in 7 60; do
        listen --fps $fps <<<'wait 60.2'
        expect_equal "$(onsets heard.wav | awk '{ off = ($1 - NR * 3 / 7) * 44100; late += off < 0 || off > 2 }
                                      END { print NR, late }')" '140 0'
    done
}

test_stopping_sounds_drops_those_still_to_come() {
    tone sounds/note.wav 1 440
    direct 'Print SoundLength("note")' 'Sound "note"' 'SoundAt "note", 1' 'WAIT 0.5' 'StopSounds'
    listen <<<'wait 2'
    expect_printed 1
    expect_between "$(peak 0.4 0.5)" 0.29 0.31
    expect_equal "$(peak 0.55 2)" 0
}

test_wild_numbers_and_a_thousand_sounds_do_not_clip() {
    tone sounds/note.wav 0.2 440
    tone dialogs/en/hello.wav 0.2 300
    direct 'Sound "note", 1e300, 1e300, -1e300' 'Sound "note", -1, 0' 'SoundAt "note", 1e300' \
        'FOR i = 1 TO 1000' 'Sound "note", 5, i / 200' 'MEANWHILE Say "hello"' 'NEXT'
    listen <<<'wait 1'
    expect_between "$(peak 0 1)" 0.8 0.99
}

test_a_flood_of_sounds_cannot_keep_a_song_from_stopping() {
    tone sounds/note.wav 0.1 440
    tone music/low.wav 1 200
    tone music/high.wav 1 500
    direct 'Music "low"' 'WAIT 0.5' 'FOR i = 1 TO 1500' 'Sound "note"' 'NEXT' 'Music "high", 1, 0'
    listen <<<'wait 2'
    expect_between "$(peak 1.5 2)" 0.29 0.32
    expect_between "$(pitch 1.5 2)" 499 501
}

test_lines_follow_one_another_and_the_song_ducks() {
    tone dialogs/en/one.ogg 1 600
    tone dialogs/en/two.wav 0.5 900
    tone music/hum.wav 1 100
    direct 'Music "hum"' 'WAIT 1' 'SayAll ["one", "two"]' 'Print Fixed(Now, 2)'
    listen <<<'wait 5'
    expect_printed 2.50
    expect_between "$(pitch 1.1 1.9 sinc 400)" 599 601
    expect_between "$(pitch 2.1 2.4 sinc 400)" 899 901
    expect_between "$(peak 1.3 2.4 1 sinc -t 100 -300)" 0.08 0.10
    expect_between "$(peak 4 5)" 0.28 0.32
}

test_the_mouth_follows_the_phonemes() {
    paint characters/pup/idle.png 20x20 black
    paint characters/pup/talk/1.png 20x20 red
    paint characters/pup/talk/2.png 20x20 blue
    tone dialogs/en/hello.wav 1 300
    put dialogs/en/hello.segs <<<'m:0.5 aa:1'
    object pup sprite=pup script=pup x=10 y=10
    put scripts/pup.nog <<<'ME.Say "hello"'
    play <<<$'wait 0.4\nshot shut.png\nwait 0.2\nshot open.png\nwait 0.5\nshot after.png'
    expect_pixels shut.png 10,10=FF0000
    expect_pixels open.png 10,10=0000FF
    expect_pixels after.png 10,10=000000
}

test_beats_come_with_the_song_through_its_loops() {
    tone music/march.wav 1.5 200
    put music/march.ini <<<$'[song]\ntempo = 120\nfirst_beat = 0.25'
    direct 'Music "march"' 'ON Beat' 'Print MusicBeat & " " & Fixed(MusicTime, 2) & " " & MusicTempo' 'END ON'
    play <<<'wait 2.5'
    expect_printed '1 0.25 120' '2 0.75 120' '3 1.25 120' '4 1.75 120' '5 2.25 120'
}

test_a_sound_lands_on_the_beat() {
    tone music/march.wav 6 200
    put music/march.ini <<<$'tempo = 70\nvolume = 0'
    tone sounds/tick.wav 0.01 2000
    direct 'ON Start' 'WAIT 0.5' 'Music "march"' 'END ON' \
        'ON Beat' 'SoundAt "tick", BeatTime(Floor(MusicBeat) + 1)' 'END ON'
    listen <<<'wait 18'
    expect_equal "$(onsets heard.wav | awk '{ off = ($1 - 0.5 - NR * 6 / 7) * 44100; late += off < -1 || off > 3 }
                                  END { print NR, late }')" '20 0'
}

test_a_song_goes_on_across_scenes_until_another_takes_over() {
    tone music/low.wav 1 200
    tone music/high.ogg 1 500
    direct 'Music "low"' 'WAIT 1' 'GoScene "next"'
    SCENE=next object next script=next
    put scripts/next.nog <<'NOG'
ON Start
    Music "low"
    Print MusicName & Round(MusicTime)
    WAIT 1
    Music "high"
    WAIT 2
    StopMusic 0.5
    Print MusicName & MusicTime & MusicBeat & MusicTempo
END ON
NOG
    listen <<<'wait 5'
    expect_printed low1 000
    expect_between "$(pitch 0.5 2)" 199.9 200.1
    expect_between "$(peak 2.4 2.6)" 0.35 0.5
    expect_between "$(pitch 3.05 4)" 499.9 500.1
    expect_equal "$(peak 4.55 5)" 0
}

test_a_song_played_once_ends() {
    tone music/fanfare.wav 1 200
    put music/fanfare.ini <<<'tempo = 120'
    direct 'ON Start' 'MusicOnce "fanfare"' 'WAIT UNTIL MusicName = ""' 'Print Fixed(Now, 1)' \
        'Print BeatTime(1)' 'END ON' 'ON Beat' 'Print "beat"' 'END ON'
    play_for 1 --audio-out heard.wav <<<'wait 2'
    expect_printed beat beat 1.0
    expect_contains stderr 'no song is playing'
    expect_equal "$(peak 1.05 2)" 0
}

test_recordings_as_people_save_them_sound_the_same() {
    local forms=('a.wav -ar 8000 -c:a pcm_u8' 'b.WAV -ar 96000 -c:a pcm_s24le -ac 2 -f wav'
        'c.wav -c:a pcm_f32le -ac 6' 'd.wav -c:a adpcm_ms' 'e.ogg -c:a libopus' 'f.ogg -ar 96000'
        'g.flac' 'h.mp3' 'i.aiff' 'j.wav -f ogg -c:a libvorbis') form words outputs=() script=() at=0
    mkdir -p title/sounds title/dialogs/en
    for form in "${forms[@]}"; do
        read -ra words <<<"$form"
        outputs+=("${words[@]:1}" "title/sounds/${words[0]}")
        script+=("Sound \"${form%%.*}\"" 'WAIT 0.5' "MEANWHILE Say \"${form%%.*}\"" 'WAIT 0.5')
    done
    ffmpeg -v error -f lavfi -i sine=440:d=0.25 "${outputs[@]}"
    cp title/sounds/* title/dialogs/en
    direct "${script[@]}"
    listen <<<'wait 10'
    for at in $(seq 0 0.5 9.5); do
        expect_between "$(pitch "$at+0.05" "$at+0.2")" 439 441
    done
}

test_a_damaged_line_is_silent_and_the_game_goes_on() {
    tone dialogs/en/hello.wav 3 300
    direct 'Say "hello"' 'Print Round(Now)'
    build_title
    LC_ALL=C sed -i 's/OggS/Oops/g' title.pak
    listen <<<'wait 3.5'
    expect_printed 3
    expect_equal "$(peak 0 3.5) $(grep -c "title.pak: line 'hello': it cannot be read" stderr)" '0 1'
}

test_every_sample_is_audible() {
    need_shared
    mkdir title
    cp -r --no-preserve=mode "$SHARED/samples/wav" title/sounds
    cp -r --no-preserve=mode "$SHARED/samples/music" title/music
    # Rendering is all in libraries, which the sanitizers do not see into: one short song will do.
    [[ $BUILD != */sanitize ]] || find title/music -size +10k -delete
    local files=(title/sounds/* title/music/*) file name heard script=() at=0
    for file in "${files[@]}"; do
        name=$(basename "${file%.*}")
        [[ $file == *.wav ]] && script+=("Sound \"$name\"") || script+=("Music \"$name\"")
        # A song is still rendered whole, but only the part that is listened to is encoded.
        [[ $file == *.wav ]] || echo 'loop_end = 4' >"${file%.*}.ini"
        script+=('WAIT 3.5' 'StopSounds' 'StopMusic 0' 'WAIT 0.5')
    done
    direct "${script[@]}"
    listen <<<"wait ${#script[@]}"
    for file in "${files[@]}"; do
        echo "$file"
        heard=$(peak $at $at+3.5 1,2)
        if [[ $heard == 0 ]]; then # the file itself must hold only zeros
            ffmpeg -i "$file" -af astats -f null - 2>&1 | grep 'Peak level dB: -inf'
        else
            expect_between "$heard" 0.01 0.99
        fi
        ((at += 4))
    done
}

test_play_reads_only_streams_and_not_on_the_main_thread() {
    tone sounds/note.wav 0.1 440
    tone dialogs/en/hello.wav 0.3 300
    tone music/hum.wav 0.4 100
    direct 'Print "begun"' 'WAIT 0.1' 'Sound "note"' 'Music "hum"' 'Say "hello"' 'WAIT 0.5' 'Print "ended"'
    reads_in_play <<<'wait 1'
    expect_equal "$(<reads)" 'other title.pak'
}

run_tests "$@"
