#!/bin/bash
# The train and its station.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

# A chord of pipes and a breath of steam, short and then long.
for toot in "0 0.2" "0.28 0.55"; do
    read -r start length <<<"$toot"
    for note in E5 G5 C6; do
        part "$start" synth "$length" triangle $note fade h 0.04 "$length" 0.1
    done
    part "$start" synth "$length" whitenoise bandpass 2500 2q fade h 0.02 "$length" 0.1 gain -8
done
finish train-whistle -14

part 0 synth 0.2 pinknoise bandpass 900 0.7q fade l 0.01 0.2 0.19
part 0 synth 0.08 sine 130/80 fade h 0.005 0.08 0.06 gain -10
finish train-chuff -15

for start in 0 0.18; do
    bell $start G5 1.1
    part $start synth 0.6 sine 1880 fade l 0 0.6 0.6 gain -9
done
finish train-bell -12

click 0 1800
click 0.04 2900
click 0.1 2200
finish train-rattle -15
