#!/bin/bash
# The fair's effects.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

# A round pop, with none of a real balloon's fright.
part 0 synth 0.14 pinknoise lowpass 3500 fade l 0 0.14 0.14
part 0 synth 0.12 sine 620/160 fade l 0 0.12 0.12
finish fair-bang -9

part 0 synth 0.16 triangle 620/900 tremolo 45 50 fade h 0.02 0.16 0.06
finish fair-squeak -17

part 0 synth 0.9 sine 330/880 tremolo 7 30 fade h 0.2 0.9 0.5
finish fair-rise -22

for start in 0 0.13 0.3; do
    part $start synth 0.08 sine 2300/3300 fade h 0.01 0.08 0.04
done
finish fair-cheep -19

for start in 0 0.1 0.2 0.32 0.46; do
    click $start 1800
done
finish fair-ratchet -16

# A waltz for the ride.
tune 0 0.2 0.6 E5 G5 C6 E6 C6 G5 F5 A5 D6 F6 D6 A5 G5 B5 D6 G6 F6 D6 C6
tune 0 0.6 0.9 C4 G4 F4 A4 G4 G4 C4
finish fair-organ -16

# The owl, when she is pressed.
part 0 synth 0.14 sine 520/470 fade h 0.03 0.14 0.06
part 0.2 synth 0.34 sine 540/430 fade h 0.04 0.34 0.2
finish fair-hoot -14
