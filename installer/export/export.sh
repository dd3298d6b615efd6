#!/usr/bin/env bash
# The packaging half of `sam export`. It runs from the copy that `make` puts beside bin/.
#
#   export.sh check TARGET OUT
#   export.sh make  TARGET OUT WORK TITLE_FOLDER ID NAME RELEASE HAS_MOVIES SOUND_FONT [SHARED_FOLDER...]
#
# WORK is an empty folder but for title.pak and icon.png. SOUND_FONT is "" unless the title has
# MIDI songs. A title's words are only ever data: none is put into a script or a pattern.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C.UTF-8
umask 022

step=$1 target=$2 out=$3
installer=$(cd "$(dirname "$0")/.." && pwd)
built=$(dirname "$installer")
# shellcheck source=installer/licences.sh
. "$installer/licences.sh"
# shellcheck source=installer/export/linux.sh
. "$installer/export/linux.sh"
# shellcheck source=installer/export/windows.sh
. "$installer/export/windows.sh"

refuse() {
    printf 'sam export: error: %s\n' "$1" >&2
    exit "${2:-1}"
}

# need_program PROGRAM PACKAGE
need_program() {
    command -v "$1" >/dev/null || refuse "this needs the program $1. On Debian: apt-get install $2"
}

# need_player FILE NAME MAKE_TARGET
need_player() {
    local then=''
    [[ -d $built/obj ]] || then=", and then 'make install'"
    [[ -e $built/$1 ]] ||
        refuse "the $2 player has not been built. In Tumblebrick's source folder, run 'make $3'$then"
}

# Sets `endings`, the kinds of file to make, and `out_is_folder`.
read_output() {
    local ending file=${out##*/}
    case $target in
    linux*) endings=(tar.gz deb) ;;
    windows) endings=(exe) ;;
    disc) endings=(iso) ;;
    esac
    out_is_folder=true
    if [[ -d $out || $file != *.* ]]; then
        [[ -d $out || ! -e $out ]] || refuse "$out: it is a file, and would be lost. Give another name"
        [[ $target != linux* ]] || command -v dpkg-deb >/dev/null || endings=(tar.gz)
        return
    fi
    out_is_folder=false file=${file,,}
    for ending in "${endings[@]}"; do
        [[ ${file/%.tgz/.tar.gz} != *."$ending" ]] || { endings=("$ending") && return; }
    done
    ending=$(printf '.%s or ' "${endings[@]}")
    refuse "$out: for $target, give a name that ends in ${ending}a folder" 2
}

check() {
    [[ $(uname) == Linux ]] || refuse "titles are exported from Linux"
    [[ $target != linux-arm64 ]] || need_player arm64/kit ARM64 arm64
    if [[ $target == windows || $target == disc ]]; then
        need_player windows/installer/make-setup.sh Windows windows-player
        need_program makensis nsis
    fi
    [[ $target != linux && $target != disc ]] || need_player bin/tumblebrick Linux all
    [[ $target == windows ]] || need_program readelf binutils
    [[ $target != disc ]] || need_program xorriso xorriso
    [[ ${endings[*]} != deb ]] || need_program dpkg-deb dpkg
    local folder=$out
    $out_is_folder || folder=$(dirname -- "$out")
    until [[ -e $folder ]]; do folder=$(dirname -- "$folder"); done
    [[ -d $folder && -w $folder ]] || refuse "$folder: cannot write in it"
}

# Files and packages are named in plain letters. A checksum keeps two ids from becoming one name.
plain_name() {
    local plain
    plain=$(LC_ALL=C tr -cs 'a-z0-9\n' - <<<"$1" | cut -c1-40 | sed 's/^-//; s/-$//')
    [[ $plain == "$1" ]] || plain=${plain:-title}-$(cksum <<<"$1" | cut -d ' ' -f 1)
    echo "$plain"
}

# What is in the title itself, and so in every package.
gather_title_licences() {
    mkdir "$work/licences"
    cp "$installer/LICENSE" "$work/licences/tumblebrick.txt"
    licence_of_package fonts-sil-andika "$work/licences"
    [[ ! -f $sound_font ]] || licences_of_files "$work/licences" "$(basename "$(realpath "$sound_font")")"
    local folder
    for folder in "${shared[@]}"; do
        gather_credits "$folder" "$work/licences/$(basename -- "$folder")"
    done
    gather_credits "$title" "$work/licences/title"
}

# gather_credits FOLDER DESTINATION
gather_credits() {
    local own=$2 path
    for path in "$1"/*; do
        [[ ${path##*/} != *~ ]] || continue
        [[ ${path,,} =~ /(credits|licen[cs]es?|copying)(\.[^/]*)?$ ]] || continue
        [[ ! -d $path ]] || path+=/.
        mkdir -p "$own"
        cp -RL --no-preserve=mode "$path" "$own"
    done
    [[ ! -d $own ]] || find "$own" -name '.*' -prune -exec rm -r {} +
}

# deliver FILE USUAL_NAME: the output takes its name only when it is whole.
deliver() {
    local path=$out
    ! $out_is_folder || path=${out%/}/$2
    mkdir -p -- "$(dirname -- "$path")"
    part=$path.$$.part
    trap 'rm -f -- "$part"' EXIT
    if ! { cp -T -- "$1" "$part" && mv -T -- "$part" "$path"; }; then
        refuse "$path: cannot write it"
    fi
    printf '%s: %s\n' "$path" "$(wc -c <"$1" | awk '{ printf "%.1f MB", $1 / 1e6 }')"
}

read_output
if [[ $step == check ]]; then
    check
    exit
fi
shared=()
for folder in "${@:11}"; do shared+=("$(realpath -- "$folder")"); done
work=$(realpath -- "$4") title=$(realpath -- "$5") id=$6 name=${7//[[:cntrl:]]/ }
name=${name:0:200} release=$8 has_movies=$9 sound_font=${10}
plain=$(plain_name "$id")
gather_title_licences
for ending in "${endings[@]}"; do
    "make_${ending/./_}"
done
