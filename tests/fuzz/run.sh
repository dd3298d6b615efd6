#!/usr/bin/env bash
# Usage: run.sh --minutes N TARGET    until it has had N minutes of processor time
#        run.sh --short TARGET        a fixed number of inputs, from the seeds alone
# Prints what the target really got. The input that shows a fault is kept in build/fuzz/faults.
set -euo pipefail
cd "$(dirname "$0")/../.."
target=${*: -1} home=build/fuzz
log=$home/logs/$target.log
export FUZZ_SAMPLE=$home/seeds/sample.pak UBSAN_OPTIONS=print_stacktrace=1 LSAN_OPTIONS=print_suppressions=0
mkdir -p "$home"/{logs,faults,corpus/"$target"}

# Enough inputs for a few seconds, and the largest that is worth making.
case $target in
container) inputs=10000 longest=40000 ;;
bytecode) inputs=10000 longest=30000 ;;
scene) inputs=10000 longest=8000 ;;
sprite | background | media) inputs=50000 longest=8000 ;;
source) inputs=2000 longest=3000 ;;
folder) inputs=500 longest=3000 ;;
*) inputs=10000 longest=3000 ;;
esac
options=(-max_len="$longest" -timeout=120 -print_funcs=0 -print_final_stats=1 -artifact_prefix="$home/faults/$target-")
[[ ! -f $home/seeds/$target.dict ]] || options+=(-dict="$home/seeds/$target.dict")

# libFuzzer's own limit is by the clock, which says little on a busy machine.
run_for() {
    "$home/bin/$target" "${options[@]}" "$home/corpus/$target" "$home/seeds/$target" 2>"$log" &
    local fuzzer=$! used
    while used=$(ps -o cputimes= -p "$fuzzer") && ((used < $1)); do
        sleep 2
    done
    [[ -z $used ]] || kill -USR1 "$fuzzer"
    wait "$fuzzer"
}

run_short() {
    rm -rf "${home:?}/short/$target"
    mkdir -p "$home/short/$target"
    # libgettextpo leaks at each call, which would set off a slow search each time. One is still made at the end.
    [[ $target != folder ]] || options+=(-detect_leaks=0)
    "$home/bin/$target" "${options[@]}" -seed=1 -runs="$inputs" "$home/short/$target" "$home/seeds/$target" 2>"$log"
}

status=0
TIMEFORMAT='%U %S'
{ time if [[ $1 == --short ]]; then run_short; else run_for $(($2 * 60)); fi || status=$?; } 2>"$log.time"
((status == 0)) || grep -v '^#[0-9]' "$log" | tail -n 60 >&2
awk -v target="$target" -v status="$status" '
    FILENAME ~ /time$/ { seconds = $1 + $2 }
    / cov: / { for (i = 1; i < NF; i++) if ($i == "cov:") edges = $(i + 1) }
    /number_of_executed_units/ { inputs = $2 }
    END { printf "%-5s %-10s %6.0f processor-seconds %10d inputs %6d edges\n", status ? "FAIL" : "ok", target, seconds, inputs, edges }
' "$log" "$log.time" | tee -a "$home/logs/runs"
exit "$status"
