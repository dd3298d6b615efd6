#!/usr/bin/env bash
# The Linux download, the .deb and the disc in the smallest Debian, and the tools once installed.
# Needs root, and `make dist`.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/ports/movie.sh
. "$ROOT/tests/ports/movie.sh"

BARE_ARCHIVE=$("$ROOT/tests/ports/bare-root.sh") || exit
CHILD_HOME=bare/home/child
export LC_ALL=C.UTF-8

# Makes ./bare, with ./movie.play in the home folder.
bare_root() {
    mkdir bare
    tar -C bare -xf "$BARE_ARCHIVE"
    expect_equal "$(find bare -name 'libSDL*' -o -name 'libX11*' -o -name 'libavcodec*' -o -name cc)" ''
    mkdir $CHILD_HOME
    cp movie.play $CHILD_HOME
    chown -R 1000:1000 $CHILD_HOME
}

# Run in a namespace of its own, so that no mount is left behind. If DRIVE names a place, ./disc is
# there as a drive would have it: read-only, and with nothing that may be run.
mount_and_run() {
    mount -t proc proc bare/proc
    if [[ -n ${DRIVE:-} ]]; then
        mount --mkdir -t tmpfs -o noexec /dev/sr0 "bare$DRIVE"
        cp -a disc/. "bare$DRIVE"
        mount -o remount,bind,ro,noexec "bare$DRIVE"
    fi
    exec "$@"
}
export -f mount_and_run

# in_bare USER SCRIPT
in_bare() {
    unshare --mount bash -ec 'mount_and_run "$@"' bash chroot "--userspec=$1:$1" bare \
        env -i -C /home/child HOME=/home/child PATH=/usr/sbin:/usr/bin:/usr/games "DISPLAY=${SCREEN:-}" \
        SDL_AUDIODRIVER=dummy "SDL_VIDEODRIVER=${DRIVER:-dummy}" sh -ec "$2"
}

farm_with_a_movie() {
    sam new title
    sed -i 's/^id *=.*/id = farm/; s/^name *=.*/name = Zoë'\''s "Farm" \& Co/' title/title.ini
    add_red_intro
}

# Sets SCREEN. The root reaches it by its abstract socket, which is no file.
start_screen() {
    mkfifo number
    Xvfb -displayfd 3 -screen 0 800x600x24 3>number &
    # shellcheck disable=SC2064 # the id is wanted now
    trap "kill $!" EXIT
    SCREEN=:$(head -n 1 number)
}

test_the_download_installs_plays_a_movie_in_a_window_and_leaves_the_records() {
    farm_with_a_movie
    sam export title --target linux -o farm.tar.gz
    bare_root
    cp farm.tar.gz bare
    in_bare 1000 'tar -xf /farm.tar.gz; farm/install; rm -r farm'
    local data=$CHILD_HOME/.local/share
    desktop-file-validate $data/applications/tumblebrick-farm.desktop
    expect_contains $data/tumblebrick-titles/farm/licences/ffmpeg.txt 'LESSER GENERAL'
    start_screen
    DRIVER=x11 in_bare 1000 "$(sed -n 's/^Exec=//p' $data/applications/*) --play movie.play --child Ada"
    expect_red_intro $CHILD_HOME
    in_bare 1000 .local/share/tumblebrick-titles/farm/uninstall
    expect_equal "$(find $data -type f -not -path "$data/tumblebrick/*")" ''
    expect_equal "$(sqlite3 $data/tumblebrick/records.db 'SELECT name FROM children')" Ada
}

test_preschools_deb_installs_plays_and_is_removed() {
    printf '%s\n' 'wait 2' 'expect scene sign-in' >movie.play
    bare_root
    cp "$BUILD"/dist/tumblebrick-preschool_*_"$(dpkg --print-architecture)".deb bare/preschool.deb
    in_bare 0 'dpkg -i /preschool.deb'
    desktop-file-validate bare/usr/share/applications/tumblebrick-preschool.desktop
    in_bare 1000 'tumblebrick-preschool --scene sign-in --play movie.play'
    cat bare/usr/lib/tumblebrick-preschool/licences/{,common/}*.txt >licences
    expect_contains licences 'Carnegie Mellon' 'Frank Wen' 'OPEN FONT LICENSE' 'Sam Lantinga' 'Tumblebrick authors'
    in_bare 0 'dpkg -r tumblebrick-preschool'
    expect_equal "$(find bare/usr -name '*tumblebrick*')" ''
}

test_the_disc_serves_both_systems_and_the_title_stays_on_it() {
    farm_with_a_movie
    sam export title --target disc -o farm.iso
    expect_contains <(xorriso -indev farm.iso -pvd_info 2>&1) ': ZOE_S_FARM_CO'
    bare_root
    xorriso -osirrox on -indev farm.iso -extract / disc
    ls disc/{autorun.inf,autoplay.exe,install.exe,farm.pak,licences/ffmpeg.txt}
    DRIVE=/media/cdrom expect_status 0 in_bare 1000 'sh /media/cdrom/autorun.sh --version'
    expect_contains stdout 'is in the menu'
    DRIVE=/media/cdrom expect_status 0 in_bare 1000 'sh /media/cdrom/autorun.sh --version'
    expect_equal "$(cat stdout)" "$(tumblebrick --version)"
    expect_equal "$(find $CHILD_HOME -name '*.pak')" ''
    DRIVE='/run/media/child/My disc' in_bare 1000 '.local/share/tumblebrick-titles/farm/play --play movie.play'
    expect_red_intro $CHILD_HOME
}

# Lends the clone our objects. Only its files that equal ours get our times, so make compiles again
# whatever differs, and misses whatever was never committed. Everything is linked afresh.
clone_with_objects() {
    local file source=$ROOT
    git config --global safe.directory '*'
    if [[ ! -e $ROOT/.git ]]; then # as when it came as an archive
        source=$PWD/source.git
        git init --quiet --bare "$source"
        git -C "$ROOT" "--git-dir=$source" --work-tree=. add --all
        git -C "$ROOT" "--git-dir=$source" --work-tree=. -c user.name=test -c user.email=test@example.invalid \
            commit --quiet --message Everything
    fi
    git clone --quiet "$source" clone
    git -C clone ls-files -z -- . ':!content' | while read -r -d '' file; do
        if cmp -s "$ROOT/$file" "clone/$file"; then touch -r "$ROOT/$file" "clone/$file"; fi
    done
    mkdir clone/build
    cp -a "$BUILD"/{obj,generated} clone/build
}

test_tools_installed_from_a_clone_make_a_title_once_it_is_gone() {
    unset MAKEFLAGS MAKELEVEL
    clone_with_objects
    make -C clone -j2 install "DESTDIR=$PWD/stage" 'PREFIX=/my tools'
    mv 'stage/my tools' tools
    make -C clone install "PREFIX=$PWD/other"
    make -C clone uninstall "PREFIX=$PWD/other"
    expect_equal "$(find other -not -type d)" ''
    rm -rf clone
    export PATH=$PWD/tools/bin:/usr/sbin:/usr/bin:/sbin:/bin

    # The objects were compiled in the checkout, so show that nothing looks there.
    local watched=(strace -f --seccomp-bpf -A -o "$PWD/calls" -e trace=%file)
    "${watched[@]}" sam new title
    add_red_intro
    "${watched[@]}" sam build title -o title.pak
    "${watched[@]}" tumblebrick title.pak --headless --play movie.play
    expect_red_intro .
    "${watched[@]}" sam export title --target linux -o title.tar.gz
    if grep -F "\"$ROOT/" calls; then fail 'the installed tools looked in the checkout'; fi
    bare_root
    tar -C bare/opt -xf title.tar.gz
    in_bare 1000 '/opt/*/play --play movie.play'
    expect_red_intro $CHILD_HOME

    expect_status 0 tools/lib/tumblebrick/bin/sam-editor --help
    desktop-file-validate tools/share/applications/*
    for page in sam noggin sprconv bgconv tumblebrick; do
        expect_status 0 man --warnings -M tools/share/man $page
        expect_equal "$(cat stderr)" ''
        cat stdout >>manual
    done
    expect_contains manual 'sam export DIR' '--key RRGGBB' '--headless' 'noggin fmt'
}

run_tests "$@"
