#!/bin/bash
# The effects of finger-paint, colouring-book and stickers.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

part 0 synth 0.28 pinknoise bandpass 1500 1.2q fade h 0.08 0.28 0.18
finish paint-swish -22

drop 0 260 620
drop 0.07 380 900
finish paint-dip -15

part 0 synth 0.14 sine 190/80 fade l 0 0.14 0.14
part 0 synth 0.07 pinknoise bandpass 900 1q fade l 0 0.07 0.07
finish paint-thump -14

part 0 synth 0.42 pinknoise bandpass 2300 1.5q tremolo 11 90 fade h 0.02 0.42 0.15
bell 0.02 C5 0.4
finish crayon-scribble -17

part 0 synth 0.22 sine 900/330 fade h 0.01 0.22 0.1
finish art-undo -19

part 0 synth 0.16 whitenoise bandpass 3000 2q tremolo 70 80 fade t 0.12 0.16 0.03
drop 0.13 600 1100
finish sticker-peel -19

tune 0 0.2 0.4 C5 E5 G5 E5 F5 A5 G5 G4 C5 E5 G5 C6 B5 G5 A5 B5 C6
tune 0 0.8 0.7 C4 F4 C4 G4 C4
finish sticker-dance -17
