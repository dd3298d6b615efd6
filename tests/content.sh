# shellcheck shell=bash
# For suites that play one of our titles. Set TITLE_NAME and TEST_FPS before sourcing this.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

TITLE=$ROOT/content/$TITLE_NAME
COMMON=$ROOT/content/common

# play_scene SCENE [PLAYER OPTIONS...]: plays standard input, and leaves what happened in ./trace.
play_scene() {
    cat >test.play
    expect_status 0 tumblebrick "$ROOT/build/$TITLE_NAME.pak" --headless --scene "$1" --fps "$TEST_FPS" \
        --draw-every 50 --play test.play --trace trace "${@:2}"
}

# run_rule SCENE RULE PATTERN: if they match, one case for each of SEEDS.
run_rule() {
    local seed
    [[ "$1 $2" =~ $3 ]] || return 0
    for seed in ${SEEDS:-1}; do
        run_case "$1: $2, seed $seed" "$2" "$1" --seed "$seed"
    done
}

# traced KIND PATTERN: the last word of each such event, on one line.
traced() {
    awk -v kind="$1" -v pattern="$2" '$2 == kind && $NF ~ pattern { print $NF }' trace | xargs
}

# run_script FILE: runs a script of the title's tests with its libraries, and no stage.
run_script() {
    find "$COMMON/scripts" "$ROOT/content/arcade/scripts" "$TITLE/scripts" -name '*.nog' -exec cp -t . {} +
    cp "$ROOT/tests/$TITLE_NAME/$1" .
    expect_status 0 noggin run "$1"
}
