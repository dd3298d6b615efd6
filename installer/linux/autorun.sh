#!/bin/sh
# A desktop offers to run this when the disc goes in. It installs the player the first time, and plays.
set -eu
disc=$(dirname "$(readlink -f -- "$0")")
here=$disc/linux
# shellcheck source=installer/linux/package/places
. "$here/places"

cmp -s "$here/package.txt" "$installed/package.txt" || sh "$here/install"
# Nothing may keep the disc busy, so that it can be ejected.
cd /
TUMBLEBRICK_DISCS=$disc exec "$installed/play" "$@"
