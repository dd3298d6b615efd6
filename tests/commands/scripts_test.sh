#!/usr/bin/env bash
# The scripts behind `make run` and `make lint`.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

# mock NAME BODY: a command that takes the place of the real one.
mock() {
    mkdir -p mocks
    printf '#!/bin/sh\n%s\n' "$2" >"mocks/$1"
    chmod +x "mocks/$1"
    PATH=$PWD/mocks:$PATH
}

mock_debian() {
    mock dpkg-query 'case "$*" in *present) echo installed ;; *removed) echo config-files ;; *) exit 1 ;; esac'
    mock apt-get 'echo "$*" >>calls'
    mock sudo 'echo sudo >>calls; exec "$@"'
    mock id "echo $1"
}

test_setup_installs_only_what_is_missing_and_says_so() {
    mock_debian 0
    expect_status 0 "$ROOT/scripts/setup.sh" present removed absent
    expect_contains stdout 'Installing missing packages: removed absent'
    expect_equal "$(cat calls)" $'update -qq\ninstall -y -qq --no-install-recommends removed absent'
}

test_setup_uses_sudo_only_when_it_must() {
    mock_debian 1000
    expect_status 0 "$ROOT/scripts/setup.sh" present
    [[ ! -e calls && ! -s stdout ]]
    expect_status 0 "$ROOT/scripts/setup.sh" absent
    expect_contains stdout 'with sudo'
    expect_equal "$(grep -c sudo calls)" 2
}

test_setup_lists_the_packages_on_other_systems() {
    mkdir bare
    ln -s "$(command -v bash)" "$(command -v sort)" bare/
    expect_status 0 env PATH="$PWD/bare" "$ROOT/scripts/setup.sh" re2c libsdl2-dev
    expect_contains stdout 'no apt' re2c libsdl2-dev
}

test_with_no_display_run_shows_a_headless_command_that_works() {
    expect_status 0 env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER \
        "$ROOT/scripts/play.sh" tumblebrick "$ROOT/build/preschool.pak"
    expect_contains stdout 'no display' --headless
    local command
    command=$(tail -n 1 stdout)
    mkdir build
    ln -s "$ROOT/tests" tests
    expect_status 0 bash -c "$command"
    [[ -s build/demo-question.png ]]
}

test_includes_against_the_layers_are_refused() {
    local file header verdict
    while read -r file header verdict; do
        rm -rf tree
        mkdir -p "tree/$(dirname "$file")"
        echo "#include $header" >"tree/$file"
        expect_status "$verdict" "$ROOT/scripts/check-includes.sh" tree
        ((verdict == 0)) || expect_contains stderr "$file:1: error:"
    done <<'END'
player/game/a.c "noggin/vm/vm.h" 0
player/game/a.c <math.h> 0
player/system/a.c <SDL.h> 0
sam/a.c "noggin/compiler/compiler.h" 0
player/game/a.c <SDL.h> 1
player/game/a.c <unistd.h> 1
player/game/a.c "noggin/compiler/compiler.h" 1
player/system/a.c "player/game/game.h" 1
noggin/vm/a.c "noggin/compiler/tree.h" 1
common/a.c "tools/media/media_stream.h" 1
sprconv/a.c "sprconv/../sam/a.h" 1
END
}

run_tests "$@"
