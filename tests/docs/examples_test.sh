#!/usr/bin/env bash
# Compiles every `basic` or `noggin` block in the docs. One that opens with a comment such as
# "' duck.nog" has that name, and the page's other examples may use it. An `output` block after an
# example is what it must print when it is run, or the errors that it must get.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# extract PAGE FOLDER: writes FOLDER/LINE.nog and LINE.out, and prints each LINE and script name.
extract() {
    awk -v folder="$2" '
        /^ *```/ && file { close(file); file = ""; next }
        /^ *```(basic|noggin)$/ { line = NR; file = folder "/" line ".nog"; next }
        /^ *```output$/ { file = folder "/" line ".out"; next }
        file && NR == line + 1 {
            name = /^ *\047 [a-z\/-]+[.]nog/ ? $2 : "example"
            gsub(/.*\/|[.].*/, "", name)
            print line, name
        }
        file { print >file }' "$1"
}

# check_example FOLDER LINE NAME
check_example() {
    local line name
    [[ $1 != *kindergarten* ]] || find "$ROOT"/content/{common,arcade}/scripts -name '*.nog' -exec cp -t . {} +
    while read -r line name; do
        cp "$1/$line.nog" "$name.nog"
    done <"$1/examples"
    cp "$1/$2.nog" "$3.nog"
    if [[ ! -f $1/$2.out ]]; then
        expect_status 0 noggin build "$3.nog" -o example.nob
    else
        noggin run "$3.nog" >output 2>&1 || grep -q error: "$1/$2.out"
        diff "$1/$2.out" output
    fi
}

pages=$(mktemp -d)
trap 'rm -rf "$pages"' EXIT
while read -r page; do
    folder=$pages/${page//\//-}
    mkdir "$folder"
    extract "$ROOT/$page" "$folder" >"$folder/examples"
    while read -r line name; do
        run_case "$page:$line" check_example "$folder" "$line" "$name" </dev/null
    done <"$folder/examples"
done < <(cd "$ROOT" && find docs -name '*.md' | sort)
