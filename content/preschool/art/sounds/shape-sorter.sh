#!/bin/bash
# The jack-in-the-box.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

# A block falls, and settles on the bottom of the box.
part 0 synth 0.16 sine 800/300 fade h 0.01 0.16 0.05 gain -6
click 0.17 700
click 0.29 900
click 0.36 1100
finish sorter-plonk -11

click 0 600
click 0.11 600
finish sorter-knock -15

for start in 0 0.07 0.14 0.21 0.28; do
    part $start synth 0.03 whitenoise bandpass 3400 4q fade l 0 0.03 0.03
done
finish sorter-wind -18

# The first line of "Pop Goes the Weasel", a traditional tune.
start=0
for step in C5:2 C5:1 D5:2 D5:1 E5:1 G5:1 E5:1 C5:3; do
    bell "$start" "${step%:*}" 0.5
    start=$(awk "BEGIN { print $start + ${step#*:} * 0.11 }")
done
finish sorter-tune -13

part 0 synth 0.8 triangle 170/460 tremolo 16 85 fade l 0.005 0.8 0.75
drop 0 300 1200
finish sorter-boing -11
