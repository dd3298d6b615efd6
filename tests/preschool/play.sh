# shellcheck shell=bash
# What the suites of content/preschool share.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

TITLE=$ROOT/content/preschool

# play_scene SCENE [PLAYER OPTIONS...]: plays standard input, and leaves what happened in ./trace.
# The rules are in seconds, so few frames a second test them as well as many, and sooner.
play_scene() {
    cat >test.play
    expect_status 0 tumblebrick "$ROOT/build/preschool.pak" --headless --scene "$1" --fps 10 --draw-every 50 \
        --play test.play --trace trace "${@:2}"
}

# traced KIND PATTERN: the last word of each such event, on one line.
traced() {
    awk -v kind="$1" -v pattern="$2" '$2 == kind && $NF ~ pattern { print $NF }' trace | xargs
}

# run_script FILE: runs a script of this folder with the title's libraries, and no stage.
run_script() {
    find "$TITLE/scripts" -name '*.nog' -exec cp -t . {} +
    cp "$ROOT/tests/preschool/$1" .
    expect_status 0 noggin run "$1"
}
