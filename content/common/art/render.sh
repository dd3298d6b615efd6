#!/bin/bash
# Usage: render.sh [SOURCE.pov...]
# Renders what is out of date, from these sources or from all. A source lists its results as
#     // render PATH WIDTHxHEIGHT [FRAMES] [NAME=NUMBER...]
# PATH, in the source's own title, ends in .tga (opaque), .png (with alpha) or .avi (an animation with alpha).
# The source sees each NAME declared, and Is_STEM, STEM being the result's file name.
# SOURCE.made holds a digest of what each result was made from, so file times do not matter.
set -euo pipefail

art=$(realpath "$(dirname "$0")")
kit=$art/pictures/kit
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A source's text and that of all it includes, without comments.
whole_text() {
    local name
    sed 's| *//.*||; /^$/d' "$1"
    sed -n 's/^#include "\([^"]*\)".*/\1/p' "$1" | while read -r name; do
        if [[ -e $(dirname "$1")/$name ]]; then whole_text "$(dirname "$1")/$name"; else whole_text "$kit/$name"; fi
    done
}

render() {
    local source=$1 output=$2 size=$3 frames=1 word stem encoding
    stem=$(basename "${output%.*}")
    local options=("+L$kit" "+W${size%x*}" "+H${size#*x}" "+O$work/frame.png" "Declare=Is_${stem//-/_}=1")
    for word in "${@:4}"; do
        if [[ $word == *=* ]]; then options+=("Declare=$word"); else frames=$word; fi
    done
    case $output in
    *.tga) encoding=(-pix_fmt bgr24) ;;
    *.png) options+=(+UA) encoding=(-pix_fmt rgba) ;;
    *) options+=(+UA "+KFF$frames" +KC) encoding=(-pix_fmt bgra -c:v ffv1 -coder 1 -context 1 -g 300) ;;
    esac
    rm -f "$work"/frame*.png
    if ! (cd "$(dirname "$source")" && nice povray "$kit/quality.ini" "$(basename "$source")" "${options[@]}") \
        </dev/null >"$work/log" 2>&1; then
        grep -i -A2 'error' "$work/log" >&2
        exit 1
    fi
    ffmpeg -nostdin -v error -framerate 15 -pattern_type glob -i "$work/frame*.png" "${encoding[@]}" \
        -bitexact "$work/result.${output##*.}"
    mkdir -p "$(dirname "$title/$output")"
    mv "$work/result.${output##*.}" "$title/$output"
}

update() {
    local source=$1 made=${1%.pov}.made text result digest
    title=$(dirname "$source")/../../..
    text=$(whole_text "$source")
    touch "$made"
    : >"$work/made"
    while read -ra result; do
        digest="${result[0]} $(sha256sum - "$kit/quality.ini" <<<"${result[*]} $text" | cut -c1-12 | tr -d '\n')"
        if [[ ! -e $title/${result[0]} ]] || ! grep -qxF "$digest" "$made"; then
            echo "  POV   ${result[0]}"
            render "$source" "${result[@]}"
            echo "$digest" >>"$made"
        fi
        echo "$digest" >>"$work/made"
    done < <(sed -n 's|^// render ||p' "$source")
    cp "$work/made" "$made"
}

(($#)) || set -- "$art"/../../*/art/pictures/*/*.pov
for source in "$@"; do
    update "$source"
done
