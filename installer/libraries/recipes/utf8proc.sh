# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=utf8proc

build() {
    sed -i '1i #define UTF8PROC_STATIC' utf8proc.h
    compile "" utf8proc.c
    archive utf8proc
    headers . utf8proc.h
    describe libutf8proc -lutf8proc
}
