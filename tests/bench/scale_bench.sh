#!/usr/bin/env bash
# Preschool beside a title of ten times its assets, scripts, scenes and texts. COLD=no leaves out the
# builds from an empty cache, which take many minutes.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "$0")/../.."
PATH=$(realpath "${BUILD:-build}")/bin:$PATH
content=$PWD/content
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# add_copy SOURCE TO PREFIX: every asset again, under a new name. It names the same assets as the first.
# A library takes the script piece.nog by its type, so a copy of that one would not compile.
add_copy() {
    local names="s,^\./(props|characters)/,\1/$3,x;s,^\./text/(..)\.po$,text/\1/$3all.po,x;s,^\./(.*)/([^/]*)$,\1/$3\2,x"
    (cd "$content/$1" && find -L . -mindepth 2 -type f ! -path './art/*' ! -name piece.nog | tar -ch --transform "$names" -T -) |
        tar -x -C "$2"
    find "$2/text" -name "$3*.po" -exec sed -i -E "s/^msgid \"([^\"])/msgid \"$3\\1/" {} +
    # The cache knows a file by its bytes, so a copy with the same would not be converted again.
    [[ ${COLD:-} == no ]] || find "$2" -path "*/$3*" -type f -regex '.*\.\(avi\|png\|tga\|ogg\|wav\|mpg\|mid\|mod\)' \
        -exec sh -c 'for file; do printf %s "$0" >>"$file"; done' "$3" {} +
}

# make_title TIMES
make_title() {
    local source copy
    for source in preschool common; do
        mkdir -p "$1/$source"
        find "$content/$source" -mindepth 1 -maxdepth 1 ! -name art -exec cp -rL {} "$1/$source" \;
        for ((copy = 2; copy <= $1; copy++)); do
            add_copy "$source" "$1/$source" "x$copy-"
        done
    done
}

# The processor's seconds, which other work on the machine disturbs less than the clock's.
seconds_to_build() {
    local TIMEFORMAT='%U %S'
    [[ ${COLD:-} == no ]] || local -x XDG_CACHE_HOME=$work/cache-$1
    echo "' $RANDOM" >>"$(find "$1/preschool/scripts" -name '*.nog' -print -quit)"
    { time sam build -q "$1/preschool" -o "$1.pak" >"$1.log" 2>&1; } 2>&1 | awk '{ print $1 + $2 }' ||
        { head "$1.log" >&2 && return 1; }
}

# stat_of TIMES KEY
stat_of() {
    tumblebrick "$1.pak" --headless --play short.play --scene world --stats stats.json >/dev/null
    jq ".$2" stats.json
}

# least_of RUNS COMMAND...
least_of() {
    local i
    for ((i = 0; i < $1; i++)); do
        "${@:2}"
    done | sort -g | sed -n 1p
}

# row WORDS COMMAND...: TIMES in the command stands for 1, and then for 10.
row() {
    local command=("${@:2}") one ten
    one=$("${command[@]/TIMES/1}")
    ten=$("${command[@]/TIMES/10}")
    awk -v words="$1" -v one="$one" -v ten="$ten" 'BEGIN { printf "%-44s %10.2f %10.2f %7.2fx\n", words, one, ten, ten / one }'
}

count_assets() {
    sam list "$1.pak" --json | jq '.assets | length'
}

megabytes_of() {
    du -m "$1.pak" | cut -f 1
}

make_title 1
make_title 10
echo 'wait 0.1' >short.play
printf '%-44s %10s %10s\n' '' Preschool 'ten times'
if [[ ${COLD:-} == no ]]; then
    row '' seconds_to_build TIMES >/dev/null
else
    row 'Building from an empty cache, processor s' seconds_to_build TIMES
fi
row 'Building after one change, processor s' least_of 4 seconds_to_build TIMES
row Assets count_assets TIMES
row 'Packed, MB' megabytes_of TIMES
row "Loading the scene 'world', ms" least_of 15 stat_of TIMES scene_load_ms_max
row 'From launch to the first frame, ms' least_of 15 stat_of TIMES first_frame_ms
row 'Peak memory, KB' stat_of TIMES peak_rss_kb
