# shellcheck shell=bash
# What the suites of content/kindergarten share.
TITLE_NAME=kindergarten TEST_FPS=30
# shellcheck source=tests/content.sh
. "$(dirname "${BASH_SOURCE[0]}")/../content.sh"

# repeat COUNT STEP...: the steps, a line each, so many times over.
repeat() {
    for _ in $(seq "$1"); do printf '%s\n' "${@:2}"; done
}

# play_file SCENE NAME: plays NAME.play, from beside the suites.
play_file() {
    play_scene "$1" "${@:3}" <"$ROOT/tests/kindergarten/$2.play"
}
