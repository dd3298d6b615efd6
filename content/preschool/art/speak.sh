#!/bin/bash
# Usage: speak.sh [FILE.po...]
# Synthesises dialogs/en/ID.ogg, and the phoneme times in ID.segs that move the speaker's mouth,
# for each line that lines.sh gives. A recording carries its voice and words as tags, so only changed
# lines are spoken again. A line that has a studio's ID.wav loses its synthesised files.
set -euo pipefail

art=$(dirname "$0")
folder=$art/../dialogs/en
loudness=-19 # dB RMS
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# One speaker, played faster or slower to sound smaller or larger. She is asked to speak at whatever
# rate then gives the pace, which is slow for young ears. Above 1.05 a recogniser mishears her badly.
declare -A speeds=([narrator]=1 [pup]=0.96 [owl]=1 [panda]=0.92 [frog]=0.84 [bunny]=1.03)
pace=0.9

# Festival's program for one line. Phonemes in brackets become a word of its lexicon.
program() {
    local id=$1 words=${3//\\/\\\\} speed=${speeds[$2]:?the line $1 has an unknown voice} made_up=qx rate=$pace
    [[ $words != *']...' ]] || rate=0.4 # a lone sound is drawn out, or it is too short to learn
    while [[ $words =~ \[([^]]*)\] ]]; do
        made_up+=a
        echo "(lex.add.entry (list \"$made_up\" nil (lex.syllabify.phstress '(${BASH_REMATCH[1]}))))"
        words=${words/"${BASH_REMATCH[0]}"/$made_up}
    done
    cat <<SCHEME
(set! hts_engine_params (cons (list "-r" (/ $rate $speed)) usual))
(set! line (utt.synth (Utterance Text "${words//\"/\\\"}")))
(utt.save.wave line "$work/$id.wav" 'riff)
(utt.save.segs line "$work/$id.segs")
SCHEME
}

# trim STEM SPEED
# Cuts the pauses at both ends down to a breath, in the sound and in its phoneme times alike.
trim() {
    local from to
    read -r from to < <(awk 'NR == 2 { from = $1 } NR > 1 && $3 != "pau" { to = $1 }
        END { print (from > 0.05 ? from - 0.05 : 0), to + 0.06 }' "$1.segs")
    awk -v from="$from" -v to="$to" -v speed="$2" \
        'NR > 1 { $1 = sprintf("%.3f", (($1 < to ? $1 : to) - from) / speed) } 1' "$1.segs" >"$work/segs"
    sox -V1 -R "$1.wav" -t wav "$work/trimmed" gain -6 highpass 80 trim "$from" "=$to" fade h 0.01 -0 0.02 \
        speed "$2" rate 22050
}

finish() {
    local id=$1 voice=$2 words=$3 gain
    trim "$work/$id" "${speeds[$voice]}"
    gain=$(sox "$work/trimmed" -n stats 2>&1 | awk -v goal=$loudness '/^RMS lev/ { print goal - $4 }')
    sox -V1 -R "$work/trimmed" -t wav "$work/level" gain -l "$gain"
    oggenc --quiet --quality 3 --serial 1 --title "$words" --artist "$voice" -o "$work/ogg" "$work/level"
    mv "$work/segs" "$folder/$id.segs"
    mv "$work/ogg" "$folder/$id.ogg"
}

mkdir -p "$folder"
"$art/lines.sh" "$@" >"$work/lines"
while IFS=$'\t' read -r id voice words _; do
    line=$folder/$id
    if [[ -e $line.wav ]]; then
        if [[ -e $line.ogg ]]; then rm -f "$line.ogg" "$line.segs"; fi
    elif [[ ! -e $line.ogg || $(vorbiscomment --raw "$line.ogg") != "title=$words"$'\n'"artist=$voice" ]]; then
        printf '%s\t%s\t%s\n' "$id" "$voice" "$words"
    fi
done <"$work/lines" >"$work/stale"
[[ -s $work/stale ]] || exit 0

{
    echo '(voice_cmu_us_slt_arctic_hts) (set! usual hts_engine_params)'
    while IFS=$'\t' read -r id voice words; do program "$id" "$voice" "$words"; done <"$work/stale"
} >"$work/program"
nice festival --batch "$work/program"
while IFS=$'\t' read -r id voice words; do
    echo "  SAY   $id: $words"
    finish "$id" "$voice" "$words"
done <"$work/stale"
