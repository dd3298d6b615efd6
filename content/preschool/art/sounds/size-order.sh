#!/bin/bash
# The rocket.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

bell 0 C4 0.8
finish rocket-note -12

part 0 synth 0.12 sine C6 fade h 0.005 0.12 0.05
finish rocket-beep -22

part 0 synth 0.55 sine 1400/500 fade h 0.03 0.55 0.2
finish rocket-whistle -20

part 0 synth 2 pinknoise lowpass 900 tremolo 22 35 fade h 0.25 2 1.2
part 0.2 synth 1.7 triangle 130/780 gain -16 fade h 0.4 1.7 0.8
finish rocket-roar -13
