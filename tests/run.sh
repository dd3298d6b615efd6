#!/usr/bin/env bash
# Usage: run.sh BUILD [--ports]
# Runs every suite against a build, several at a time, and adds up their TAP lines.
# The suites of tests/ports are slow, and are run by --ports alone.
set -euo pipefail
cd "$(dirname "$0")/.."

build=$1 logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

# A suite that dies, hangs or reports nothing counts as one failure.
run_suite() {
    local suite=$1 status=0
    local log=$logs/${suite//\//-}.log
    BUILD=$build CMOCKA_MESSAGE_OUTPUT=TAP timeout "$patience" "$suite" </dev/null >"$log" 2>&1 || status=$?
    if ! grep -q '^not ok' "$log" && { ((status != 0)) || ! grep -q '^ok' "$log"; }; then
        echo "not ok - $suite ended with status $status" >>"$log"
    fi
    if grep -q '^not ok' "$log"; then
        echo "FAIL  $suite"$'\n'"$(grep -v '^ok' "$log" | sed 's/^/      /')"
    else
        printf 'ok    %s: %d in %d s\n' "$suite" "$(grep -c '^ok' "$log")" "$SECONDS"
    fi
}
export -f run_suite

usual_suites() {
    # Most suites of the titles test their scripts, not C, which the sanitizers would only slow.
    find tests -path tests/ports -prune -o -name '*_test.sh' -print | sort |
        awk -v build="$build" 'build !~ /sanitize$/ || !/^tests\/(preschool|kindergarten)\// || /activities|town|paint|games/'
    for source in tests/unit/*_test.c; do
        echo "$build/tests/$(basename "$source" .c)"
    done
}

if [[ ${2:-} == --ports ]]; then
    patience=1800 suites=$(find tests/ports -name '*_test.sh' | sort -r)
else
    patience=600 suites=$(usual_suites)
fi
export build logs patience
xargs -P "$(getconf _NPROCESSORS_ONLN)" -L 1 bash -c 'run_suite "$@"' run_suite <<<"$suites"

awk '/^(not )?ok.*# SKIP/ { skipped++; if (!said[$0]++) print "skipped: " $0; next }
     /^ok/ { passed++ }
     /^not ok/ { failed++ }
     END {
         printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
         exit failed || !passed
     }' "$logs"/*.log
