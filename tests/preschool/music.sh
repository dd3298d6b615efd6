# shellcheck shell=bash
# For the suites that measure what a Music activity sounds like.
# shellcheck source=tests/play/listen.sh
. "$(dirname "${BASH_SOURCE[0]}")/../play/listen.sh"
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# hear_scene SCENE [PLAYER OPTIONS...]: as play_scene, and leaves the sound in ./heard.wav.
hear_scene() {
    play_scene "$@" --audio-out heard.wav
}

# cents_off FROM TO NOTE: how far heard.wav is from a MIDI note. Only its overtones are filtered out.
cents_off() {
    local hertz
    hertz=$(awk "BEGIN { print 440 * 2 ^ (($3 - 69) / 12) }")
    awk "BEGIN { print 1200 * log($(pitch "$1" "$2" sinc -t 200 "-$((${hertz%.*} * 3 / 2))") / $hertz) / log(2) }"
}

# heard.wav is loud, and no sample of it reaches full scale.
expect_no_clipping() {
    expect_between "$(sox heard.wav -n stat 2>&1 |
        awk '/^M..imum amplitude/ && $3 * $3 > most { most = $3 * $3 } END { print sqrt(most) }')" 0.2 0.999
}

# expect_mashing_never_clips SCENE
expect_mashing_never_clips() {
    hear_scene "$1" <<<$'follow 12\nmonkey 20 except home'
    (($(awk '$1 > 12 && $3 ~ /^note-/' trace | wc -l) > 8)) || fail "too few notes"
    expect_no_clipping
}
