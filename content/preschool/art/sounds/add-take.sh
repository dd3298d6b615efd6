#!/bin/bash
# The bus and its riders.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

for start in 0 0.22; do
    for note in E4 G4; do
        part $start synth 0.17 sawtooth $note gain -8 lowpass 1700 fade h 0.015 0.17 0.04
    done
done
finish bus-horn -16

part 0 synth 1.8 sawtooth 85:135 gain -6 lowpass 800 tremolo 15 70 fade h 0.25 1.8 0.7
finish bus-engine -19

part 0 synth 0.35 pinknoise highpass 2500 fade h 0.02 0.35 0.3
click 0.3 1500
finish bus-door -20

tune 0 0.16 0.7 A5 A5
finish bus-bell -16

part 0 synth 0.09 triangle 620/900 fade h 0.01 0.09 0.03
part 0.11 synth 0.14 triangle 760/1150 tremolo 30 30 fade h 0.01 0.14 0.08
finish rider-squeak -15

drop 0 260 480
finish rider-step -18
