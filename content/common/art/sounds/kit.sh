# shellcheck shell=bash
# What the scripts in each art/sounds synthesise sound effects with. Each of them, when run, writes
# its effects into its own title's sounds/. Tunes keep to C major, so any two sound well together.
set -euo pipefail

folder=$(dirname "$0")/../../sounds
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
parts=()

# part START EFFECTS...: adds a layer, START seconds in, to the sound being made.
part() {
    local file=$work/${#parts[@]}.wav
    sox -R -r 44100 -n -c 1 -b 32 "$file" "${@:2}" pad "$1"
    parts+=(-v 0.2 "$file")
}

# bell START NOTE SECONDS: a struck bar, whose overtone dies first.
bell() {
    part "$1" synth "$3" sine "$2" fade l 0 "$3" "$3" fade h 0.003
    part "$1" synth 0.2 sine "$2" speed 4 fade l 0 -0 0.05 fade h 0.002 gain -12
}

# tune START GAP SECONDS NOTES...
tune() {
    local start=$1 gap=$2 seconds=$3 note
    for note in "${@:4}"; do
        bell "$start" "$note" "$seconds"
        start=$(awk "BEGIN { print $start + $gap }")
    done
}

# drop START FROM TO: a water drop, gliding between two pitches in hertz.
drop() {
    part "$1" synth 0.09 sine "$2/$3" fade h 0.004 0.09 0.07
}

# click START HERTZ: plastic on plastic.
click() {
    part "$1" synth 0.08 whitenoise bandpass "$2" 3q fade l 0 0.08 0.08 gain 6
    part "$1" synth 0.12 sine 520/380 fade l 0 0.12 0.12 gain -3
}

# finish NAME PEAK: mixes the layers, with their peak at PEAK dB, under the voice.
finish() {
    part 0 trim 0 0.01
    sox -R -m "${parts[@]}" -r 22050 -b 16 "$work/mix.wav" highpass 60 rate gain -n "$2" \
        reverse silence 1 0.002 -64d reverse dither
    mv "$work/mix.wav" "$folder/$1.wav"
    parts=()
}
