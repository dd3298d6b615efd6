#!/usr/bin/env bash
# Usage: play.sh PLAYER TITLE
# Opens the game, or says how to play it where there is no display.
set -euo pipefail

if [[ $(uname) == Linux && -z ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} ]]; then
    echo "The game is built, but there is no display to open it on. To play it without one:"
    echo "  $1 $2 --headless --play tests/play/demo.play"
    exit 0
fi
exec "$1" "$2"
