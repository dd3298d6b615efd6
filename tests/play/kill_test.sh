#!/usr/bin/env bash
# Kills the player while it saves. `make endure` sets ENDURE, for many more rounds.
# shellcheck source=tests/play/title.sh
. "$(dirname "${BASH_SOURCE[0]}")/title.sh"

FRAMES_A_SECOND=60

# Each frame changes a variable, a library's list, a painting and the records, which must always
# agree. The pointer is held down, as in a long stroke.
ticking_title() {
    paint props/dot.png 2x2 white
    object thing script=thing x=50 y=50 width=20 height=20 canvas=true
    printf '[title]\nid = test\nname = Test\nstart = main\nstage = 100x100\n' | put title.ini
    put scripts/bank.nog <<<'SAVED marks AS LIST OF NUMBER'
    put scripts/thing.nog <<'EOF'
USE "bank"
SAVED frames = 0
Print frames & " " & Len(marks) & " " & ChildTries("") & " " & Round(ME.Painted * 400) & " " & SaveProblem
ON Tick
    frames += 1
    Append marks, frames
    Record "ticking", TRUE
    ME.ClearPaint
    FOR dot = 1 TO frames MOD 7
        ME.Stamp "dot", 42 + 2 * dot, 50
    NEXT
    Print frames
END ON
EOF
    build_title
    printf 'press thing\nwait %s\n' "$1" >test.play
    echo 'wait 0' >look.play
}

# expect_whole_save REACHED: looks at a copy, so that the next run still meets what the kill left.
expect_whole_save() {
    local frames marks tries paint problem file
    rm -rf copy
    cp -R saves copy
    expect_status 0 tumblebrick title.pak --headless --play look.play --save-dir copy
    expect_equal "$(cat stderr)" ''
    read -r frames marks tries paint problem <stdout
    expect_equal "$marks $tries $paint $problem" "$frames $frames $((frames % 7 * 4)) "
    expect_between "$frames" $(($1 - FRAMES_A_SECOND)) $(($1 + 1))
    [[ ! -f saves/records.db.backup ]] || cp saves/records.db.backup copy/as-left
    for file in copy/records.db copy/as-left; do
        [[ ! -f $file ]] || expect_equal "$(sqlite3 "$file" 'PRAGMA integrity_check' \
            'SELECT count(*) = (SELECT total(tries) FROM tallies) FROM answers')" $'ok\n1'
    done
    stored=$frames
}

# The last frame that the killed run began, or else the one that it would have started from.
frame_reached() {
    tail -n 1 printed | awk -v stored="$stored" '{ stored = $1 } END { print stored }'
}

# kill_at_random ROUNDS LONGEST_MILLISECONDS [PLAYER OPTIONS...]
kill_at_random() {
    local round pid delay stored journals=0
    RANDOM=7
    for ((round = 0; round < $1; round++)); do
        if ((round % 25 == 0)); then
            rm -rf saves
            stored=0
        fi
        : >printed
        tumblebrick title.pak --play test.play --save-dir saves "${@:3}" >printed 2>logged &
        pid=$!
        until [[ -s printed || -s logged ]]; do sleep 0.002; done
        delay=$((RANDOM % $2))
        sleep "$((delay / 1000)).$(printf %03d $((delay % 1000)))"
        kill -9 "$pid"
        wait "$pid" 2>/dev/null || true
        expect_equal "$(cat logged)" ''
        [[ ! -f saves/records.db-journal ]] || journals=$((journals + 1))
        expect_whole_save "$(frame_reached)"
    done
    echo "# $journals of $1 kills came in the middle of a transaction" >&3
}

test_a_kill_loses_under_a_second_and_never_half_a_frame() {
    ticking_title 10000
    kill_at_random $((${ENDURE:-0} ? 1000 : 6)) 50 --headless
}

# With a window the game keeps real time, and never waits for the disk.
endure_kills_in_real_time() {
    ticking_title 10000
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy kill_at_random 40 3000
}

# From the making of the database to the backup at exit, at every call that changes the disk.
endure_a_kill_at_each_write() {
    ticking_title 1.2
    strace -o probe true || skip 'strace is not allowed here'
    local call turn stored kills=0
    for call in pwrite64 write fsync fdatasync unlink rename; do
        for ((turn = 1; ; turn++)); do
            rm -rf saves
            mkdir saves
            stored=0
            if strace -f -o calls -e "trace=$call" -e "inject=$call:signal=KILL:when=$turn" \
                tumblebrick title.pak --headless --play test.play --save-dir saves >printed; then
                break
            fi 2>/dev/null
            expect_contains calls 'killed by SIGKILL'
            expect_whole_save "$(frame_reached)"
            kills=$((kills + 1))
        done
    done
    ((kills > 0)) || fail 'nothing was killed'
    echo "# $kills kills" >&3
}

exec 3>&1
run_tests "$@"
if [[ ${ENDURE:-} ]]; then
    run_case kills_in_real_time endure_kills_in_real_time
    run_case a_kill_at_each_write endure_a_kill_at_each_write
fi
