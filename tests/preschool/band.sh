# shellcheck shell=bash
# What the suites of the band's three activities share.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# expect_headroom WAV: it is heard, and stays clear of full scale.
expect_headroom() {
    local peak
    peak=$(sox "$1" -n stats 2>&1 | awk '/^Pk lev/ { print $4 }')
    awk "BEGIN { exit !($peak > -15 && $peak < -0.5) }" || fail "$1 peaks at $peak dB"
}

# onsets WAV FROM SECONDS: the time of each sharp rise in level, for a drum that plays alone.
onsets() {
    sox "$1" -t dat - remix - trim "$2" "$3" rate 16k | awk 'NR > 2 {
        level = $2 < 0 ? -$2 : $2
        if (level > 0.03 && held < 0.03 && $1 > last + 0.1) print last = $1
        held = level > held ? level : held * 0.999
    }'
}
