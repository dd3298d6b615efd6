#!/usr/bin/env bash
# Usage: play.sh PLAYER TITLE
# Opens the player, which offers every title beside it. Where there is no display, it says how to
# play TITLE without one.
set -euo pipefail

if [[ $(uname) == Linux && -z ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} ]]; then
    echo "The game is built, but there is no display to open it on. To play it without one:"
    echo "  $1 $2 --headless --play tests/play/demo.play"
    exit 0
fi
exec "$1"
