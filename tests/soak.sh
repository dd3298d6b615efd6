#!/usr/bin/env bash
# Usage: soak.sh [HOURS [TITLE]]
# A monkey plays each title for so many simulated hours (4), with every frame drawn and mixed and all saved.
# Fails on a fault, or if the second half of a run needs a tenth more memory than the first.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$(realpath "${BUILD:-build}")
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
minutes=$((${1:-4} * 60))

# The player saves a picture after each minute, which is the cue to read its memory.
watch_memory() {
    local minute
    for ((minute = 1; minute < minutes; minute++)); do
        until [[ -e minute-$minute.png ]]; do
            kill -0 "$1" 2>/dev/null || return 0
            sleep 0.05
        done
        awk '/^RssAnon/ { print $2 }' "/proc/$1/status" 2>/dev/null || return 0
        rm "minute-$minute.png"
    done
}

soak() {
    mkdir "$work/$1"
    cd "$work/$1"
    seq -f $'monkey 60\nshot minute-%g.png' "$minutes" >soak.play
    "$build/bin/tumblebrick" "$build/$1.pak" --headless --play soak.play --seed "${SEED:-1}" --save-dir saves \
        --trace trace --stats stats.json &
    watch_memory $! >memory
    wait $!
    jq -r --arg title "$1" '"\($title): \(.game_seconds / 60 | round) minutes, \(.frames) frames, \(.script_faults) faults"' stats.json
    awk '$2 == "scene" { visits++; scenes += !seen[$3]++ } END { print "  " visits " visits to " scenes " scenes" }' trace
    ((minutes * 60 <= $(jq '.game_seconds | ceil' stats.json))) || { echo "  the game ended early" && exit 1; }
    awk -v minutes=$minutes '
        { eighth = int(8 * (NR - 1) / minutes); if ($1 > most[eighth]) most[eighth] = $1; if ($1 > half[eighth > 3]) half[eighth > 3] = $1 }
        END {
            printf "  most memory in each eighth, KB:"
            for (n = 0; n < 8; n++) printf " %d", most[n]
            print ""
            exit half[1] > 1.1 * half[0]
        }' memory
}

for title in content/${2:-*}/title.ini; do
    (soak "$(basename "$(dirname "$title")")")
done
