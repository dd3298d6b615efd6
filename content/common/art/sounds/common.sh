#!/bin/bash
# The effects that many scenes share.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/kit.sh"

# A falling reed through the resonances of a bill.
for formant in 1050 1750 2700; do
    part 0 synth 0.17 sawtooth 400:290 gain -6 bandpass $formant 5q tremolo 55 35 fade h 0.02 0.17 0.08
done
finish quack -13

for start in 0 0.17; do
    part $start synth 0.12 sawtooth 480:300 gain -6 bandpass 850 2q lowpass 1800 fade h 0.015 0.12 0.08
done
finish woof -13

part 0 synth 0.6 pinknoise bandpass 1900 0.8q fade t 0.04 0.6 0.55
drop 0.03 350 800
drop 0.16 500 1100
drop 0.3 420 950
finish splash -16

drop 0 700 1500
drop 0.14 900 1900
drop 0.25 600 1300
drop 0.42 1000 2100
drop 0.55 750 1600
finish rain -16

part 0 synth 0.7 pinknoise bandpass 3200 1q tremolo 9 75 fade h 0.05 0.7 0.5
finish rustle -17

drop 0 320 980
finish pop -12

click 0 2400
click 0.06 3200
finish snap -10

# For an answer to think again about: soft, and rising like a question.
tune 0 0.13 0.7 G4 A4
finish wonder -15

tune 0 0.06 0.8 C6 E6 G6 A6 C7
finish twinkle -16

tune 0 0.09 1.2 E5 G5 C6
finish chime -12

tune 0 0.1 0.9 C5 E5 G5 C6
tune 0.45 0.13 0.9 G5 C6
tune 0.58 0.02 1.8 C5 G5 E6
finish cheer -9

part 0 synth 0.18 pinknoise bandpass 2600 0.8q fade t 0.1 0.18 0.06
finish town-page -17
