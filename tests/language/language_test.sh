#!/usr/bin/env bash
# Runs each script in scripts/, optimised and not, and compares what it does with its comments:
#   ' expect: TEXT      the next line of output
#   ' fault: TEXT       a fault on this line, whose message holds TEXT
#   ' options: WORDS    for `noggin run`
# A script with none of these is a library for the others.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

check_script() {
    local script=$1 options place text
    read -ra options < <(sed -n "s/^' options: //p" "$script") || true
    sed -n "s/.*' expect: \?//p" "$script" >expected
    sed -n "/' fault: /{=;s/.*' fault: //p}" "$script" | paste - - >faults
    expect_status "$([[ -s faults ]] && echo 1 || echo 0)" noggin run "$script" "${options[@]}" "${@:2}"
    diff expected stdout
    expect_equal "$(grep -c '^[^ ]' stderr || true)" "$(wc -l <faults)"
    while read -r place text; do
        grep -F "$(basename "$script"):$place: error: " stderr | grep -qF -- "$text" ||
            fail "no fault '$text' on line $place:"$'\n'"$(<stderr)"
    done <faults
}

check_both_ways() {
    check_script "$1"
    mv stderr optimised
    check_script "$1" --no-optimise
    # How deep recursion gets depends on the size of the frames.
    diff <(grep -v 'more calls' optimised) <(grep -v 'more calls' stderr)
}

for script in "$ROOT"/tests/language/scripts/*"${1:-}"*.nog; do
    if grep -qE "' (expect|fault):" "$script"; then
        run_case "$(basename "$script" .nog)" check_both_ways "$script"
    fi
done
