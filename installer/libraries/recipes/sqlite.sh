# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=sqlite3

build() {
    mkdir joined
    (cd joined && CC=gcc CFLAGS=-O0 ../configure --disable-tcl && make sqlite3.c &&
        mv sqlite3.[ch] ..)
    rm -r joined
    compile "$(printf -- '-DSQLITE_OMIT_%s ' DEPRECATED JSON LOAD_EXTENSION SHARED_CACHE)" sqlite3.c
    archive sqlite3
    headers . sqlite3.h
    describe sqlite3 -lsqlite3
}
