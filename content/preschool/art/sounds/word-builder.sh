#!/bin/bash
# The word machine, and the noises of its toys.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

part 0 synth 1.1 triangle 160/640 tremolo 18 70 fade h 0.1 1.1 0.2
for start in 0 0.2 0.37 0.51 0.63 0.73 0.81; do
    click $start 2000
done
finish word-machine -15

for start in 0 0.24; do
    part $start synth 0.17 sawtooth 150:230 gain -6 bandpass 950 2q tremolo 42 80 fade h 0.02 0.17 0.06
done
finish word-oink -13

for start in 0 0.15 0.3; do
    part $start synth 0.07 sawtooth 480:380 gain -6 bandpass 1100 3q fade h 0.005 0.07 0.04
done
part 0.48 synth 0.26 sawtooth 560:820 gain -6 bandpass 1400 3q fade h 0.01 0.26 0.12
finish word-cluck -14

part 0 synth 1.2 sawtooth 190:250 gain -6 lowpass 2000 tremolo 5 50 fade h 0.15 1.2 0.4
finish word-buzz -20

for start in 0 0.22; do
    for note in E4 G4; do
        part $start synth 0.16 square $note gain -9 lowpass 1600 fade h 0.01 0.16 0.03
    done
done
finish word-horn -16

tune 0 0.11 0.25 E6 G6 E6 G6 E6 C7
finish word-clink -17

part 0 synth 0.45 triangle 170/480 tremolo 22 70 fade l 0.005 0.45 0.42
finish word-boing -14
