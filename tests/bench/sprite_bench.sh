#!/usr/bin/env bash
# Sprites beside FFmpeg's APNG, ZMBV and QuickTime RLE, given the same 15-bit pixels; then
# backgrounds beside their budget, and sprconv's memory beside the number of frames.
set -euo pipefail
cd "$(dirname "$0")/../.."
BUILD=$(realpath "${BUILD:-build}")
PATH=$BUILD/bin:$BUILD/bench:$PATH
samples=../shared/samples
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

encode() { ffmpeg -nostdin -v error -y -i "$work/frames/%04d.png" "$@"; }
size() { stat -c %s "$@"; }

# A held picture is free to us, so the peers are spared its repeats too.
drop_repeats() {
    local file last='' count=0
    mkdir "$work/frames"
    for file in "$work"/all/*.png; do
        cmp -s "$file" "$last" && continue
        count=$((count + 1))
        cp "$file" "$work/frames/$(printf %04d $count).png"
        last=$file
    done
}

# measure_sprite SOURCE [OPTION...]. ZMBV has no alpha, and is given the colours alone.
measure_sprite() {
    local png=rgba rle=argb prediction best
    rm -rf "$work/all" "$work/frames"
    sprconv "$@" -o "$work/ours.spr"
    sprconv extract "$work/ours.spr" -o "$work/all"
    drop_repeats
    [[ $(identify -format '%[opaque]' "$work"/frames/*) =~ [Ff]alse ]] || png=rgb24 rle=rgb555be
    for prediction in none sub up avg paeth mixed; do
        encode -pix_fmt $png -pred $prediction -f apng "$work/$prediction.apng"
    done
    best=$(stat -c '%s %n' "$work"/*.apng | sort -n | sed -n '1s/^[0-9]* //p')
    encode -c:v zmbv -pix_fmt rgb555le "$work/zmbv.avi"
    encode -c:v qtrle -pix_fmt $rle -g 1000 "$work/rle.mov"
    local files=("$work/ours.spr" "$best" "$work/zmbv.avi" "$work/rle.mov")
    echo "$(basename "$(dirname "$1")")/$(basename "$1") $(sprconv info "${files[0]}" --json | jq .pictures)" \
        "$(size "${files[@]}" | xargs) $(sprite_bench "${files[@]}")"
}

measure_sprites() {
    local source
    if [[ -d $samples ]]; then
        for source in ../shared/art-study/pup.avi "$samples"/{avi/*,flc/*,sprites/*/}; do
            measure_sprite "$source"
        done
        measure_sprite "$samples"/sprites/*_128x128.png --grid 128x128
    else
        for source in content/*/{characters/*,props}/*.avi; do measure_sprite "$source"; done
    fi
}

echo "Sprites: our size as a share of each peer's, and how many times as fast we decode"
measure_sprites | awk '
    BEGIN {
        printf "%-36s %8s %8s | %5s %5s %5s | %10s | %5s %5s %5s\n", "", "pictures", "bytes",
            "APNG", "ZMBV", "RLE", "us/picture", "APNG", "ZMBV", "RLE"
    }
    {
        for (i = 1; i <= 3; i++) {
            size[i] = $3 / $(3 + i); sizes[i] += log(size[i])
            speed[i] = $(7 + i) / $7; speeds[i] += log(speed[i])
        }
        printf "%-36s %8d %8d | %5.2f %5.2f %5.2f | %10.1f | %5.1f %5.1f %5.1f\n", $1, $2, $3,
            size[1], size[2], size[3], $7 / $2, speed[1], speed[2], speed[3]
    }
    END {
        printf "%-54s | %5.2f %5.2f %5.2f | %10s | %5.1f %5.1f %5.1f\n", "geometric mean",
            exp(sizes[1] / NR), exp(sizes[2] / NR), exp(sizes[3] / NR), "",
            exp(speeds[1] / NR), exp(speeds[2] / NR), exp(speeds[3] / NR)
    }'

echo
echo "Backgrounds, dithered at 640x480, beside the budget of 380 KB and a PNG of the same pixels"
printf '%-28s %6s %9s %7s %6s %13s\n' '' KB 'of budget' 'of PNG' ms 'times as fast'
for source in content/*/backgrounds/*.tga "$samples"/backgrounds/* "$samples"/avi/filetype_*; do
    [[ -f $source ]] || continue
    ffmpeg -v error -y -i "$source" -frames 1 -s 640x480 -pix_fmt rgba "$work/source.png"
    bgconv "$work/source.png" -o "$work/ours.bgs"
    bgconv extract "$work/ours.bgs" -o "$work/same.png"
    convert "$work/same.png" -quality 90 "$work/peer.png"
    files=("$work/ours.bgs" "$work/peer.png")
    echo "$(basename "$source") $(size "${files[@]}" | xargs) $(sprite_bench "${files[@]}")"
done | awk '{ printf "%-28s %6.0f %9.2f %7.2f %6.2f %13.1f\n", $1, $2 / 1024, $2 / 1024 / 380,
    $2 / $3, $4 / 1000, $5 / $4 }'

echo
echo "Converting a moving 256x256 test card"
for frames in 128 1280; do
    ffmpeg -v error -y -f lavfi -i testsrc=256x256 -frames $frames -c:v ffv1 "$work/long.avi"
    command time -f "$frames frames: %M KB at the peak, %e s, %P of a core" \
        sprconv "$work/long.avi" -o "$work/long.spr" 2>&1
done
