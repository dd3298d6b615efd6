#!/bin/bash
# The dump trucks and the conveyor belt.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

for start in 0 0.2; do
    part $start synth 0.15 square G4 gain -6 lowpass 1500 fade h 0.01 0.15 0.03
    part $start synth 0.15 square E4 gain -6 lowpass 1500 fade h 0.01 0.15 0.03
done
finish dumper-horn -16

part 0 synth 1.4 sawtooth 70/130 tremolo 22 70 lowpass 700 fade h 0.15 1.4 0.7
finish dumper-engine -15

# A brick lands in a steel tub.
click 0 800
click 0.09 1200
part 0 synth 0.3 sine 196 fade l 0 0.3 0.3
finish dumper-clunk -11

for start in 0 0.08 0.16 0.24 0.32; do
    part $start synth 0.04 whitenoise bandpass 1500 4q fade l 0 0.04 0.04
done
finish dumper-belt -22
