#!/bin/bash
# Synthesises dialogs/en/ID.ogg, and the phoneme times in ID.segs that move the speaker's mouth,
# for each line of a title's text/en.po. A recording carries its words as a tag, so only changed
# lines are spoken again. A line that has a studio's ID.wav loses its synthesised files.
set -euo pipefail

title=${1:?usage: speak.sh TITLE}
folder=$title/dialogs/en
loudness=-19 # dB RMS
pace=0.92    # of the voice's own, for young ears
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

synthesise() {
    local words=${1//\\/\\\\}
    festival --batch /dev/stdin <<SCHEME
(voice_cmu_us_slt_arctic_hts)
(set! hts_engine_params (cons '("-r" $pace) hts_engine_params))
(set! line (utt.synth (Utterance Text "${words//\"/\\\"}")))
(utt.save.wave line "$work/raw.wav" 'riff)
(utt.save.segs line "$work/raw.segs")
SCHEME
}

# Cuts the pauses at both ends down to a breath, in the sound and in its phoneme times alike.
trim() {
    local from to
    read -r from to < <(awk 'NR == 2 { from = $1 } NR > 1 && $3 != "pau" { to = $1 }
        END { print (from > 0.05 ? from - 0.05 : 0), to + 0.06 }' "$work/raw.segs")
    awk -v from="$from" -v to="$to" 'NR > 1 { $1 = sprintf("%.3f", ($1 < to ? $1 : to) - from) } 1' \
        "$work/raw.segs" >"$work/line.segs"
    sox -V1 -R "$work/raw.wav" -r 22050 "$work/trimmed.wav" gain -6 highpass 80 trim "$from" "=$to" fade h 0.01 -0 0.02
}

speak() {
    local words=$1 output=$2 gain
    synthesise "$words"
    trim
    gain=$(sox "$work/trimmed.wav" -n stats 2>&1 | awk -v goal=$loudness '/^RMS lev/ { print goal - $4 }')
    sox -R "$work/trimmed.wav" "$work/level.wav" gain -l "$gain"
    oggenc --quiet --quality 4 --serial 1 --title "$words" -o "$work/line.ogg" "$work/level.wav"
    mv "$work/line.segs" "$output.segs"
    mv "$work/line.ogg" "$output.ogg"
}

mkdir -p "$folder"
"$(dirname "$0")/lines.sh" "$title" >"$work/lines"
while IFS=$'\t' read -r id words; do
    line=$folder/$id
    if [[ -e $line.wav ]]; then
        if [[ -e $line.ogg ]]; then rm -f "$line.ogg" "$line.segs"; fi
    elif [[ ! -e $line.ogg || $(vorbiscomment --raw "$line.ogg") != "title=$words" ]]; then
        echo "$id: $words"
        speak "$words" "$line"
    fi
done <"$work/lines"
