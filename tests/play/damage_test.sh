#!/usr/bin/env bash
# Titles that are damaged, too new or too old. The message names the part, and the file is left alone.
# shellcheck source=tests/play/display.sh
. "$(dirname "$0")/display.sh"

# The scene `main` says a line and, at a key, goes on to `second`, which has an asset of each kind.
make_title() {
    paint props/duck.png 40x40 red
    paint backgrounds/sky.png 64x48 blue
    mkdir -p title/sounds title/dialogs/en
    sox -n -r 8000 title/sounds/pop.wav synth 0.1 sine 300
    sox -n -r 8000 title/dialogs/en/hello.wav synth 0.5 sine 300
    printf '[effect]\nimage = duck\n' | put interface/puff.effect
    printf '%s\n' 'msgid "hello"' 'msgstr "Hello"' | put text/en.po
    printf '%s\n' 'ON Start' 'Say "hello"' 'Print "said"' 'END ON' 'ON Key(name)' 'GoScene "second"' 'END ON' |
        put scripts/guide.nog
    object guide script=guide
    printf '%s\n' '[scene]' 'background = sky' 'uses = duck, pop, puff' | put scenes/second.sam
    build_title
    mv title.pak whole.pak
    printf '%s\n' 'key A' 'wait 1' >test.play
}

# write_at OFFSET BYTES
write_at() {
    printf '%b' "$2" | dd of=title.pak bs=1 seek="$1" conv=notrunc status=none
}

number_at() {
    od -An -tu4 -j "$1" -N 4 title.pak | tr -d ' '
}

# start_of KIND: where the last container of that kind starts.
start_of() {
    LC_ALL=C grep -obUaP "(?s)TBRK....$1" whole.pak | tail -n 1 | cut -d: -f1
}

# sum_into OFFSET FROM SIZE: writes the CRC-32 of those bytes, which is how gzip ends its output.
sum_into() {
    dd if=title.pak iflag=skip_bytes,count_bytes skip="$2" count="$3" status=none | gzip | tail -c 8 |
        dd of=title.pak bs=1 count=4 seek="$1" conv=notrunc status=none
}

# mend_table START
mend_table() {
    sum_into $(($1 + 4)) $(($1 + 8)) $((24 + 24 * $(number_at $(($1 + 24)))))
}

# set_version KIND BYTE: as another Tumblebrick would have written it, with every checksum right.
set_version() {
    local start row
    start=$(start_of "$1")
    cp whole.pak title.pak
    write_at $((start + 12)) "$2"
    mend_table "$start"
    for ((row = 32; row < 32 + 24 * $(number_at 24); row += 24)); do
        sum_into $((row + 4)) "$(number_at $((row + 8)))" "$(number_at $((row + 16)))"
    done
    mend_table 0
}

damage() {
    cp whole.pak title.pak
    write_at $(($(start_of "$1") + 40)) oops
}

expect_refused() {
    cp title.pak before.pak
    expect_status 1 tumblebrick title.pak --headless --play test.play
    expect_contains stderr title.pak "$@"
    cmp title.pak before.pak
}

parts() {
    cat <<'END'
PAK table of contents
INDX index
NOB script 'program'
CAT text 'text'
SCN scene 'second'
SPR animation 'duck/idle'
BGS background 'sky'
SND sound 'pop'
EFCT effect 'puff'
END
}

test_each_damaged_part_is_named() {
    local kind part
    make_title
    while read -r kind part; do
        damage "$kind"
        expect_refused "$part" damaged
    done < <(parts)
}

test_each_format_is_called_newer_or_older_and_not_damaged() {
    local kind
    make_title
    for kind in $(parts | cut -d ' ' -f 1); do
        set_version "$kind" '\x02'
        expect_refused 'made by a newer Tumblebrick (format 2'
        [[ $(<stderr) != *damaged* ]]
        set_version "$kind" '\x00'
        expect_refused 'made by an older Tumblebrick, and must be built again'
        [[ $(<stderr) != *damaged* ]]
    done
}

# SDL's dialog is grey, and nothing else here is.
shows_dialog() {
    screenshot "$1"
    convert "$1" -depth 8 -format %c histogram:info: | grep '#383635'
}

# expect_dialog PICTURE TEXT: the game waits in a dialog, and ends once that is answered.
expect_dialog() {
    local dialog status=0
    eventually grep -F "error: title.pak: $2" stderr
    eventually shows_dialog "$1"
    dialog=$(xdotool mousemove 500 260 getmouselocation | sed 's/.*window://')
    xdotool windowfocus --sync "$dialog" key Return
    wait "$game" || status=$?
    game=
    expect_equal "$status" 1
}

test_damage_met_at_the_start_gets_a_dialog() {
    make_title
    damage NOB
    start_display
    tumblebrick title.pak --save-dir saves 2>stderr &
    game=$!
    expect_dialog damage-at-start.png "script 'program': it is damaged"
}

test_damage_met_in_play_gets_a_dialog() {
    make_title
    damage SPR
    start_display
    start_game title.pak
    eventually last_printed said
    xdotool key a
    expect_dialog damage-in-play.png "animation 'duck/idle': it is damaged"
}

test_damaged_speech_gets_a_dialog_only_as_the_game_ends() {
    make_title
    LC_ALL=C sed 's/OggS/Oops/g' whole.pak >title.pak
    start_display
    start_game title.pak
    eventually last_printed said
    eventually grep "warning: title.pak: line 'hello'" stderr
    xdotool key ctrl+alt+shift+q
    expect_dialog damage-at-end.png "line 'hello': it is damaged"
}

run_tests "$@"
