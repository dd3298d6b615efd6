#!/bin/bash
# Usage: cover.sh TITLE
# Makes TITLE's backgrounds/cover.tga, by which a child picks it, from its art/cover.txt. The first line
# there is a background, and each other is a picture or an animation, and the x and y of its middle.
set -euo pipefail

cd "$1"
{
    read -r background
    inputs=(-i "$background") layers=0 graph='[0]null'
    while read -r picture x y; do
        inputs+=(-i "$picture")
        graph+="[under];[under][$((++layers))]overlay=$x-w/2:$y-h/2:format=rgb"
    done
} <art/cover.txt
ffmpeg -nostdin -v error -y "${inputs[@]}" -filter_complex "$graph" -frames:v 1 -pix_fmt bgr24 backgrounds/cover.tga
