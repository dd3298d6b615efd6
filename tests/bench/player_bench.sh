#!/usr/bin/env bash
# The player against its budgets, from --stats: each scene of each title, and crowds of objects.
set -euo pipefail
cd "$(dirname "$0")/../.."
bin=$(realpath "${BUILD:-build}/bin")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

RUNS=5

# measure TITLE STEPS [OPTIONS...]: the median of each figure over several runs, as JSON.
measure() {
    echo "$2" >"$work/steps.play"
    for _ in $(seq "$RUNS"); do
        "$bin/tumblebrick" "$1" --headless --play "$work/steps.play" --stats "$work/stats.json" \
            "${@:3}" >/dev/null
        cat "$work/stats.json"
    done | jq -s '. as $runs | .[0] | with_entries(.key as $key |
        .value = ($runs | map(.[$key]) | sort | .[length / 2 | floor]))'
}

scenes() {
    local empty title scene
    empty=$("$bin/../bench/empty_bench")
    echo "Scenes: a minute of follow and a minute of monkey, mixed; the median of $RUNS runs."
    echo "An empty program with the same libraries holds $empty KB."
    printf '%-22s %10s %9s %14s %10s %9s\n' '' 'KB over it' 'load ms' 'first frame ms' 'median ms' 'p99 ms'
    printf '%-22s %10s %9s %14s %10s %9s\n' budget 11779 17 100 '' 4
    for title in "$bin"/../*.pak; do
        for scene in $("$bin/sam" list "$title" --json | jq -r '.scenes[].name'); do
            measure "$title" $'follow 60\nmonkey 60' --scene "$scene" --audio-out "$work/mix.wav" \
                --save-dir "$work/saves" |
                jq -r "[.peak_rss_kb - $empty, .scene_load_ms_max, .first_frame_ms,
                    .frame_ms_median, .frame_ms_p99] | @tsv" |
                xargs printf '%-22s %10d %9.2f %14.1f %10.3f %9.3f\n' "$(basename "$title" .pak)/$scene"
        done
    done
}

crowds() {
    local title=$work/crowd count median first=''
    cp -r tests/bench/crowd "$title"
    mkdir "$title/props"
    ffmpeg -v error -f lavfi -i "color=orange:16x16,format=rgba,geq=r=255:g=134:b=24:a='clip(255*(8-hypot(X-7.5,Y-7.5)),0,255)'" \
        -frames:v 1 "$title/props/ball.png"
    echo "Crowds: 16-pixel balls, each moved by its own ON Tick. A frame at 60 a second is 16.7 ms."
    printf '%8s %10s %9s %12s\n' objects 'median ms' 'p99 ms' 'times 1,000'
    for count in 1000 10000; do
        sed -i "s/^script.count = .*/script.count = $count/" "$title/scenes/crowd.sam"
        "$bin/sam" build "$title" -o "$work/crowd.pak" >/dev/null
        measure "$work/crowd.pak" 'wait 5' >"$work/crowd.json"
        median=$(jq .frame_ms_median "$work/crowd.json")
        first=${first:-$median}
        jq -r "[.frame_ms_median, .frame_ms_p99, .frame_ms_median / $first] | @tsv" "$work/crowd.json" |
            xargs printf '%8d %10.2f %9.2f %12.1f\n' "$count"
    done
}

scenes
echo
crowds
