#!/bin/bash
# The hungry creature's noises, and the jelly.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

for start in 0 0.05 0.09; do
    part $start synth 0.08 pinknoise bandpass 1500 1q tremolo 90 80 fade l 0 0.08 0.08
done
part 0 synth 0.1 sine 180/110 fade l 0 0.1 0.1 gain -10
finish muncher-crunch -17

part 0 synth 0.35 sine 300/1100 tremolo 28 70 fade h 0.03 0.35 0.08
finish muncher-slurp -18

drop 0 420 160
drop 0.12 170 480
finish muncher-gulp -14

part 0 synth 0.35 sawtooth 130:95 gain -6 lowpass 1100 tremolo 32 90 fade h 0.02 0.35 0.15
finish muncher-raspberry -19

part 0 synth 0.11 triangle 330/900 fade h 0.004 0.11 0.02
drop 0.18 500 1200
finish muncher-hiccup -14

for laugh in 0 1 2 3; do
    part "0.$laugh" synth 0.09 triangle $((620 - laugh * 50))/$((500 - laugh * 50)) fade h 0.01 0.09 0.05
done
finish muncher-giggle -17

part 0 synth 0.16 sine 170/80 fade l 0.003 0.16 0.16
finish muncher-step -13

part 0 synth 0.6 sine 260/420 tremolo 13 95 fade t 0.01 0.6 0.55
finish wibble -15
