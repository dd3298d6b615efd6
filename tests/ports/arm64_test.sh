#!/usr/bin/env bash
# The ARM64 player under qemu, beside this machine's and Windows's. Needs `make dist arm64-tests`.
# shellcheck source=tests/ports/wine.sh
. "$(dirname "$0")/wine.sh"
# shellcheck source=tests/ports/movie.sh
. "$ROOT/tests/ports/movie.sh"

SYSROOT=$BUILD/arm64/work/sysroot

# Unpacks a download to ./download, and makes ./system, which has nothing but the C library.
unpack() {
    mkdir -p download system/lib
    tar -C download --strip-components=1 -xf "$1"
    cp -L "$SYSROOT"/lib/aarch64-linux-gnu/{ld-linux*,lib{c,m,dl,rt,pthread,resolv}.so.?} system/lib
    HERE=$PWD
}

# qemu runs no shell script, so this sets the path as the download's `play` does.
play_arm64() {
    # shellcheck disable=SC2016 # the loader's own variable
    qemu-aarch64 -L "$HERE/system" -E 'LD_LIBRARY_PATH=$ORIGIN/lib:$ORIGIN/spare' \
        "$HERE/download/player/tumblebrick" "$@"
}

test_neon_draws_the_pixels_of_plain_c() {
    expect_contains <(aarch64-linux-gnu-nm "$BUILD/arm64/work/obj/player/system/draw/path.o") draw_path_neon
    qemu-aarch64 -L "$SYSROOT" "$BUILD/arm64/work/paint_test"
    qemu-aarch64 -L "$SYSROOT" "$BUILD/arm64/work/compositor_test"
}

test_the_download_plays_a_movie() {
    sam new title
    add_red_intro
    sam export title --target linux-arm64 -o title.tar.gz
    unpack title.tar.gz
    play_arm64 --headless --play movie.play
    expect_red_intro .
}

test_preschool_looks_the_same_on_x86_64_under_wine_and_on_arm64() {
    unpack "$BUILD"/dist/preschool-*-linux-aarch64.tar.gz
    wine "$BUILD"/dist/preschool-*-windows.exe /S
    ls "$START_MENU/Tumblebrick Preschool.lnk" "$PROGRAMS"/preschool/licences/common/CREDITS.txt
    local scene options
    printf '%s\n' 'wait 1' 'shot start.png' 'follow 8' 'shot played.png' 'monkey 3' 'shot monkey.png' >same.play
    for scene in intro count finger-paint; do
        mkdir -p {linux,windows,arm64}/$scene
        options=(--headless --draw-every 10 --play ../../same.play --trace trace.txt)
        [[ $scene == intro ]] || options+=(--scene "$scene")
        (cd linux/$scene && tumblebrick "$HERE/download/title.pak" "${options[@]}")
        (cd windows/$scene && wine "$PROGRAMS/preschool/tumblebrick.exe" "${options[@]}")
        (cd arm64/$scene && play_arm64 "${options[@]}")
    done
    expect_between "$(cksum linux/*/*.png | cut -d ' ' -f 1 | sort -u | wc -l)" 6 9
    diff -r linux windows
    diff -r linux arm64
}

run_tests "$@"
