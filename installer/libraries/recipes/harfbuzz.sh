# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=harfbuzz
needs=freetype

# All of shaping, and none of the rest. Built so, it needs no C++ library.
build() {
    local without
    without=$(printf -- '-DHB_NO_%s ' BITMAP BUFFER_SERIALIZE BUFFER_VERIFY CFF COLOR DRAW MATH \
        META MMAP NAME OPEN OT_FONT STYLE)
    compile "-DHAVE_FREETYPE $without -fno-exceptions -fno-rtti -fno-threadsafe-statics" \
        src/harfbuzz.cc
    archive harfbuzz
    headers . src/hb*.h
    describe harfbuzz "-lharfbuzz -lfreetype"
}
