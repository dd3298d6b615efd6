#!/usr/bin/env bash
# The mixer with every voice in use, beside SDL's resampler.
set -euo pipefail
cd "$(dirname "$0")/../.."

"${BUILD:-build}/bench/mixer_bench"
