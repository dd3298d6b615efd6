# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libogg

build() {
    sed -E 's/@INCLUDE_[A-Z_]+@/1/; s/@SIZE([0-9]+)@/int\1_t/; s/@USIZE([0-9]+)@/uint\1_t/' \
        include/ogg/config_types.h.in >include/ogg/config_types.h
    compile -Iinclude src/*.c
    archive ogg
    headers ogg include/ogg/*.h
    describe ogg -logg
}
