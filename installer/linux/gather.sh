#!/usr/bin/env bash
# Copies the libraries that a player needs, and their licences, into a package's folder.
#
#   gather.sh player|movies PLAYER FOLDER [SYSROOT]
#
# `player` is the program and what it links; `movies` is what it loads to play one. The libraries
# that it names itself go in player/lib. Those that they need go in player/spare, and are used only
# where a system has none of its own, which would suit its drivers better. The C library is left out.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

part=$1 player=$2 folder=$3 sysroot=${4:-}
# shellcheck source=installer/licences.sh
. "$(dirname "$0")/../licences.sh"

C_LIBRARY='^(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|resolv|util|anl)\.so\..*)$'
machine=$(uname -m)
[[ -z $sysroot ]] || machine=$(readelf -h "$player" | awk '/Machine:/ { print tolower($NF) }')
places=(/usr/local/lib {/usr,}/lib/"$machine"-linux-gnu /usr/lib64 /usr/lib)
declare -A gathered

# dynamic_entries FILE KIND
dynamic_entries() {
    readelf -d "$1" | sed -nE "s/.*\($2\).*\[(.*)\]/\1/p" | tr : '\n'
}

# find_library NAME [FOLDER...]
find_library() {
    local place
    for place in "${@:2}" "${places[@]}"; do
        [[ ! -f $sysroot$place/$1 ]] || { echo "$sysroot$place/$1" && return; }
    done
    echo "The player needs $1, which is not on this computer." >&2
    exit 1
}

# take KIND NAME...: each library, and then what those need.
take() {
    local kind=$1 name file files=() own_places=("${run_path[@]}")
    for name in "${@:2}"; do
        [[ ! $name =~ $C_LIBRARY && -z ${gathered[$name]:-} ]] || continue
        gathered[$name]=1
        file=$(find_library "$name" "${own_places[@]}")
        install -m 644 "$file" "$folder/player/$kind/$name"
        files+=("$file")
    done
    for file in "${files[@]}"; do take_needs_of "$file" spare; done
}

take_needs_of() {
    local names
    mapfile -t names < <(dynamic_entries "$1" NEEDED)
    mapfile -t run_path < <(dynamic_entries "$1" 'RU?N?PATH')
    take "$2" "${names[@]}"
}

mkdir -p "$folder"/{player/{lib,spare},licences}
run_path=()
if [[ $part == player ]]; then
    install -m 755 "$player" "$folder/player/tumblebrick"
    [[ -n $sysroot ]] || strip "$folder/player/tumblebrick"
    take_needs_of "$player" lib
else
    mapfile -t loaded < <(grep -aoE 'lib(avutil|avcodec|swscale)\.so\.[0-9]+' "$player")
    take lib "${loaded[@]}"
fi
licences_of_files "$folder/licences" "${!gathered[@]}"
