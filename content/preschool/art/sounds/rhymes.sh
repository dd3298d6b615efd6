#!/bin/bash
# The flying saucers.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

part 0 synth 0.9 sine 1050/330 tremolo 12 70 fade h 0.1 0.9 0.3
finish saucer-land -21

part 0 synth 1.5 sine 260/1570 tremolo 16 70 fade h 0.05 1.5 0.7
part 0 synth 1.5 pinknoise bandpass 1400 1q fade h 0.4 1.5 1 gain -6
finish saucer-zoom -19

tune 0 0.05 0.3 C5 E5 G5 C6 E6
finish saucer-beam -16

part 0 synth 0.09 triangle G5 fade h 0.005 0.09 0.03
part 0.1 synth 0.12 triangle C6 fade h 0.005 0.12 0.06
finish saucer-beep -19
