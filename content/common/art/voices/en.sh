# shellcheck shell=bash disable=SC2034,SC2154
# English for speak.sh and listen.sh: Festival, which also gives the phoneme times that move a mouth.

quality=3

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

synthesise() {
    {
        echo '(voice_cmu_us_slt_arctic_hts) (set! usual hts_engine_params)'
        while IFS=$'\t' read -r id voice words; do program "$id" "$voice" "$words"; done
    } >"$work/program"
    nice festival --batch "$work/program"
}

take() {
    trim "$work/$1" "${speeds[$2]}"
}

teach_recogniser() {
    cp "$model/en-us.lm.bin" "$work/language-model"
    cp "$model/cmudict-en-us.dict" "$work/dictionary"
}
