# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libinih

build() {
    compile "" ini.c
    archive inih
    headers . ini.h
    describe inih -linih
}
