#!/usr/bin/env bash
# Usage: run.sh BUILD [NAME]
# Runs every NAME_bench.sh in this folder, one at a time, so that none disturbs another.
set -euo pipefail
cd "$(dirname "$0")/../.."

for script in tests/bench/*"${2:-}"*_bench.sh; do
    BUILD=$1 "$script"
    echo
done
