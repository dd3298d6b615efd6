#!/usr/bin/env bash
# Drawing a soft-edged character beside SDL, pixman and memcpy.
set -euo pipefail
cd "$(dirname "$0")/../.."

animation=../shared/art-study/pup.avi
[[ -f $animation ]] || animation=content/common/characters/pup/idle.avi
"${BUILD:-build}/bench/draw_bench" "$animation"
