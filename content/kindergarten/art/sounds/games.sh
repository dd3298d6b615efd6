#!/bin/bash
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

drop 0 500 900
finish orb-blow -20

drop 0 400 800
tune 0.06 0.07 0.4 C5 E5 G5
finish orb-caught -16

bell 0 C6 0.35
finish orb-collect -19

part 0 synth 0.6 whitenoise bandpass 4200 1q fade t 0.03 0.6 0.5
finish orb-steam -21

part 0 synth 0.14 whitenoise bandpass 3000 2q fade t 0.01 0.14 0.12
drop 0.02 1200 700
finish orb-squirt -23

click 0 1800
tune 0.08 0.1 0.35 G4 C4
finish lever -15

for start in 0 0.16 0.32; do click $start 1400; done
tune 0.46 0.08 0.5 E5 G5 C6
finish tug-built -15

click 0 1100
finish chess-step -19

tune 0 0.09 0.45 G4 E5
finish chess-tag -14

part 0 synth 0.16 sine 300/640 fade h 0.01 0.16 0.1
finish robot-jump -23

part 0 synth 0.12 sine 170/90 fade l 0 0.12 0.12
finish robot-land -18

part 0 synth 0.2 triangle 1100/1700 tremolo 30 50 fade h 0.01 0.2 0.06
finish robot-squeak -19

for start in 0 0.3; do
    part $start synth 0.13 triangle E5 fade h 0.01 0.13 0.03
    part "$start" synth 0.13 triangle C5 fade h 0.01 0.13 0.03 pad 0.15
done
finish robot-alarm -19

part 0 synth 0.7 sawtooth 110 lowpass 500 tremolo 18 60 fade h 0.2 0.7 0.3
finish robot-hum -27

part 0 synth 2 brownnoise lowpass 900 fade h 0.3 2 1.2
part 0 synth 2 sine 120/700 gain -14 fade h 0.3 2 1.2
finish robot-rocket -15
