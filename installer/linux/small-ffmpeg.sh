#!/usr/bin/env bash
# Usage: small-ffmpeg.sh RECIPE FOLDER
# Debian's FFmpeg brings a hundred libraries with it. This lays out, as a package has them, three
# that hold only what the player uses.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$(dirname "$0")/../libraries/build.sh" linux "$work" "$1"
mkdir -p "$work/part/player/lib"
mv "$work/licences" "$work/part"
find "$work/lib" -regex '.*\.so\.[0-9]+' -exec cp -L {} "$work/part/player/lib" \;
rm -rf "$2"
mkdir -p "$(dirname "$2")"
mv "$work/part" "$2"
