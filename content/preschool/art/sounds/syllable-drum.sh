#!/bin/bash
# The big drum, with overtones so that small speakers can play it.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

part 0 synth 0.5 sine 175/125 fade l 0.002 0.5 0.5
part 0 synth 0.3 sine 390/290 fade l 0.002 0.3 0.3 gain -5
part 0 synth 0.07 pinknoise bandpass 1100 1q fade l 0 0.07 0.07
finish jungle-drum -9
