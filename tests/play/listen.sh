# shellcheck shell=bash
# For suites that measure what a title sounds like. Times are in seconds, and may be sums.
# shellcheck source=tests/play/title.sh
. "$(dirname "${BASH_SOURCE[0]}")/title.sh"

# tone PATH SECONDS HERTZ: a sine of amplitude 0.3, as a file of the title.
tone() {
    mkdir -p "title/$(dirname "$1")"
    sox -D -r 44100 -n -c 1 "title/${1%.*}.wav" synth "$2" sine "$3" vol 0.3
    if [[ $1 != *.wav ]]; then
        sox "title/${1%.*}.wav" "title/$1"
        rm "title/${1%.*}.wav"
    fi
}

# direct LINE...: the script of an object in the scene `main`. With no handlers, it is an ON Start.
direct() {
    object director script=director
    [[ $* == *'END ON'* ]] || set -- 'ON Start' "$@" 'END ON'
    printf '%s\n' "$@" | put scripts/director.nog
}

# shellcheck disable=SC2120 # its options are optional
listen() {
    play --audio-out heard.wav "$@"
}

# samples FROM TO CHANNELS [SOX EFFECT...]: part of heard.wav, a number a line.
samples() {
    local from to
    read -r from to < <(awk "BEGIN { print $1, $2 }")
    sox -D heard.wav -t s16 - remix "$3" "${@:4}" trim "$from" "=$to" | od -An -v -td2 -w2
}

# peak FROM TO [CHANNELS [SOX EFFECT...]]
peak() {
    samples "$1" "$2" "${3:-1}" "${@:4}" |
        awk '{ if ($1 * $1 > most) most = $1 * $1 } END { print sqrt(most) / 32768 }'
}

# pitch FROM TO [SOX EFFECT...]
pitch() {
    samples "$1" "$2" 1 "${@:3}" | awk '
        before < 0 && $1 >= 0 { last = NR + before / (before - $1); if (!count++) first = last }
        { before = $1 }
        END { print (count - 1) * 44100 / (last - first) }'
}

# onsets WAV: the time of each sound that follows a tenth of a second of quiet, one a line.
onsets() {
    od -An -v -td2 -w4 -j44 "$1" | LC_ALL=C grep -nE '^ *-?[0-9]{4}' |
        awk -F: '!last || $1 - last > 4410 { printf "%.6f\n", ($1 - 1) / 44100 } { last = $1 }'
}

# Plays standard input with a window and a sound device. ./reads then has each file that was opened
# or read between the script's printing "begun" and "ended", after the thread: "main" or "other".
# What the system says about its devices, when gamepads are looked for, is on no disk and is left out.
reads_in_play() {
    cat >test.play
    build_title
    strace -o probe true || skip 'strace is not allowed here'
    # The leak checker cannot run under strace.
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy ASAN_OPTIONS=detect_leaks=0 expect_status 0 \
        strace -f -y -o calls -e trace=execve,openat,read,pread64,write tumblebrick title.pak --play test.play
    expect_printed begun ended
    awk 'NR == 1 { main = $1 } /write.*"ended/ { exit } /write.*"begun/ { playing = 1 }
         playing && !/write|O_WRONLY|O_PATH|O_DIRECTORY|[<"]\/(sys|proc|run\/udev)[\/>"]/ && match($0, /(read|pread64)\([0-9]+<\/[^>]*|openat\([^"]*"[^"]*/) {
             path = substr($0, RSTART, RLENGTH)
             sub(/.*[\/"]/, "", path)
             print ($1 == main ? "main" : "other"), path
         }' calls | sort -u >reads
}
