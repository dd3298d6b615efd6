#!/bin/bash
# The seesaw and its riders.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

part 0 synth 0.5 sawtooth 170:250 gain -6 bandpass 1100 3q tremolo 28 90 fade h 0.08 0.5 0.15
finish seesaw-creak -18

part 0 synth 0.22 sine 190/70 fade l 0 0.22 0.22
click 0 900
finish seesaw-bump -11

# A slide whistle, for whoever goes up.
part 0 synth 0.55 sine 520/1560 tremolo 9 25 fade h 0.04 0.55 0.12
finish seesaw-whee -16

for start in 0 0.13; do
    part $start synth 0.08 sine 2300/3300 fade h 0.01 0.08 0.04
done
finish seesaw-cheep -18

for formant in 600 1400; do
    part 0 synth 0.2 sawtooth 150:230 gain -6 bandpass $formant 4q tremolo 38 80 fade h 0.02 0.2 0.08
done
finish seesaw-oink -14

for start in 0 0.14; do
    part $start synth 0.11 square 560:450 gain -6 bandpass 1500 2q fade h 0.01 0.11 0.06
done
finish seesaw-honk -17
