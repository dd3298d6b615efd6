# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=jansson

build() {
    sed 's/@json_inline@/inline/; s/@json_have_localeconv@/0/; s/@[a-z_]*@/1/' \
        src/jansson_config.h.in >src/jansson_config.h
    touch src/jansson_private_config.h
    compile "-Isrc -DHAVE_STDINT_H -DHAVE_UNISTD_H -D__USE_MINGW_ANSI_STDIO" src/*.c
    archive jansson
    headers . src/jansson.h src/jansson_config.h
    describe jansson -ljansson
}
