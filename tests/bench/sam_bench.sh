#!/usr/bin/env bash
# Building the Preschool title again after one script has changed, beside packing it with tar.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "$0")/../.."
PATH=$(realpath "${BUILD:-build}")/bin:$PATH
preschool=$PWD/content/preschool
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache

mkdir title
find "$preschool" -mindepth 1 -maxdepth 1 ! -name art -exec cp -rL {} title \;
ln -s "$preschool/../common" common
script=$(find title/scripts -name '*.nog' -print -quit)

# best_of RUNS COMMAND...: the shortest wall time, in seconds.
best_of() {
    local i start
    for ((i = 0; i < $1; i++)); do
        start=$EPOCHREALTIME
        "${@:2}" >/dev/null
        echo "$start $EPOCHREALTIME"
    done | awk 'NR == 1 || $2 - $1 < best { best = $2 - $1 } END { print best }'
}

change_and_build() {
    echo "' $RANDOM" >>"$script"
    sam build title -o title.pak
}

pack_with_tar() {
    tar -cf title.tar title
    sync title.tar
}

copy_the_result() {
    cp title.pak copy.pak
    sync copy.pak
}

first=$(best_of 1 sam build title -o title.pak)
sync
again=$(best_of 7 change_and_build)
tar=$(best_of 7 pack_with_tar)
copy=$(best_of 7 copy_the_result)
echo "sam build: $(sam list title.pak --json | jq '.assets | length') assets," \
    "$(du -sm title | cut -f 1) MB of sources, $(du -m title.pak | cut -f 1) MB packed"
awk -v again="$again" '{ printf "%-44s %8.3f s %8.2fx\n", substr($0, length($1) + 2), $1, $1 / again }' <<END
$again sam build, one script changed
$tar tar and sync of the sources
$copy cp and sync of the result
$first sam build, empty cache, $(nproc) jobs
END
