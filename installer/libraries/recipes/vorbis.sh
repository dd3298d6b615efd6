# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libvorbis
needs=ogg

build() {
    rm lib/{barkmel,psytune,tone}.c # programs
    compile "-O2 -Iinclude -Ilib" lib/*.c
    archive vorbis
    headers vorbis include/vorbis/*.h
    for name in vorbis vorbisenc vorbisfile; do describe $name "-lvorbis -logg"; done
}
