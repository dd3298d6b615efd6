#!/bin/bash
# The beach. Each kind of brick plays wall-note at a pitch of its own.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

bell 0 C5 0.7
finish wall-note -13

for start in 0 0.07 0.19 0.26; do
    part $start synth 0.04 whitenoise bandpass 2600 5q fade l 0 0.04 0.04
done
finish wall-claws -14

part 0 synth 1.3 pinknoise lowpass 2200 fade h 0.45 1.3 0.8
finish wall-wave -19

for note in C4 G4; do
    part 0 synth 0.5 sawtooth $note gain -6 lowpass 900 fade h 0.05 0.5 0.12
done
finish wall-horn -17
