#!/bin/bash
# The theatre's effects, and one for each story as it moves on.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

part 0 synth 0.7 pinknoise bandpass 1400 0.7q tremolo 12 30 fade h 0.25 0.7 0.4
finish tale-curtain -21

tune 0 0.14 0.6 G4 C5 E5 G5
tune 0.62 0.02 1 E5 G5 C6
finish tale-fanfare -16

bell 0 C5 0.6
finish tale-note -16

tune 0 0.09 0.5 C5 D5 E5 G5 A5
finish tale-flower -19

for start in 0 0.09 0.25 0.31; do
    click $start 3600
done
part 0.5 synth 0.08 sine 2300/3300 fade h 0.01 0.08 0.04
finish tale-chick -18

for start in 0 0.25 0.5; do
    part $start synth 0.14 whitenoise bandpass 2000 1q tremolo 70 90 fade l 0.004 0.14 0.13
done
finish tale-apple -17

part 0 synth 0.4 pinknoise bandpass 900 1q tremolo 30 70 fade h 0.1 0.4 0.1
part 0.45 synth 0.16 sine 200/90 fade l 0.003 0.16 0.15
finish tale-snowman -16

for start in 0 0.25 0.5; do
    click $start 2400
done
finish tale-house -14

for start in 0 0.35; do
    part $start synth 0.3 pinknoise bandpass 3800 1q fade h 0.12 0.3 0.16
done
finish tale-rainbow -22

drop 0 900 500
drop 0.25 800 420
drop 0.5 700 350
finish tale-ice-cream -18
