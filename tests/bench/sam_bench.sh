#!/usr/bin/env bash
# Building a title of 1,500 assets again after one script has changed, beside packing it with tar.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "$0")/../.."
PATH=$(realpath "${BUILD:-build}")/bin:$PATH
preschool=$PWD/content/preschool
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache

# multiply FILE FOLDER COUNT: copies that differ after their last byte, so that each is converted.
multiply() {
    local i copy
    for ((i = 0; i < $3; i++)); do
        copy=title/$2/$i-${1//\//-}
        cp "title/$1" "$copy"
        printf '%08d' $i >>"$copy"
    done
}

cp -r "$preschool" title
rm -r title/art
multiply props/home.png props 270
multiply props/duck/idle.avi props 60
multiply characters/pup/idle.avi characters 12
multiply backgrounds/pond.tga backgrounds 10
multiply sounds/quack.wav sounds 150
multiply dialogs/en/count.start.ogg dialogs/en 950
for i in {1..35}; do
    cp title/scripts/count.nog "title/scripts/count$i.nog"
    sed "s/^script = count/&$i/" title/scenes/count.sam >"title/scenes/count$i.sam"
done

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
    echo "Print $RANDOM" >>title/scripts/door.nog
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

one_job=$(XDG_CACHE_HOME=$work/other best_of 1 sam build title -o title.pak -j 1)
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
$one_job sam build, empty cache, 1 job
END
