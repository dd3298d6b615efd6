#!/usr/bin/env bash
# SAVED variables, children and their records, from one run to the next.
# shellcheck source=tests/play/title.sh
. "$(dirname "${BASH_SOURCE[0]}")/title.sh"

# A button that counts its presses, in itself and in a library, and records each. Keys do the rest.
counting_title() {
    object button script=button x=100 y=100 width=80 height=80
    SCENE=other object button script=button x=100 y=100 width=80 height=80
    put scripts/bank.nog <<'EOF'
SAVED bricks = 0
DIM visits = 0
EOF
    put scripts/button.nog <<'EOF'
USE "bank"
SAVED presses = 0
ON Start
    visits += 1
    Print SceneName & " " & ChildName & " " & presses & " " & bricks & " " & visits
END ON
ON Click
    presses += 1
    bricks += 1
    Record "pressing", presses MOD 2 = 1
END ON
ON Key(name)
    SELECT CASE name
    CASE "M"
        GoScene "main"
    CASE "O"
        GoScene "other"
    CASE "K"
        SignIn AddChild("Kai")
        presses += 10
    CASE "Z"
        SignIn "ZOË"
    CASE "D"
        DeleteChild ChildName
        presses += 10
    CASE "L"
        Print Join(Children, ",")
    CASE "P"
        Print SaveProblem
    CASE "R"
        Print SaveReport("csv")
    END SELECT
END ON
EOF
}

steps() {
    printf '%s\n' "$@"
}

expect_report() {
    expect_equal "$(tumblebrick report --save-dir saves --format csv | tail -n +2)" "$(steps "$@")"
}

test_values_belong_to_a_child_a_scene_and_an_object() {
    counting_title
    steps 'click button' 'click button' 'key O' 'click button' 'key M' |
        play --save-dir saves --child Zoë
    expect_printed 'main Zoë 0 0 1' 'other Zoë 0 2 2' 'main Zoë 2 3 3'
    steps 'click button' | play --save-dir saves
    expect_printed 'main  0 0 1'
    steps 'key O' 'key L' | play --save-dir saves --child $' ZOE\xCC\x88'
    expect_printed 'main Zoë 2 3 1' 'other Zoë 1 3 2' Zoë
    expect_report Zoë,test,main,pressing,2,1 Zoë,test,other,pressing,1,1 ,test,main,pressing,1,1
}

test_signing_in_swaps_values_and_restarts_libraries() {
    counting_title
    steps 'click button' 'key K' 'click button' 'click button' 'key Z' 'key Z' |
        play --save-dir saves --child Zoë
    expect_printed 'main Zoë 0 0 1' 'main Kai 0 0 1' 'main Zoë 11 1 1'
    steps 'key L' | play --save-dir saves --child kai
    expect_printed 'main Kai 2 2 1' Zoë,Kai
}

test_deleting_the_child_who_is_playing() {
    counting_title
    steps 'click button' 'key K' 'click button' | play --save-dir saves --child Zoë
    steps 'key D' 'key L' 'key K' | play --save-dir saves --child Kai
    expect_printed 'main Kai 1 1 1' 'main  0 0 1' Zoë 'main Kai 0 0 1'
    expect_report Zoë,test,main,pressing,1,1
}

test_headless_keeps_all_in_memory_unless_given_a_folder() {
    counting_title
    steps 'click button' 'key K' 'key Z' 'key R' 'wait 1' 'key P' | play --child Zoë
    expect_printed 'main Zoë 0 0 1' 'main Kai 0 0 1' 'main Zoë 11 1 1' '' \
        'the report was not saved: this run has no folder for saves'
    expect_equal "$(find ~ -path '*/data/*')" ''
}

test_a_window_uses_the_usual_folder() {
    counting_title
    build_title
    steps 'click button' >test.play
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy expect_status 0 tumblebrick title.pak --play test.play
    expect_contains ~/data/tumblebrick/settings.ini 'captions = off'
    expect_equal "$(tumblebrick report --format json | jq -c .)" \
        '[{"child":"","title":"test","scene":"main","skill":"pressing","tries":1,"correct":1}]'
}

test_each_clone_keeps_its_own_and_so_does_a_destroyed_object() {
    object maker script=maker script.duck=duck
    object duck script=duck
    put scripts/duck.nog <<'EOF'
SAVED meals AS LIST OF STRING
EOF
    put scripts/maker.nog <<'EOF'
PROPERTY duck AS Duck
ON Start
    DIM first = Clone(duck)
    DIM ducks = [duck, first, Clone(first)]
    WAIT 0
    FOR i = 1 TO 3
        Append ducks[i].meals, Str(i)
        Print Join(ducks[i].meals, "")
    NEXT
    Destroy first
END ON
EOF
    steps 'wait 0.1' | play --save-dir saves
    steps 'wait 0.1' | play --save-dir saves
    expect_printed 11 22 33
}

test_a_value_of_another_type_is_kept() {
    object thing script=thing
    local first
    for first in '1:score += 1' '"a":score &= "a"' '1:score += 1'; do
        steps "SAVED score = $first" 'Print score' | put scripts/thing.nog
        build_title
        play --save-dir saves <<<'wait 0'
        cat stdout >>printed
        cat stderr >>logged
    done
    expect_equal "$(cat printed)" "$(steps 2 aa 3)"
    expect_equal "$(grep -c score logged)" 1
}

test_progress_and_badges() {
    object thing script=thing
    put scripts/thing.nog <<'EOF'
Record "a", TRUE
Record "b", FALSE
Record "a", FALSE
Print AddChild(" ") & "|" & AddChild("Mia", "owl") & "|" & FindChild("MIA") & "|" & FindChild("Bo")
Print ChildBadge("mia") & " " & Join(ChildSkills("Zoë"), ",") & " " & ChildTries("Zoë")
Print ChildTries("Zoë", "a") & " " & ChildCorrect("Zoë", "", "MAIN") & " " & ChildTries("Zoë", "", "x")
SignIn "Bo"
EOF
    play_for 1 --save-dir saves --child Zoë <<<'wait 0'
    play_for 1 --save-dir saves --child Mia <<<'wait 0'
    expect_printed '|Mia|Mia|' 'owl a,b 3' '2 1 0'
    expect_contains stderr "thing.nog:7: error: there is no child called 'Bo'"
}

test_a_script_saves_the_report() {
    counting_title
    steps 'click button' 'key R' 'wait 0.5' | play --save-dir saves --child Zoë
    expect_printed 'main Zoë 0 0 1' saves/report.csv
    expect_equal "$(cat saves/report.csv)" \
        "$(steps $'\xEF\xBB\xBFchild,title,scene,skill,tries,correct' Zoë,test,main,pressing,1,1)"
}

test_play_goes_on_in_a_read_only_folder() {
    counting_title
    steps 'click button' | play --save-dir saves
    steps 'key P' 'click button' 'wait 2' 'key M' >test.play
    # The superuser can write anywhere, until it gives that up.
    local as_user=()
    ((EUID != 0)) || as_user=(setpriv '--bounding-set=-dac_override')
    "${as_user[@]}" true || skip "no folder is read-only for this user"
    chmod 555 saves
    expect_status 0 "${as_user[@]}" tumblebrick title.pak --headless --play test.play --save-dir saves
    chmod 755 saves
    expect_contains stdout 'main  1 1 1' 'progress is not being saved: saves: cannot write' 'main  2 2 2'
    expect_contains stderr 'warning: progress is not being saved'
    expect_report ,test,main,pressing,1,1
}

# on_small_disk FUNCTION: runs it with ./saves as a file system of its own, which nobody else sees.
on_small_disk() {
    mkdir saves
    unshare -rm mount -t tmpfs none saves || skip 'a file system cannot be mounted here'
    unshare -rm bash -c "set -e; mount -t tmpfs -o size=300k none saves; $(declare -f); $1"
}

play_on_a_disk_that_fills() {
    steps 'click button' | play --save-dir saves
    cat /dev/zero >saves/filler 2>/dev/null || true
    steps 'click button' 'wait 1' 'key P' 'key M' | play --save-dir saves
    expect_contains stdout 'progress is not being saved' 'records.db: the disk is full' 'main  2 2 2'
    expect_equal "$(cd saves && echo *)" 'filler records.db records.db.backup settings.ini'
    rm saves/filler
    steps 'click button' 'wait 1' 'key P' | play --save-dir saves
    expect_printed 'main  1 1 1' ''
    expect_report ,test,main,pressing,2,1
}

test_play_goes_on_with_a_full_disk() {
    counting_title
    on_small_disk play_on_a_disk_that_fills
}

play_on_a_disk_that_is_locked() {
    steps 'click button' | play --save-dir saves
    mount -o remount,bind,ro saves
    steps 'key P' 'click button' 'wait 1' 'key M' | play --save-dir saves
    expect_contains stdout 'main  1 1 1' 'saves: cannot write there: Read-only' 'main  2 2 2'
    expect_contains stderr 'no backup was made: saves: cannot write there: Read-only'
    expect_report ,test,main,pressing,1,1
}

test_play_goes_on_with_a_read_only_disk() {
    counting_title
    on_small_disk play_on_a_disk_that_is_locked
}

test_play_goes_on_when_the_folder_cannot_be_made() {
    counting_title
    touch saves
    steps 'click button' 'key M' 'key P' | play --save-dir saves/here
    expect_contains stdout 'main  1 1 2' 'progress is not being saved: saves'
}

test_play_goes_on_with_a_damaged_database() {
    counting_title
    steps 'click button' | play --save-dir saves
    echo 'not what it should be' | tee damaged >saves/records.db
    steps 'click button' 'key P' | play --save-dir saves
    expect_contains stdout 'main  1 1 1' 'records.db.damaged-1, and the last backup takes its place'
    expect_contains stderr 'records.db.damaged-1'
    cmp damaged saves/records.db.damaged-1
    expect_report ,test,main,pressing,2,1
}

run_tests "$@"
