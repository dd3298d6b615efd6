#!/usr/bin/env bash
# The player against its budgets, from --stats: each scene of each title, and crowds of objects.
set -euo pipefail
cd "$(dirname "$0")/../.."
bin=$(realpath "${BUILD:-build}/bin")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

RUNS=${RUNS:-3}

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

# A game is played for long enough to reach its busiest level. An activity is played and then mashed.
# Any other scene is crossed by the keyboard, since a press would leave it.
steps_for() {
    if grep -qE '^include = .*(arcade-frame|robot-parts)' "$1"; then
        printf 'follow 180\n'
    elif grep -q '^include = .*frame' "$1"; then
        printf 'follow 45\nmonkey 15 except home\n'
    else
        printf 'wait 2\nkey Right\n%.0s' {1..10}
    fi
}

scenes() {
    local empty empty_code file scene title
    read -r empty empty_code < <("$bin/../bench/empty_bench")
    echo "Scenes, mixed and saved; the median of $RUNS runs. Memory is in KB over the $empty KB of an"
    echo "empty program with the same libraries: in all, and without the code that play pages in."
    printf '%-28s %8s %8s %8s %14s %10s %8s\n' '' 'in all' data 'load ms' 'first frame ms' 'median ms' 'p99 ms'
    printf '%-28s %8s %8s %8s %14s %10s %8s\n' budget 11779 '' 17 100 '' 4
    for file in content/*/scenes/*.sam; do
        scene=$(basename "$file" .sam)
        title=$(basename "${file%/scenes/*}")
        [[ -f content/$title/title.ini ]] || title=preschool
        grep -qE "^include = (.*, )?$scene(,|$)" content/*/scenes/*.sam && continue
        rm -rf "$work/saves"
        measure "$bin/../$title.pak" "$(steps_for "$file")" --scene "$scene" --audio-out "$work/mix.wav" \
            --save-dir "$work/saves" --child Ada |
            jq -r "[.peak_rss_kb - $empty, .peak_rss_kb - .code_rss_kb - $empty + $empty_code,
                .scene_load_ms_max, .first_frame_ms, .frame_ms_median, .frame_ms_p99] | @tsv" |
            xargs printf '%-28s %8d %8d %8.2f %14.1f %10.3f %8.3f\n' "$title/$scene"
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
