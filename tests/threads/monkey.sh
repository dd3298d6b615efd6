#!/usr/bin/env bash
# `make test-threads`: plays in real time under ThreadSanitizer, with a window, a sound device and a
# save folder, so that every thread runs. MONKEY_SECONDS makes it longer.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy TSAN_OPTIONS=exitcode=99:halt_on_error=1
seconds=${MONKEY_SECONDS:-10}

# play TITLE OPTION...: the sanitizer needs the addresses that a newer kernel would hand out at random.
play() {
    cat >test.play
    expect_status 0 setarch -R tumblebrick "$@" --play test.play --save-dir saves
}

# Each round streams a line and a song, saves, makes a report and changes the scene.
test_every_thread_at_once() {
    local round
    {
        echo 'wait 0.6'
        for ((round = 0; round < seconds; round += 2)); do
            printf '%s\n' 'key K' 'key H' "key $((round % 3 + 1))" 'key C' 'key R' 'monkey 1.5' \
                'key G' 'wait 0.2' 'key G' 'wait 0.3'
        done
    } | play "$ROOT/tests/fixtures/release-1/museum.pak" --child Zoë
    expect_contains saves/report.csv Zoë,museum
    [[ -s saves/records.db.backup ]] || fail 'no backup was made'
}

# The intro is a movie, and this child's name is in none of the title's fonts.
test_preschool() {
    play "$ROOT/build/preschool.pak" --child שרה <<<"wait 2"$'\n'"monkey $seconds"
}

test_kindergarten() {
    play "$ROOT/build/kindergarten.pak" --child Kai <<<"monkey $seconds"
}

run_tests "$@"
