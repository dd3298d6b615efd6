#!/bin/bash
# Renders one POV-Ray source to a background (.tga), a still (.png) or an animation (.avi).
# The source sees Is_NAME declared, NAME being the output's name, to choose its pose by.
set -euo pipefail

if (($# < 3)); then
    echo "usage: render.sh SOURCE.pov OUTPUT WIDTHxHEIGHT [FRAMES]" >&2
    exit 2
fi
source=$1 output=$2 size=$3 frames=${4:-1}
name=$(basename "${output%.*}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

options=("+W${size%x*}" "+H${size#*x}" "+O$work/frame.png" "Declare=Is_${name//-/_}=1")
case $output in
*.tga) encoding=(-pix_fmt bgr24) ;;
*.png) options+=(+UA) encoding=(-pix_fmt rgba) ;;
*) options+=(+UA "+KFF$frames" +KC) encoding=(-pix_fmt bgra -c:v ffv1) ;;
esac

if ! (cd "$(dirname "$source")" && povray quality.ini "$(basename "$source")" "${options[@]}") 2>"$work/log"; then
    grep -i -A2 'error' "$work/log" >&2
    exit 1
fi
ffmpeg -nostdin -v error -framerate 15 -pattern_type glob -i "$work/frame*.png" "${encoding[@]}" \
    -bitexact "$work/result.${output##*.}"
mkdir -p "$(dirname "$output")"
mv "$work/result.${output##*.}" "$output"
