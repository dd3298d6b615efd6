#!/usr/bin/env bash
# Makes a title's Windows installer from the player and licences in the folder above this one.
#
#   make-setup.sh download SETUP.exe ID NAME VERSION ICON TITLE.pak [LICENCES]
#   make-setup.sh disc     FOLDER    ID NAME VERSION ICON PATH_ON_DISC [LICENCES]
#
# ICON is an .ico, a PNG of at most 256 by 256, or "". LICENCES is a folder of the title's own.
# A disc's FOLDER gets autorun.inf, autoplay.exe and install.exe. The caller adds the title.
set -euo pipefail
shopt -u patsub_replacement 2>/dev/null || true
export LC_ALL=C.UTF-8

refuse() {
    echo "$1" >&2
    exit "${2:-1}"
}

[[ ($# == 7 || $# == 8) && $1 =~ ^(download|disc)$ ]] ||
    refuse "usage: $0 download|disc OUT ID NAME VERSION ICON TITLE [LICENCES]" 2
kind=$1 output=$2 id=$3 name=${4//[[:cntrl:]]/ } version=${5//[[:cntrl:]]/ } icon=$6 title=$7
licences=${8:-}
name=${name:0:200}
command -v makensis >/dev/null || refuse "A Windows installer needs makensis (Debian's nsis)."
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# file_name TEXT OTHERWISE: as near to the text as Windows allows a file's name to be.
file_name() {
    local text
    text=$(tr -s '\\/:*?"<>| ' ' ' <<<"${1:0:80}" | sed -E 's/^[ .]+|[ .]+$//g
        s/^(con|prn|aux|nul|com[0-9]|lpt[0-9])( *(\.|$))/\1_\2/I')
    printf '%s\n' "${text:-$2}"
}

# Lines as Windows likes them.
wide_lines() {
    printf '%s\r\n' "$@" | iconv -f UTF-8 -t UTF-16LE
}

bytes() {
    # shellcheck disable=SC2059 # the format is made of numbers
    printf "$(printf '\\x%02x' "$@")"
}

# An .ico may hold a PNG as it is, after a header.
write_icon() {
    local head size
    read -ra head < <(od -An -v -tu1 -N24 -w24 <"$icon") || refuse "$icon: it cannot be read"
    if [[ ${head[*]:0:4} != "0 0 1 0" ]]; then
        [[ ${#head[@]} == 24 && ${head[*]:0:4} == "137 80 78 71" ]] ||
            refuse "$icon: an icon must be a PNG or an .ico file"
        ((head[18] * 256 + head[19] <= 256 && head[22] * 256 + head[23] <= 256)) ||
            refuse "$icon: an icon can be at most 256 by 256"
        size=$(wc -c <"$icon")
        bytes 0 0 1 0 1 0 "${head[19]}" "${head[23]}" 0 0 1 0 32 0 \
            $((size & 255)) $((size >> 8 & 255)) $((size >> 16 & 255)) $((size >> 24)) 22 0 0 0
    fi
    cat <"$icon"
}

compile() {
    (cd "$work" && makensis -V2 -NOCONFIG -INPUTCHARSET UTF8 "$1" >&2)
}

id=$(file_name "$id" title)
wide_lines "$id" "$name" "${name//&/&&}" "$(file_name "$name" "$id")" "$version" >"$work/title.txt"
[[ -z $icon ]] || write_icon >"$work/title.ico"
cp "$here"/*.ns[ih] "$work"
cp -R "$here/../player" "$work/game"
cp -R "$here/../licences/player" "$work/game/licences"
[[ -z $licences ]] || cp -RL -- "$licences/." "$work/game/licences"

if [[ $kind == download ]]; then
    cp -- "$title" "$work/title.pak"
    compile setup.nsi
    mv -T -- "$work/install.exe" "$output"
else
    printf '%s\n' "$title" >"$work/game/disc.txt"
    compile setup.nsi
    compile autoplay.nsi
    {
        bytes 255 254
        wide_lines "[AutoRun]" open=autoplay.exe icon=autoplay.exe,0 "label=$name" "action=$name"
    } >"$work/autorun.inf"
    mkdir -p -- "$output"
    mv -- "$work"/{install.exe,autoplay.exe,autorun.inf} "$output"
fi
