#!/bin/bash
# A cell is 40 pixels, so the middle of column N is at 40 * N + 20. On the lowest floor, the robot's y is 376.
# shellcheck source=tests/kindergarten/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

ROOMS='robot-1 robot-2 robot-3 robot-4 robot-5 robot-6 robot-7 robot-8'

# walk WAY SECONDS
walk() {
    printf '%s\n' "hold $1" "wait $2" "letgo $1" 'wait 0.1'
}

expect_all_rooms_won_unseen() {
    expect_equal "$(traced scene 'robot-[0-9]' | cut -d' ' -f1-8)" "$ROOMS"
    expect_contains trace robot.won
    expect_equal "$(traced record FALSE)" ''
}

test_the_pointer_alone_wins_every_room_and_star() {
    play_file quiet-robot quiet-robot --child Ann --save-dir saves
    expect_all_rooms_won_unseen
    expect_equal "$(sed /robot.won/q trace | grep -c twinkle)" 40
    expect_contains trace scores.best

    play_scene quiet-robot --child Ann --save-dir saves <<<$'click 530 312\nwait 1\nexpect scene robot-8'
    play_scene quiet-robot --child Ben --save-dir saves <<<$'click 250 176\nwait 1\nexpect scene quiet-robot'
    expect_contains trace robot.locked
}

test_keys_alone_win_every_room() {
    TEST_FPS=60 play_file quiet-robot quiet-robot-keys
    expect_all_rooms_won_unseen
    expect_contains trace robot.how.keys robot.tip.{lever,crate,run}.keys
}

test_no_room_has_a_dead_end() {
    local room
    for room in $ROOMS; do
        play_scene "$room" <<<$'follow 12\nmonkey 40 except home pause\nfollow 110'
        [[ -n $(traced scene quiet-robot) ]] || fail "stuck in $room: $(tail trace)"
    done
}

# The first camera is awake from 8 to 11 seconds, and from 16 to 19.
test_being_caught_goes_back_to_the_flag_and_loses_nothing() {
    play_scene robot-1 < <(echo 'follow 15.5' && walk right 1 && printf '%s\n' 'wait 0.5' 'expect robot-room.chased = TRUE' \
        'wait 6' 'expect robot.x = 660' 'expect robot-room.stars = 2' 'expect robot-watches.secondsAsleep = 6')
    expect_equal "$(traced record .)" FALSE
    expect_contains trace robot.seen robot.caught
}

test_running_to_a_tent_ends_a_chase() {
    play_scene robot-3 < <(printf '%s\n' 'wait 4' && walk right 4.6 && printf '%s\n' 'expect robot-room.chased = TRUE' \
        'follow 4' 'expect robot-room.timesCaught = 0')
    expect_contains trace robot.seen robot.escaped
}

# The camera would sleep from 3 to 8 seconds.
test_a_squeak_wakes_a_sleeping_camera() {
    play_scene robot-2 < <(walk right 7.5)
    expect_contains trace robot-squeak robot.seen
}

test_a_gate_stays_shut_until_its_lever_is_pulled() {
    play_scene robot-4 < <(walk right 9 && printf '%s\n' 'expect robot.x < 440' 'click lever' 'wait 4' && walk right 2 &&
        echo 'expect robot.x > 500')
    expect_contains trace robot.shut
}

test_a_lift_needs_its_lever() {
    play_scene robot-5 < <(walk right 9 && printf '%s\n' 'tap up' 'wait 3' 'expect robot.y = 376')
    expect_contains trace robot.no-power
}

test_a_ball_pit_is_never_walked_into_and_only_goes_back_to_the_flag() {
    play_scene robot-5 < <(echo 'follow 25' && walk right 8 && printf '%s\n' 'expect robot.y = 376' 'expect robot.x > 1480' \
        'hold right' 'tap up' 'wait 1' 'letgo right' 'wait 4' 'expect robot.x = 1220')
    expect_contains trace robot.balls
}

# In tenths of a second.
first_go() {
    awk '$NF == "robot.now" { print int($1 * 10); exit }' trace
}

test_a_pause_holds_the_watchers_still() {
    local plain
    play_scene robot-1 <<<'follow 25'
    plain=$(first_go)
    play_scene robot-1 <<<$'follow 16\ntap menu\nwait 3\ntap menu\nfollow 9'
    expect_between "$(($(first_go) - plain))" 29 32
}

test_a_child_who_stays_by_a_camera_is_still_told_when_to_go() {
    play_scene robot-1 <<<$'follow 15\nwait 120'
    expect_between "$(traced say robot.now | wc -w)" 4 8
}

run_tests "$@"
