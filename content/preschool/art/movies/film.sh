#!/bin/bash
# Usage: film.sh MOVIE...
# Films scenes of the small title in this folder as movies/MOVIE.mpg. The title borrows Preschool's sprites and
# sounds, and the player writes out each frame until the scene quits. sam and tumblebrick must be on the PATH.
set -euo pipefail

here=$(realpath "$(dirname "$0")")
title=$here/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fps=25

cp -r "$here" "$work/set"
(cd "$title" && cp -r --parents -t "$work/set" props/town-brick.* interface/town-{drop.png,confetti.effect} \
    scripts/town/blueprints.nog sounds/{fair-hoot,town-boing,town-horn}.wav)
(cd "$title/../common" && cp -r --parents -t "$work/set" characters/{frog,pup,panda,owl,bunny} props/{sun,cloud,tree} \
    interface/town-{star.png,stars.effect} music/{theme,lullaby}.* sounds/{snap,pop,chime,cheer,woof,twinkle}.wav)
rm "$work/set/film.sh"
sam build "$work/set" -o "$work/set.pak" -q

film() {
    local player=(tumblebrick "$work/set.pak" --headless --scene "$1" --fps "$fps") frames pass
    mkdir "$work/$1"
    cd "$work/$1"
    "${player[@]}" --draw-every 1000 --audio-out sound.wav --stats stats.json
    frames=$(grep '"frames"' stats.json | tr -dc 0-9)
    seq -f $'shot %04g.png\nwait 0.001' $((frames - 1)) >shots.play
    "${player[@]}" --play shots.play
    for pass in 1 2; do
        ffmpeg -nostdin -y -v error -framerate "$fps" -i %04d.png -i sound.wav -c:v mpeg2video -b:v 1200k -pass "$pass" \
            -g 50 -bf 2 -mbd rd -trellis 1 -maxrate 4M -bufsize 1835k -c:a mp2 -b:a 112k -shortest -bitexact -f vob movie.mpg
    done
    mkdir -p "$title/movies"
    mv movie.mpg "$title/movies/$1.mpg"
}

for movie in "$@"; do
    echo "  FILM  movies/$movie.mpg"
    film "$movie"
done
