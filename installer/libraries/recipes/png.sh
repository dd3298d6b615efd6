# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libpng1.6

build() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm pngtest.c
    compile "" png*.c
    archive png
    headers . png.h pngconf.h pnglibconf.h
    describe libpng "-lpng -lz"
}
