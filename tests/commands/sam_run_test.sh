#!/usr/bin/env bash
# `sam run`: what is saved shows in the running game, and a mistake leaves the last good one running.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/../play/title.sh"

# await FILE TEXT
await() {
    eventually expect_contains "$@"
}

says() {
    printf 'ON Every 0.1\n    Print "%s in " & SceneName & " at " & ME.x & " size " & ME.width\nEND ON\n' "$1" |
        put scripts/voice.nog
}

start() {
    paint props/dot.png 10x10 red
    printf 'GoScene "garden"\n' | put scripts/door.nog
    object door script=door
    SCENE=garden object voice script=voice sprite=dot x=1
    says one
    build_title
    mkdir scratch
    : >out
    TMPDIR=$PWD/scratch SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy sam run title "$@" >>out 2>err &
    runner=$!
    trap 'kill "$runner" 2>/dev/null || true' EXIT
    await out 'one in garden at 1 size 10'
}

test_a_saved_script_scene_or_asset_shows_in_the_same_scene() {
    start
    echo 'Print "back at the start"' | put scripts/door.nog
    says two
    await out 'two in garden'
    sed -i 's/x=1/x=7/' title/scenes/garden.sam
    await out 'two in garden at 7'
    paint props/dot.png 24x24 red
    await out 'at 7 size 24'
    ! grep -q 'back at the start' out || fail 'the game left the scene that it was in'
    rm title/scenes/garden.sam
    await out 'back at the start'

    kill "$runner"
    wait "$runner" || fail "it ended with $?: $(cat err)"
    expect_equal "$(ls scratch)" ''
}

test_a_shared_folder_is_watched_too() {
    mkdir -p common/props
    printf '[title]\nid = a\nname = A\nstart = main\nshares = ../common\n' | put title.ini
    start
    mv title/scripts/voice.nog voice.nog
    sed s/one/shared/ voice.nog | put ../common/scripts/voice.nog
    await out 'shared in garden'
    sed -i s/shared/changed/ common/scripts/voice.nog
    await out 'changed in garden'
    sed s/one/own/ voice.nog | put scripts/voice.nog
    await out 'own in garden'
}

test_a_mistake_is_shown_while_the_last_good_version_runs_on() {
    start --scene garden
    echo 'Prnt "oops"' | put scripts/voice.nog
    await err 'voice.nog:1:1: error:'
    local errors
    errors=$(echo scratch/*/title.pak).errors
    await "$errors" "scripts/voice.nog:1:1: error:"
    : >out
    await out 'one in garden'
    says mended
    await out 'mended in garden'
    [[ ! -e $errors ]]
}

test_the_player_draws_the_errors_that_it_is_left() {
    object nothing
    build_title
    echo 'scripts/duck.nog:1:1: error: oops' >title.pak.errors
    play --watch <<<'shot stage.png'
    expect_pixels stage.png 2,2=9C1021 2,200=000000
}

test_a_title_that_never_built_is_not_played() {
    object voice script=missing
    printf '[title]\nid = a\nname = A\nstart = main\n' | put title.ini
    expect_status 1 sam run title
    expect_contains stderr "main.sam:3: error:"
}

run_tests "$@"
