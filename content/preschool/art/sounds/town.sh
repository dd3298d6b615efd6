#!/bin/bash
# The town's car, buildings and toys.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

for start in 0 0.2; do
    for note in E4 G4; do
        part $start synth 0.14 square $note gain -8 lowpass 1800 fade h 0.01 0.14 0.03
    done
done
finish town-horn -15

part 0 synth 0.8 sawtooth 70:130 gain -6 lowpass 600 tremolo 24 70 fade h 0.05 0.8 0.5
finish town-motor -16

tune 0 0.22 0.6 E5 C5
finish town-doorbell -16

bell 0 C5 1
finish town-bell -11

part 0 synth 0.35 sine 190/80 fade l 0 0.35 0.35
part 0 synth 0.1 pinknoise lowpass 1500 fade l 0 0.1 0.1
finish town-drum -8

for start in 0 0.13 0.26; do
    part $start synth 0.1 whitenoise bandpass 5200 1q fade t 0.02 0.1 0.08
done
finish town-shake -16

brass() {
    part "$1" synth "$3" sawtooth "$2" gain -6 lowpass 2400 fade h 0.02 "$3" 0.05
}
brass 0 G4 0.1
brass 0.13 G4 0.1
brass 0.26 C5 0.4
finish town-trumpet -15

string=0
for note in C3 E3 G3 C4 E4; do
    part "0.$((string++))" synth 0.6 pluck $note fade h 0 0.6 0.3
done
finish town-strum -12

tune 0 0.1 0.5 C4 D4 E4 F4 G4
finish town-piano -12

for note in C4 E4 G4 C5; do
    part 0 synth 0.8 triangle $note tremolo 6 20 fade h 0.06 0.8 0.3
done
finish town-organ -14

for note in A5 C6; do
    part 0 synth 0.15 sine $note fade h 0.02 0.15 0.04
    part 0.2 synth 0.4 sine $note fade h 0.02 0.4 0.15
done
finish town-whistle -18

part 0 synth 0.35 sine 160/520 tremolo 22 60 fade h 0.01 0.35 0.2
finish town-boing -13

part 0 synth 0.2 pinknoise lowpass 1400 fade l 0 0.2 0.2
drop 0 420 140
drop 0.12 300 700
finish town-splat -12

part 0 synth 0.8 pinknoise bandpass 900 0.7q fade h 0.25 0.8 0.5
finish town-whoosh -15
