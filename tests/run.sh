#!/usr/bin/env bash
# Usage: run.sh [--ports] BUILD...
# Runs every suite against each build, several at a time, and adds up their TAP lines.
# The suites of tests/ports are slow, and are run by --ports alone.
set -euo pipefail
cd "$(dirname "$0")/.."

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

# A suite that dies, hangs or reports nothing counts as one failure.
run_suite() {
    local build=$1 suite=$2 status=0
    local log=$logs/${build//\//-}-${suite//\//-}.log
    BUILD=$build CMOCKA_MESSAGE_OUTPUT=TAP timeout "$patience" "$suite" </dev/null >"$log" 2>&1 || status=$?
    if ! grep -q '^not ok' "$log" && { ((status != 0)) || ! grep -q '^ok' "$log"; }; then
        echo "not ok - $suite ended with status $status" >>"$log"
    fi
    if grep -q '^not ok' "$log"; then
        echo "FAIL  $suite ($build)"$'\n'"$(grep -v '^ok' "$log" | sed 's/^/      /')"
    else
        printf 'ok    %s (%s): %d in %d s\n' "$suite" "$build" "$(grep -c '^ok' "$log")" "$SECONDS"
    fi
}
export -f run_suite
ports=false patience=600
if [[ $1 == --ports ]]; then
    ports=true patience=1800
    shift
fi
export logs patience

for build in "$@"; do
    if $ports; then
        find tests/ports -name '*_test.sh' -printf "$build %p\n" | sort -r
        continue
    fi
    for source in tests/unit/*_test.c; do
        echo "$build $build/tests/$(basename "$source" .c)"
    done
    # Most suites of the titles test their scripts, not C, so only the first build runs them all.
    find tests -path tests/ports -prune -o -name '*_test.sh' -printf "$build %p\n" | sort |
        awk -v first="$1" '$1 == first || $2 !~ /^tests\/(preschool|kindergarten)\// || $2 ~ /activities|town|paint|games/'
done | xargs -P "$(getconf _NPROCESSORS_ONLN)" -L 1 bash -c 'run_suite "$@"' run_suite

awk '/^(not )?ok.*# SKIP/ { skipped++; if (!said[$0]++) print "skipped: " $0; next }
     /^ok/ { passed++ }
     /^not ok/ { failed++ }
     END {
         printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
         exit failed || !passed
     }' "$logs"/*.log
