# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=gettext

build() {
    # Debian's patches would otherwise set off automake.
    find . -exec touch -r configure {} +
    cd gettext-tools || return
    ./configure "--host=$host" "--prefix=$out" --disable-{shared,nls,java,csharp,c++,openmp} \
        --disable-{curses,acl,libasprintf,dependency-tracking} --without-{emacs,git,xz,bzip2} \
        --with-included-libunistring --no-recursion CFLAGS=-O0
    make -j"$jobs" -C libgettextpo install
    rm "$out"/lib/*.la
}
