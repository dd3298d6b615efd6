#!/bin/bash
# Paint, the sponge and the chameleons.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

part 0 synth 0.6 pinknoise bandpass 900 2q fade h 0.1 0.6 0.3 gain -4
drop 0.02 220 420
drop 0.16 260 500
drop 0.3 300 580
drop 0.44 350 680
finish mixer-glug -12

part 0 synth 0.8 pinknoise bandpass 700 2q tremolo 5 90 fade h 0.1 0.8 0.3
tune 0.45 0.07 0.4 C6 E6 G6
finish mixer-stir -14

part 0 synth 0.22 sine 350/1500 tremolo 40 60 fade h 0.01 0.22 0.05
drop 0.28 900 300
finish chameleon-slurp -13

part 0 synth 0.13 triangle 900/1400 fade h 0.02 0.13 0.04
part 0.2 synth 0.13 triangle 1400/950 fade h 0.02 0.13 0.04
finish mixer-wipe -19
