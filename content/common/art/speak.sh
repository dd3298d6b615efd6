#!/bin/bash
# Usage: speak.sh [LANGUAGE | FILE.po...]
# Synthesises dialogs/LANGUAGE/ID.ogg for each line that lines.sh gives. A recording carries its voice
# and words as tags, so only changed lines are spoken again. A line that has a studio's ID.wav loses
# its synthesised files.
#
# voices/LANGUAGE.sh sets the Vorbis `quality`, and has two functions that work in the folder $work.
# `synthesise` reads rows of id, voice and words. `take ID VOICE WORDS` then writes the WAV "trimmed",
# and the phoneme times "segs" if it knows them.
set -euo pipefail

art=$(dirname "$0")
loudness=-19 # dB RMS
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

finish() {
    local id=$1 voice=$2 words=$3 gain
    take "$id" "$voice" "$words"
    gain=$(sox "$work/trimmed" -n stats 2>&1 | awk -v goal=$loudness '/^RMS lev/ { print goal - $4 }')
    sox -V1 -R "$work/trimmed" -t wav "$work/level" gain -l "$gain"
    oggenc --quiet --quality="$quality" --serial 1 --utf8 --title "$words" --artist "$voice" -o "$work/ogg" "$work/level"
    if [[ -e $work/segs ]]; then mv "$work/segs" "$folder/$id.segs"; fi
    mv "$work/ogg" "$folder/$id.ogg"
}

stale_lines() {
    while IFS=$'\t' read -r id voice words _; do
        line=$folder/$id
        if [[ -e $line.wav ]]; then
            if [[ -e $line.ogg ]]; then rm -f "$line.ogg" "$line.segs"; fi
        elif [[ ! -e $line.ogg || $(vorbiscomment --raw "$line.ogg") != "title=$words"$'\n'"artist=$voice" ]]; then
            printf '%s\t%s\t%s\n' "$id" "$voice" "$words"
        fi
    done
}

"$art/lines.sh" "$@" >"$work/lines"
cut -f5,6 "$work/lines" | sort -u | while IFS=$'\t' read -r language folder; do
    [[ -f $art/voices/$language.sh ]] || {
        echo "speak.sh: art/voices has no voice for the header's Language, '$language'" >&2
        exit 1
    }
    (
        # shellcheck source=content/common/art/voices/en.sh
        . "$art/voices/$language.sh"
        mkdir -p "$folder"
        awk -F'\t' -v folder="$folder" '$6 == folder' "$work/lines" | stale_lines >"$work/stale"
        [[ -s $work/stale ]] || exit 0
        synthesise <"$work/stale"
        while IFS=$'\t' read -r id voice words; do
            echo "  SAY   $id: $words"
            finish "$id" "$voice" "$words"
        done <"$work/stale"
    )
done
