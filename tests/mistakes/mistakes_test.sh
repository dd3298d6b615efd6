#!/usr/bin/env bash
# Mistakes that beginners make, each with all that `noggin check` must say of it. In the .txt files
# here, "=== NAME" starts a case and its duck.nog, "--- PATH" starts another file, and ">>>" starts
# the report. After changing a message, run this with --update and read the difference.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# split_cases FILE FOLDER: makes FOLDER/NAME/ for each case, and prints the names.
split_cases() {
    awk -v top="$2" '
        function start(path) {
            close(file)
            file = top "/" name "/" path
            folder = file
            sub("/[^/]*$", "", folder)
            system("mkdir -p " folder)
            printf "" >file
        }
        /^=== / { name = $2; print name; start("duck.nog"); next }
        /^--- / { start($2); next }
        /^>>>$/ { start("expected"); next }
        /^$/ && file ~ /expected$/ { next }
        name { print >file }' "$1"
}

check_case() {
    local status=0
    cd "$1" || return
    grep -q ': error: ' expected && status=1
    expect_status "$status" noggin check duck.nog
    [[ -s expected ]] || fail "the case has no report"
    diff expected stderr
}

# update_file FILE FOLDER
update_file() {
    local line name="" is_report=""
    while IFS= read -r line; do
        [[ $line == "=== "* ]] && name=${line#=== } is_report=""
        [[ $is_report ]] || printf '%s\n' "$line"
        if [[ $line == ">>>" ]]; then
            is_report=yes
            (cd "$2/$name" && noggin check duck.nog 2>&1)
            echo
        fi
    done <"$1" >"$2/updated"
    sed '$d' "$2/updated" >"$1"
}

cases=$(mktemp -d)
trap 'rm -rf "$cases"' EXIT
for file in "$ROOT"/tests/mistakes/*.txt; do
    names=$(split_cases "$file" "$cases")
    if [[ ${1:-} == --update ]]; then
        update_file "$file" "$cases"
        continue
    fi
    for name in $names; do
        if [[ $name == *${1:-}* ]]; then run_case "$name" check_case "$cases/$name"; fi
    done
done
