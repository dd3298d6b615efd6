#!/usr/bin/env bash
# Usage: seeds.sh BUILD OUT
# Builds the sample title as OUT/title and OUT/sample.pak, and fills OUT/TARGET with what each target
# starts from: the sample's parts, and cases/TARGET, which keeps the inputs that once showed a fault.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$1 out=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
title=$work/title

# render SOURCE OPTIONS... FILE: from one of FFmpeg's generators.
render() {
    mkdir -p "$(dirname "${*: -1}")"
    ffmpeg -nostdin -v error -f lavfi -i "$@"
}

make_sample() {
    local disc="format=rgba,geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a='min(255,max(0,90*(9-hypot(X-10-N,Y-9))))'"
    cp -r tests/fuzz/title "$title"
    render "testsrc=20x18,$disc" -frames:v 1 "$title/props/ball/idle.png"
    render "testsrc=28x18:r=2,$disc" -frames:v 4 "$title/props/ball/roll/%03d.png"
    render testsrc=90x48 -frames:v 1 "$title/backgrounds/sky.png"
    render "testsrc=70x18,$disc" -frames:v 1 "$title/backgrounds/cloud.png"
    render "color=white:18x6,format=rgba,geq=r=255:g=255:b=255:a='255*lt(mod(X,6),4)'" -frames:v 1 \
        "$title/interface/chalk.png"
    render sine=d=0.01:r=8000 "$title/sounds/pop.wav"
    render sine=d=0.1:r=8000 "$title/dialogs/en/hello.wav"
    render sine=d=0.1:r=8000 "$title/dialogs/en/bye.wav"
    render sine=d=0.3:r=8000 "$title/music/tune.wav"
    render testsrc=16x16:d=0.08 "$title/movies/clip.mpg"
    XDG_CACHE_HOME=$work "$build/bin/sam" build -q "$title" -o "$work/title.pak"
    "$build/split_sample" "$work/title.pak" "$work"
}

# seed TARGET FILE...
seed() {
    mkdir -p "$out/$1"
    cp --backup=numbered "${@:2}" "$out/$1"
}

make_sample
rm -rf "$out"
seed container "$work"/{title.small,painting,text-*,effect-*,sound-*,font-*}
seed sprite "$work"/animation-*
seed background "$work"/background-*
seed scene "$work"/scene-*
seed source tests/fuzz/title/scripts/* tests/language/scripts/*.nog sam/starter/scripts/* tests/bench/crowd/scripts/*
seed bytecode "$work"/script-*
for script in tests/language/scripts/*.nog; do
    "$build/bin/noggin" build "$script" -o "$out/bytecode/$(basename "$script" .nog)" 2>/dev/null
done
mkdir "$out"/{folder,media,saved}
for extension in avi bmp gif jpg mkv mov mpg png tga tiff webp; do
    render testsrc=16x16 -frames:v 1 "$out/media/picture.$extension"
done
for extension in aiff ogg wav; do
    render sine=d=0.01:r=8000 "$out/media/sound.$extension"
done
# A record whose member f is the record itself.
printf '\1\7\0\0\0\0\7\1\0\0\0\1\0\0\0f\7\0\0\0\0' >"$out/saved/own-friend"
for case in tests/fuzz/cases/*/*; do
    seed "$(basename "$(dirname "$case")")" "$case"
done
cp "$work/title.small" "$out/sample.pak"
cp -r "$title" "$out/title"

# The words of the languages, which libFuzzer would be slow to find.
words() {
    grep -ohE '"[A-Za-z_ ]{2,20}"' "$@" | sort -u
}
{
    words noggin/tables/*.def noggin/compiler/syntax/token.h
    sed -n 's/^KEYWORD(\([A-Z]*\),.*/"\1"/p' noggin/compiler/syntax/keywords.def
} >"$out/source.dict"
words player/session/play_file.[ch] noggin/tables/fields.def >"$out/play.dict"
words noggin/tables/fields.def >"$out/scene.dict"
words noggin/tables/fields.def sam/project/*.c sam/build/scene_*.c tools/media/picture_options.c >"$out/folder.dict"
