#!/bin/bash
# The effects for hiding the cat.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

# A reed that rises and falls, through a mouth that opens and shuts.
part 0 synth 0.22 sawtooth 560:790 gain -6 bandpass 2200 2q fade h 0.05 0.22 0.06
part 0.15 synth 0.42 sawtooth 790:500 gain -6 bandpass 1250 2q lowpass 3000 fade h 0.06 0.42 0.25
finish hiding-meow -14

for start in 0 0.14; do
    part $start synth 0.1 sine 2600/3600 tremolo 60 40 fade h 0.01 0.1 0.04
done
finish hiding-squeak -19

part 0 synth 0.7 whitenoise bandpass 2600 4q tremolo 26 100 fade h 0.05 0.7 0.2
finish hiding-whirr -22

part 0 synth 0.12 sine 260/130 fade l 0.003 0.12 0.11
finish hiding-pad -12

part 0 synth 0.6 pinknoise bandpass 600 1q fade h 0.2 0.6 0.35
finish hiding-slide -18
