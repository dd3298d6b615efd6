#!/usr/bin/env bash
# The limits on what scripts do as they run, and on what the player is given.
# shellcheck source=tests/limits/limits.sh
. "$(dirname "$0")/limits.sh"

# expect_fault TEXT LINE...: a script of these lines, on an object of its own, meets a limit.
expect_fault() {
    printf '%s\n' "${@:2}" | put scripts/greedy.nog
    [[ -f title/scenes/main.sam ]] || object greedy script=greedy
    build_title
    echo "wait ${WAIT:-0.1}" >test.play
    expect_limit "$1" tumblebrick title.pak --headless --play test.play ${DEBUG:+--debug}
}

test_strings_and_calls() {
    expect_fault 'the memory limit for one is 64 MB' 'DIM s = "x"' DO 's = s & s' LOOP
    expect_fault "the limit for one task's is 32 MB" 'SUB Again()' Again 'Print 1' 'END SUB' Again
}

test_lists_and_the_heap() {
    MEGABYTES=1200 WAIT=30 expect_fault 'the memory limit for one is 33554432 items' \
        'DIM xs AS LIST OF NUMBER' DO 'Append xs, 1' LOOP
    MEGABYTES=1200 WAIT=30 expect_fault 'too much memory: the limit is 512 MB' \
        'DIM xs AS LIST OF STRING' 'DIM s = "x"' 'FOR i = 1 TO 22' 's = s & s' NEXT DO 'Append xs, s & Len(xs)' LOOP
}

test_objects_tasks_and_messages() {
    WAIT=1 expect_fault 'at most 100000 objects' DO 'Spawn "", 0, 0' LOOP
    expect_fault 'the limit for one object is 200000' DO 'MEANWHILE WAIT 100' LOOP
    expect_fault 'the limit in one frame is 250000' 'ON Message "go"' 'END ON' DO 'Send "go"' LOOP
    expect_fault 'at most 32 deep' 'DIM last AS OBJECT = ME' DO 'DIM made = Spawn("", 0, 0)' \
        'made.parent = last' 'last = made' LOOP
}

test_words_on_the_stage() {
    expect_fault 'at most 10000 bytes' DO 'ME.text = ME.text & ME.text & "x"' LOOP
    DEBUG=1 expect_fault 'at most 200 places' 'FOR i = 1 TO 1000' 'PrintAt i, 1, "x"' NEXT
}

test_a_play_file_that_is_too_large() {
    object still
    build_title
    truncate -s 4G test.play
    expect_limit 'the limit is 65536 KB' tumblebrick title.pak --headless --play test.play
}

# A header is believed only once its checksum is, and never further than the file's own size.
test_a_title_that_claims_too_much() {
    local at
    object still
    build_title
    for at in 16 24 48; do
        cp title.pak vast.pak
        truncate -s 4G vast.pak
        printf '\xff\xff\xff\xff' | dd of=vast.pak bs=1 seek="$at" conv=notrunc status=none
        expect_limit 'is damaged' tumblebrick vast.pak --headless
    done
}

run_tests "$@"
