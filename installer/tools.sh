#!/usr/bin/env bash
# For `make install` and `make uninstall`. INSTALL_TO is DESTDIR and PREFIX together. No path is
# written into any file, so the result works wherever it is moved to.
#
#   tools.sh install|uninstall BUILD COMMAND...
set -euo pipefail
umask 022

step=$1 build=$2
shift 2
# No shell has read the ~ of `make install PREFIX=~/.local`.
to=${INSTALL_TO/#\~\//$HOME/}
home=$to/lib/tumblebrick
entry=share/applications/tumblebrick-editor.desktop
icon=share/icons/hicolor/256x256/apps/tumblebrick.png
syntax=share/gtksourceview-4/language-specs/noggin.lang

# put FILE PATH_IN_PREFIX
put() {
    mkdir -p "$(dirname "$to/$2")"
    cp -R "$1" "$to/$2"
    chmod -R go-w,a+rX "$to/$2"
}

remove_all() {
    local name
    rm -rf "$home" "$to/share/doc/tumblebrick"
    rm -f "$to"/{"$entry","$icon","$syntax"}
    for name; do rm -f "$to/bin/$name" "$to/share/man/man1/$name.1"; done
}

put_all() {
    local name
    mkdir -p "$to/bin"
    for name in "$@" sam-editor; do put "$build/bin/$name" "lib/tumblebrick/bin/$name"; done
    for name; do
        ln -s "../lib/tumblebrick/bin/$name" "$to/bin/$name"
        put "$build/man/$name.1" "share/man/man1/$name.1"
    done
    # Other players go too, if they have been built.
    for name in installer small-ffmpeg arm64/{kit,small-ffmpeg} windows/{player,installer,licences}; do
        [[ ! -d $build/$name ]] || put "$build/$name" "lib/tumblebrick/$name"
    done
    for name in README.md LICENSE docs; do put "$name" "share/doc/tumblebrick/$name"; done
    put tools/editor-support share/doc/tumblebrick/editor-support
    put installer/linux/editor.desktop "$entry"
    put installer/icon.png "$icon"
    put tools/editor-support/gtksourceview/noggin.lang "$syntax"
}

remove_all "$@"
if [[ $step == install ]]; then
    put_all "$@"
    echo "Installed in $to/bin: $*"
fi
