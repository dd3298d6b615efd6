#!/bin/bash
# One note of each instrument, from the FluidR3 Mono sound font (MIT). scripts/lib/notes.nog knows
# which note each is, and plays the others by changing its pitch.
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

font=/usr/share/sounds/sf3/FluidR3Mono_GM.sf3

# strike CHANNEL PROGRAM KEY: holds one General MIDI key down for three seconds.
strike() {
    printf '%s\n' X:1 M:4/4 L:1/4 Q:1/4=60 K:C "%%MIDI channel $1" "%%MIDI program $2" \
        '%%MIDI beat 100 100 100 1' "%%MIDI transpose $(($3 - 60))" C3 >"$work/note.abc"
    abc2midi "$work/note.abc" -silent -o "$work/note.mid" >/dev/null
    fluidsynth -niq -R 0 -C 0 -r 44100 -O s32 -o synth.dynamic-sample-loading=1 \
        -o synth.default-soundfont= -F "$work/note.wav" "$font" "$work/note.mid"
}

# keep NAME SECONDS FADE PEAK CENTS ONSET: starts where the note first comes within ONSET dB of its
# peak, so that it lands on the beat, and retunes it by CENTS.
keep() {
    sox -R "$work/note.wav" -b 16 "$folder/note-$1.wav" remix - highpass 30 gain -n -1 \
        silence 1 1s "-$6d" speed "$5c" rate 22050 fade h 8s "$2" "$3" gain -n "$4" dither
}

while read -r name program key seconds fade peak cents onset; do
    strike 1 "$program" "$key"
    keep "$name" "$seconds" "$fade" "$peak" "$cents" "$onset"
done <<'TABLE'
xylophone 13 72 0.9 0.4  -9 0 40
piano      0 60 1.1 0.6  -11 0 40
guitar    24 60 1.1 0.6  -11 2 40
flute     73 72 0.6 0.18 -16 -7 22
trumpet   56 67 0.5 0.15 -11 0 30
violin    40 67 0.6 0.18 -12 2 15
tuba      58 48 0.5 0.18 -12 2 30
TABLE

while read -r name key seconds fade peak; do
    strike 10 0 "$key"
    keep "$name" "$seconds" "$fade" "$peak" 0 40
done <<'TABLE'
drum       47 0.5 0.3 -10
kick       36 0.3 0.2 -10
snare      38 0.3 0.2 -12
cymbal     49 1.2 0.9 -15
tambourine 54 0.3 0.2 -16
woodblock  76 0.15 0.1 -14
TABLE
