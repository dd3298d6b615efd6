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

# The largest map, with a wall across its last row but one and a way round only if $1 is '.'.
make_plain() {
    {
        printf '%s\n' '[scene]' '[tileset t]' 'size = 8' 'w = wall, wall' '[map m]' 'tileset = t'
        repeat 998 "row = $(repeat 1000 .)\n"
        printf 'row = %s\n' "$1$(repeat 999 w)" "$(repeat 1000 .)"
        printf '%s\n' '[object floor]' 'map = m' '[object greedy]' 'script = greedy'
    } | put scenes/main.sam
}

# Each search takes up a million cells, so with no bound these would take hours.
test_a_loop_that_searches_the_largest_map_is_paused() {
    local call
    make_plain w
    for call in 'ME.WayTo(7996, 7996)' 'Named("floor").TilePlaces("wall")'; do
        printf '%s\n' 'DIM calls = 0' 'ON Start' DO "calls += Len($call) * 0 + 1" LOOP 'END ON' |
            put scripts/greedy.nog
        build_title
        printf '%s\n' 'wait 0.02' 'expect greedy.calls > 0' 'expect greedy.calls < 100' >test.play
        expect_status 0 capped tumblebrick title.pak --headless --play test.play
    done
}

# expect_paused MOST STATEMENT: an endless loop of it goes round fewer times than that in a frame.
# Unpriced, any of them would go round over 50,000 times.
expect_paused() {
    printf '%s\n' 'DIM calls = 0' 'ON Start' DO 'calls += 1' "$2" LOOP 'END ON' | put scripts/greedy.nog
    build_title
    play --save-dir saves <<<$'expect greedy.calls > 0\n'"expect greedy.calls < $1"
}

test_a_loop_that_paints_is_paused() {
    paint props/blot.png 400x400 red
    object greedy script=greedy canvas=true width=640 height=480 x=320 y=240
    expect_paused 200 'ME.Flood 1, 1, calls * 8'
    expect_paused 50 'ME.Stroke 0, 0, 640, 480, calls'
    expect_paused 50 'ME.Stamp "blot", 320, 240'
    expect_paused 50 'ME.Photograph ME'
    expect_paused 100 'ME.album = "page" & calls'
}

test_a_loop_that_saves_or_sets_text_is_paused() {
    object greedy script=greedy canvas=true width=64
    expect_paused 10 'Print ME.SavePicture("page")'
    expect_paused 2000 'Record "counting", TRUE'
    expect_paused 2000 'KeepScore "best", calls'
    expect_paused 2000 'ME.text = "Number " & calls : ME.y = ME.height'
}

test_a_loop_over_a_crowded_stage_is_paused() {
    object greedy script=greedy
    repeat 2000 '[object wall%d]\nopaque = true\nwidth = 4\nheight = 4\n' >>title/scenes/main.sam
    expect_paused 20000 'ME.parent = Named("nobody" & calls)'
    expect_paused 5000 'ME.Noise 100'
    expect_paused 500 'ME.x = SightDistance(9, 9, 0, 100)'
}

test_many_tasks_that_search_the_largest_map() {
    make_plain w
    WAIT=0 expect_fault 'the limit in one frame is 4000000' 'FOR i = 1 TO 8' \
        'MEANWHILE Print Len(ME.WayTo(7996, 7996))' NEXT
}

test_walkers_on_the_largest_map_take_turns_to_plan() {
    make_plain .
    printf '%s\n' 'DIM walkers AS LIST OF OBJECT' 'DIM moving = 0' 'FOR i = 1 TO 1000' \
        'DIM walker = Spawn("", 4, 4)' 'Append walkers, walker' 'MEANWHILE walker.WalkTo 7996, 7996, 60' NEXT \
        'ON Tick' 'moving = 0' 'FOR EACH walker IN walkers' 'IF walker.vy > 0 THEN moving += 1' NEXT 'END ON' |
        put scripts/greedy.nog
    build_title
    printf '%s\n' 'wait 0.05' 'expect greedy.moving > 1' 'expect greedy.moving < 10' >test.play
    expect_status 0 capped tumblebrick title.pak --headless --play test.play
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
