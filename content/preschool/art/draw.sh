#!/bin/bash
# Makes the flat art: colouring pages and paint marks from drawings/, and stickers from rendered props.
# Each top-level group of a page is a layer: six regions from back to front, then what is never coloured.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
plain=(-strip -define png:color-type=6)

mkdir -p props/book-page props/backdrop
frame=0
for page in art/drawings/pages/*.svg; do
    for layer in {1..7}; do
        frame=$((frame + 1))
        echo "svg > g:not(:nth-child($layer)) { display: none }" >"$work/layer.css"
        rsvg-convert --stylesheet "$work/layer.css" "$page" -o "props/book-page/$frame-layer.png"
    done
done

for mark in art/drawings/marks/*.svg; do
    rsvg-convert "$mark" -o "props/mark-$(basename "$mark" .svg).png"
done

# A white edge, as if cut from a sheet, and a thin shadow.
for thing in duck butterfly pig tree bee sun fish whale turtle boat crab star car bus dog helicopter balloon cat \
    rocket robot planet moon dinosaur; do
    case $thing in
    crab) source=props/beach-crab.png ;;
    planet) source=props/ringed-planet.png ;;
    *) source=props/thing-$thing.png ;;
    esac
    convert "$source" -trim +repage -resize 144x144 -background none -gravity center -extent 168x168 \
        \( +clone -alpha extract -threshold 50% -morphology Dilate Disk:7 -background white -alpha shape \) \
        \( +clone -fill '#2c1c2e' -colorize 100 -channel A -evaluate multiply 0.3 +channel -roll +2+4 \) \
        -reverse -background none -flatten -resize 50% "${plain[@]}" "props/sticker-$thing.png"
done

# Frame 2 is pictures/stickers/seabed.pov.
for backdrop in 1:pond 3:bus-street 4:moonscape; do
    convert "backgrounds/${backdrop#*:}.tga" -auto-orient -resize 432x324 -strip "props/backdrop/f00${backdrop%:*}.png"
done
