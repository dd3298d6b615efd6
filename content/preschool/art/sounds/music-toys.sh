#!/bin/bash
# The effects of xylophone, high-low, echo-tune and song-bricks that are not notes.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

part 0 synth 0.12 sawtooth 700:1150 gain -6 bandpass 1900 2q tremolo 70 60 fade h 0.01 0.12 0.03
part 0.12 synth 0.16 sawtooth 1150:800 gain -6 bandpass 1700 2q tremolo 70 60 fade h 0.01 0.16 0.1
finish xylo-squawk -16

# Breath with no pitch, which would muddle the question.
part 0 synth 0.12 pinknoise bandpass 1200 0.5q fade h 0.02 0.12 0.09
finish pitch-puff -26

drop 0 2200 3100
drop 0.1 2500 3400
finish echo-squeak -20

click 0 2400
click 0.07 1700
click 0.16 2900
click 0.22 1400
click 0.33 2100
finish song-tumble -15
