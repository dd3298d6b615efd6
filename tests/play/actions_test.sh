#!/usr/bin/env bash
# Named actions, pausing and scores. tests/unit/window_test.c has pads.
# shellcheck source=tests/play/display.sh
. "$(dirname "$0")/display.sh"
# shellcheck source=tests/play/world.sh
. "$(dirname "$0")/world.sh"

# watch_actions PLAYERS: prints each action of each player as it begins (+) and ends (-).
watch_actions() {
    object watcher script=watcher "script.players=$1"
    put scripts/watcher.nog <<'EOF'
PROPERTY players = 1
DIM was AS MAP OF BOOLEAN
UseActions players
NameAction "Jump", "up, go"
ON Tick
    FOR player = 1 TO 2
        FOR EACH action IN ["left", "right", "jump", "other", "menu"]
            DIM key = action & player
            IF Pressed(action, player) THEN Print "+" & key
            IF Has(was, key) AND was[key] AND NOT Held(action, player) THEN Print "-" & key
            was[key] = Held(action, player)
        NEXT
    NEXT
END ON
ON Key(name)
    IF name = "F5" THEN UseActions 0
    IF name = "F6" THEN GoScene "main"
END ON
EOF
}

test_an_action_is_pressed_for_a_frame_and_held_until_let_go() {
    watch_actions 2
    play --record again.play <<<$'hold left\nwait 1\ntap right 2\nhold up\nhold go\nletgo up\nletgo left 1\nletgo go'
    expect_printed +left1 +right2 -right2 +jump1 +jump1 -left1 -jump1
    mv stdout first
    play <again.play
    cmp first stdout
}

test_one_player_has_every_device() {
    watch_actions 1
    play <<<$'hold left 2\ntap menu 2\nletgo left 2'
    expect_printed +left1 +menu1 -menu1 -left1
}

test_actions_end_with_the_scene_or_when_turned_off() {
    watch_actions 1
    play <<<$'hold left\nkey F6\nwait 0.1\nletgo left\nhold right\nkey F5\nwait 0.1\ntap other'
    expect_printed +left1 +right1 -right1
}

test_mistakes_with_actions_are_explained() {
    object wrong script=wrong
    printf 'MEANWHILE %s\n' 'Print Held("lefty")' 'Print Pressed("go", 3)' 'NameAction "hop", "up fire"' 'UseActions 3' |
        put scripts/wrong.nog
    play_for 1 <<<'wait 0.1'
    expect_contains stderr "no action 'lefty'" "Did you mean 'left'?" 'a player is 1 or 2, not 3' \
        "no standard action 'fire'" '0, 1 or 2 players, not 3'
    play_for 1 <<<'hold hop'
    expect_contains stderr test.play:1: hop
    play_for 1 <<<'tap go 3'
    expect_contains stderr test.play:1:
}

test_the_monkey_works_actions_and_lets_go_of_them() {
    watch_actions 2
    play <<<$'monkey 60 except watcher\nwait 0.1'
    expect_contains stdout +left1 +other2
    expect_equal "$(grep -c menu stdout) $(grep -c '^+left' stdout)" "0 $(grep -c '^-left' stdout)"
}

# keys_print EXPECTED XDOTOOL COMMAND...
keys_print() {
    xdotool "${@:2}"
    eventually last_printed "$1"
}

test_real_keys_work_two_players_and_follow_the_settings() {
    watch_actions 2
    build_title
    mkdir saves
    printf '[actions]\nother_keys = X\nmenu_keys_2 = Escap\n' >saves/settings.ini
    start_display
    start_game title.pak
    keys_print +left1 keydown Left
    keys_print +right2 keydown d
    keys_print -jump1 key space
    keys_print -other1 key m x
    keys_print -menu2 key Tab
    keys_print -left1 keyup Left
    keys_print -right2 keyup d
    end_game
    expect_equal "$(head -n 10 stdout | xargs)" '+left1 +right2 +jump1 -jump1 +other1 -other1 +menu2 -menu2 -left1 -right2'
    expect_contains stderr settings.ini:3 "no key is called 'Escap'"
}

test_a_pause_holds_still_what_is_behind_its_front() {
    printf 'DIM ticks = 0\nMEANWHILE ME.MoveTo 400, 0, 4\nON Tick\n    ticks += 1\nEND ON\n' | put scripts/glider.nog
    put scripts/walker.nog <<<'MEANWHILE ME.WalkTo 1000, 0, 100'
    put scripts/pauser.nog <<'EOF'
ON Start
    WAIT 1
    Pause 10
    Print Paused
    WAIT 3
    Resume
    Print Paused
END ON
EOF
    object pauser script=pauser
    object glider script=glider
    object walker script=walker
    object body vx=100 y=200 solid=true z=10
    object spark vx=100
    object sheet z=10 vx=100
    object button parent=sheet script=glider
    play --fps 50 <<'EOF'
wait 3.98
expect glider.ticks = 200
expect glider.x < 100.01
expect walker.x = 100
expect body.x = 100
expect spark.x = 100
expect sheet.x = 400
expect button.x = 400
wait 1
expect glider.x > 199.99
expect walker.x = 200
expect body.x = 200
EOF
    expect_printed TRUE FALSE
}

test_each_childs_best_score_is_kept_by_table_and_title() {
    object keeper script=keeper
    put scripts/keeper.nog <<'EOF'
ON Typed(digit)
    KeepScore "Orbs", Val(digit) - 1
END ON
ON Key(name)
    FOR EACH child IN Children
        Print child & " " & ChildScore(child, "orbs") & " " & ChildScore(child, "tag")
    NEXT
    Print ChildScore(ChildName, "orbs")
END ON
EOF
    play --save-dir saves --child Ada <<<$'type 0\nkey A\ntype 483'
    expect_printed 'Ada 0 0' 0
    play --save-dir saves --child Bo <<<$'key A\ntype 3\nkey A'
    expect_printed 'Ada 7 0' 'Bo 0 0' 0 'Ada 7 0' 'Bo 2 0' 2
    play --save-dir saves <<<$'type 2\nkey A'
    expect_printed 'Ada 7 0' 'Bo 2 0' 1

    sed -i 's/id = test/id = other/' title/title.ini
    build_title
    play --save-dir saves <<<'key A'
    expect_printed 'Ada 0 0' 'Bo 0 0' 0
}

test_the_manuals_examples_do_as_it_says() {
    from_manual actions.md
    box floor 320 410 width=640
    box hero 100 390 script=hero
    object clock script=clock
    object scores script=scores
    play --child Ada <<EOF
hold right
tap up
wait 0.45
$(near hero.y 277.5 1)
tap menu
wait 5
$(near hero.x 175 0.01 && near clock.secondsLeft 59.5 0.1)
tap menu
wait 1
expect hero.y = 390
EOF
    expect_printed 'Ada: 120'
}

run_tests "$@"
