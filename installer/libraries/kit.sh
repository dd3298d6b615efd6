# shellcheck shell=bash disable=SC2154,SC2034 # shares its variables with build.sh and the recipes
# The compilers for $target, and what several recipes do.
# Of this file only the compiler and CFLAGS are in the cache's key. After any other change that
# matters, change the recipes that it affects too.

case $target in
windows)
    host=x86_64-w64-mingw32
    export CC=$host-gcc-posix CXX=$host-g++-posix AR=$host-ar
    ;;
linux)
    host=$(gcc -dumpmachine)
    export CC=gcc CXX=g++ AR=ar
    ;;
*)
    echo "There is no target '$target'." >&2
    exit 2
    ;;
esac
export CFLAGS="-Os -DNDEBUG -ffp-contract=off -ffunction-sections"
[[ $target == windows ]] || CFLAGS+=" -fPIC"
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
unset MAKEFLAGS MFLAGS MAKELEVEL CPPFLAGS LDFLAGS
jobs=${JOBS:-$(nproc)}

# compile FLAGS FILE...: for libraries whose configuring would take longer than their compiling.
compile() {
    local flags=$1
    shift
    printf '%s\n' "$@" |
        xargs -P "$jobs" -I{} sh -c "$CC $CFLAGS -w -I'$prefix/include' $flags -c {} -o {}.o"
}

# archive NAME: every object, as libNAME.a.
archive() {
    find . -name '*.o' | sort | xargs "$AR" qcs "$out/lib/lib$1.a"
}

# describe NAME LIBS [CFLAGS]: for pkg-config.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $version" "Libs: -L$out/lib $2" \
        "Cflags: -I$out/include ${3:-}" >"$out/lib/pkgconfig/$1.pc"
}

# headers FOLDER FILE...
headers() {
    install -D -m 644 -t "$out/include/$1" "${@:2}"
}

# build_ffmpeg OPTION...: shared libraries under the LGPL, with nothing but what is asked for.
build_ffmpeg() {
    local cross=()
    [[ $target != windows ]] ||
        cross=(--target-os=mingw32 --arch=x86_64 "--cross-prefix=$host-" --extra-ldflags=-static)
    ./configure "--prefix=$out" "--cc=$CC" "${cross[@]}" --pkg-config=pkg-config --enable-shared \
        --disable-static --disable-everything --disable-autodetect --disable-programs \
        --disable-doc --disable-debug --disable-network --disable-avdevice --disable-avfilter \
        --disable-postproc --disable-asm --disable-iconv --optflags=-O1 \
        "--extra-cflags=-w -I$prefix/include" "--extra-ldflags=-L$prefix/lib" "$@"
    make -j"$jobs" install-libs install-headers
    cat COPYING.LGPLv2.1 >>"$out/licences/ffmpeg.txt"
}
