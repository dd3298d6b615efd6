# shellcheck shell=bash
# What every shell suite shares. A suite sources this, defines functions named test_*, and ends
# with `run_tests "$@"`. Each test runs under `set -e` in an empty folder of its own, with the
# programs of $BUILD first on PATH.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=$(cd "$ROOT" && realpath "${BUILD:-build}")
SHARED=${SHARED:-$ROOT/../shared}
# Each test has an empty cache of its own, unless it asks for the one that `make` has filled.
# shellcheck disable=SC2034
FILLED_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}
export PATH=$BUILD/bin:$PATH
# A sanitizer's report must not pass for the exit status 1 of bad input.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
export LSAN_OPTIONS=suppressions=$ROOT/tests/leaks.supp:print_suppressions=0

fail() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "$*"
    exit 77
}

need_shared() {
    [[ -d $SHARED/samples ]] || skip "the sample files in ../shared are absent"
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
    [[ $1 == "$2" ]] || fail "expected '$2', got '$1'"
}

# expect_between ACTUAL LOW HIGH
expect_between() {
    awk -v n="$1" -v low="$2" -v high="$3" 'BEGIN { exit !(n != "" && n >= low && n <= high) }' ||
        fail "expected $2 to $3, got '$1'"
}

# expect_contains FILE TEXT...
expect_contains() {
    local file=$1 text
    for text in "${@:2}"; do
        grep -qF -- "$text" "$file" || fail "no '$text' in $file:"$'\n'"$(head -c 2000 "$file")"
    done
}

# expect_status STATUS COMMAND...: leaves the command's output in ./stdout and ./stderr.
expect_status() {
    local status=0
    "${@:2}" >stdout 2>stderr || status=$?
    ((status == $1)) || fail "'${*:2}' ended with $status, not $1:"$'\n'"$(head -c 4000 stderr)"
}

# A suite may define these again: whether waiting still makes sense, and what to show when it ends.
can_wait() { :; }
explain_waiting() { :; }

# eventually COMMAND...: waits up to PATIENCE seconds for it to succeed, and leaves its output in ./last-try.
eventually() {
    local deadline=$((SECONDS + ${PATIENCE:-60}))
    until ("$@") >last-try 2>&1; do
        if ((SECONDS > deadline)) || ! can_wait; then
            fail "gave up on '$*': $(cat last-try)"$'\n'"$(explain_waiting)"
        fi
        sleep 0.04
    done
}

# run_case NAME COMMAND...: runs one test and prints its TAP line.
run_case() {
    local folder
    folder=$(mktemp -d)
    mkdir "$folder/work"
    (
        set -eEo pipefail
        trap 'echo "line $LINENO: $BASH_COMMAND failed" >&2' ERR
        cd "$folder/work"
        export HOME=$folder XDG_DATA_HOME=$folder/data XDG_CACHE_HOME=$folder/cache
        "${@:2}"
    ) >"$folder/log" 2>&1
    case $? in
    0) echo "ok - $1" ;;
    77) echo "ok - $1 # SKIP $(tail -n 1 "$folder/log")" ;;
    *)
        echo "not ok - $1"
        sed 's/^/# /' "$folder/log"
        ;;
    esac
    rm -rf "$folder"
}

# run_tests [PATTERN]: runs the test_* functions whose names match.
run_tests() {
    local name
    for name in $(compgen -A function test_ | grep -e "${1:-}"); do
        run_case "${name#test_}" "$name"
    done
}
