#!/usr/bin/env bash
# Usage: noggin_bench.sh [TWIN...]
# NOGGIN beside Lua 5.4 and LuaJIT's interpreter, on the twin programs in noggin/. Each figure is
# the least CPU time of several whole runs, compiling included. With no TWIN named, it also times
# the compiler, the collector and the scheduler.
set -euo pipefail
here=$(dirname "$0")
BUILD=${BUILD:-build}
RUNS=${RUNS:-5}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# milliseconds OUTPUT COMMAND...: one run's CPU time.
milliseconds() {
    local TIMEFORMAT='%3U %3S'
    { time "${@:2}" >"$1" 2>&1; } 2>&1 | awk '{ print ($1 + $2) * 1000 }'
}

least() {
    sort -n | sed -n 1p
}

# Prints the twin's name and its three times. The runs take turns, so that all meet the same noise.
time_twin() {
    local name=$1 peer
    sed -E '1s/^/local floor = math.floor /; s|(\w+) // (\w+)|floor(\1 / \2)|g' \
        "$here/noggin/$name.lua" >"$work/twin.lua"
    rm -f "$work"/*.ms
    for _ in $(seq "$RUNS"); do
        milliseconds "$work/noggin" "$BUILD/bin/noggin" run "$here/noggin/$name.nog" >>"$work/noggin.ms"
        milliseconds "$work/lua" lua5.4 "$here/noggin/$name.lua" >>"$work/lua.ms"
        milliseconds "$work/luajit" luajit -joff "$work/twin.lua" >>"$work/luajit.ms"
    done
    for peer in lua luajit; do
        diff "$work/noggin" "$work/$peer" >&2 || {
            echo "$name: NOGGIN and $peer print different things" >&2
            exit 1
        }
    done
    echo "$name $(least <"$work/noggin.ms") $(least <"$work/lua.ms") $(least <"$work/luajit.ms")"
}

time_compiler() {
    awk 'BEGIN {
        for (i = 1; i <= 10000; i++) {
            printf "FUNCTION Step%d(n AS NUMBER, name AS STRING) AS NUMBER\n", i
            printf "    DIM xs = [n, %d, n * 2]\n    DIM sum = 0\n    FOR EACH x IN xs\n", i
            printf "        IF x MOD 3 = 0 AND name <> \"duck %d\" THEN sum += x * 2 ELSE sum -= 1\n", i
            printf "    NEXT\n    Print name & \" has \" & sum\n    RETURN sum + Len(name)\n"
            printf "END FUNCTION\nPrint Step%d(%d, \"pup\")\n", i, i
        }
    }' >"$work/long.nog"
    for _ in $(seq "$RUNS"); do
        milliseconds "$work/log" "$BUILD/bin/noggin" build "$work/long.nog" -o "$work/long.nob"
    done | least | xargs printf 'Compiling 100,000 lines: %s ms\n'
}

names=("$@")
(($#)) || mapfile -t names < <(basename -s .nog "$here"/noggin/*.nog)
for name in "${names[@]}"; do
    time_twin "$name"
done | awk '
    BEGIN { printf "%-14s %9s %9s %9s %9s %9s\n", "CPU ms", "NOGGIN", "Lua 5.4", "LuaJIT", "x Lua", "x LuaJIT" }
    {
        printf "%-14s %9d %9d %9d %9.2f %9.2f\n", $1, $2, $3, $4, $3 / $2, $4 / $2
        lua += log($3 / $2); luajit += log($4 / $2)
    }
    END { if (NR) printf "%-44s %9.2f %9.2f\n", "geometric mean", exp(lua / NR), exp(luajit / NR) }'

if (($# == 0)); then
    echo
    time_compiler
    "$BUILD/bench/noggin_bench"
fi
