# shellcheck shell=bash disable=SC2034,SC2154
# Latin American Spanish for speak.sh and listen.sh: eSpeak NG. It gives no phoneme times, so mouths
# follow the loudness.

quality=-1

# The owl teaches sounds, so it keeps the voice's own pitch of 50. The pace is in words a minute.
declare -A pitches=([narrator]=50 [frog]=22 [panda]=36 [owl]=50 [pup]=62 [bunny]=74)
pace=145

# eSpeak NG wants phonemes in double brackets. A half amplitude leaves room for the filters.
synthesise() {
    while IFS=$'\t' read -r id voice words; do
        words=${words//\[/[[}
        espeak-ng -v es-419+f2 -p "${pitches[$voice]:?the line $id has an unknown voice}" -s $pace -a 50 -z \
            -w "$work/$id.wav" -- "${words//]/]]}"
    done
}

# The treble is turned down, as the voice buzzes.
take() {
    sox -V1 -R "$work/$1.wav" -t wav "$work/trimmed" highpass 80 treble -3 4000 rate 16000 \
        silence 1 0.002 0.1% reverse silence 1 0.002 0.1% fade h 0.02 reverse pad 0.04 0.06
}

# Debian has no Spanish recogniser. The English one is given just these lines' words, all equally likely,
# spelt in the nearest English phonemes. That can compare two voices, but overstates the errors of both.
teach_recogniser() {
    cut -f4 "$work/rows" | LC_ALL=C.UTF-8 grep -oE '[[:alpha:]]+' | LC_ALL=C.UTF-8 sed 's/.*/\L&/' |
        sort -u >"$work/vocabulary"
    sed 's/$/./' "$work/vocabulary" | espeak-ng -v es-419 -q -x --sep=_ | grep . | sed -E "
        s/[',:;]//g; s/.*/ & /; s/[_ ]+/  /g
        s/ a / AA /g; s/ [eE] / EH /g; s/ i / IY /g; s/ [oO] / OW /g; s/ u / UW /g
        s/ aI / AY /g; s/ eI / EY /g; s/ oI / OY /g; s/ aU / AW /g; s/ eU / EH UW /g
        s/ (\*\*|R2) / R /g; s/ (j|J\^?) / Y /g; s/ n\^ / N Y /g; s/ tS / CH /g; s/ ts / T S /g
        s/ x / HH /g; s/ Q / G /g; s/ D / DH /g; s/.*/\U&/" | paste "$work/vocabulary" - >"$work/dictionary"
    awk '{ grams = grams "-3 " $1 "\n" }
        END { printf "\\data\\\nngram 1=%d\n\n\\1-grams:\n-1 </s>\n-99 <s>\n%s\n\\end\\\n", NR + 2, grams }' \
        "$work/vocabulary" >"$work/language-model"
}
