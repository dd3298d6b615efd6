# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=fribidi

# A DLL, since it is under the LGPL.
build() {
    sed -E 's/@SIZEOF_INT@/4/; s/@FRIBIDI_MSVC_BUILD_PLACEHOLDER@//; s/@[A-Z_]+@/1/g' \
        lib/fribidi-config.h.in >lib/fribidi-config.h
    sed -i 's/^#define FRIBIDI_CONFIG_H/&\n#define FRIBIDI_LIB_STATIC/' lib/fribidi-config.h
    compile "-Ilib -DHAVE_STRINGIZE -DHAVE_STDLIB_H -DHAVE_STRING_H -DSTDC_HEADERS" lib/*.c
    mkdir "$out/bin"
    $CC -shared -s lib/*.o -o "$out/bin/fribidi.dll" "-Wl,--out-implib,$out/lib/libfribidi.a"
    headers . lib/fribidi*.h
    describe fribidi -lfribidi
}
