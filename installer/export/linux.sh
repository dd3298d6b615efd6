# shellcheck shell=bash disable=SC2154 # export.sh sets the variables
# The Linux download and the .deb, which hold the same folder.

add_own_player() {
    local gather=$installer/linux/gather.sh
    "$gather" player "$built/bin/tumblebrick" "$1"
    $has_movies || return 0
    if [[ -d $built/small-ffmpeg ]]; then
        cp -R "$built/small-ffmpeg/." "$1"
    else
        "$gather" movies "$built/bin/tumblebrick" "$1"
        echo "note: this computer's whole FFmpeg is included, which may be under the GPL." \
            "After 'make small-ffmpeg', a far smaller one under the LGPL is used." >&2
    fi
}

add_arm64_player() {
    cp -R "$built/arm64/kit/." "$1"
    ! $has_movies || cp -R "$built/arm64/small-ffmpeg/." "$1"
}

menu_entry() {
    printf '%s\n' '[Desktop Entry]' Type=Application "Name=${name//\\/\\\\}" \
        'Categories=Education;' Terminal=false "StartupWMClass=$package"
}

linux_read_me() {
    cat <<END
$name $release, for Linux on $machine

To install it for yourself, with a menu entry:  sh install
To play without installing:                     ./play
To remove it:                                   sh uninstall

Removing it keeps the children's records, in ~/.local/share/tumblebrick.
It needs glibc $glibc or later. The licences of all that is in it are in licences/.
END
}

# Lays out $tree: all but the title's .pak. Sets `package`, `machine` and `glibc` too.
lay_out_linux() {
    [[ -z ${tree:-} ]] || return 0
    package=tumblebrick-$plain tree=$work/linux/$plain
    mkdir -p "$tree"
    if [[ $target == linux-arm64 ]]; then
        machine=aarch64
        add_arm64_player "$tree"
    else
        machine=$(uname -m)
        add_own_player "$tree"
    fi
    glibc=$(find "$tree/player" -type f -exec readelf -V {} + | sed -n 's/.*Name: GLIBC_\([0-9.]\+\) .*/\1/p' |
        sort -V | tail -n 1)
    cp -R "$installer/linux/package/." "$work/icon.png" "$work/licences" "$tree"
    add_common_licences "$tree/licences"
    printf '%s\n' "$package" "$machine" "$name" "$release" >"$tree/package.txt"
    menu_entry >"$tree/menu-entry.txt"
    linux_read_me >"$tree/README.txt"
    chmod -R u+w,go-w,a+rX "$tree" "$work/title.pak"
}

make_tar_gz() {
    lay_out_linux
    ln -f "$work/title.pak" "$tree"
    tar -C "$work/linux" --owner=0 --group=0 --numeric-owner --sort=name -czf "$work/download" "$plain"
    deliver "$work/download" "$plain-$release-linux-$machine.tar.gz"
}

# deb_control ARCHITECTURE KILOBYTES
deb_control() {
    local maintainer="${DEBFULLNAME:-Unknown} <${DEBEMAIL:-nobody@example.invalid}>"
    cat <<END
Package: $package
Version: $release
Architecture: $1
Maintainer: ${maintainer//[[:cntrl:]]/ }
Installed-Size: $2
Depends: libc6 (>= $glibc)
Recommends: xfonts-base | zenity
Section: education
Priority: optional
Description: $name
 A game for young children, with the Tumblebrick player that runs it.
END
}

make_deb() {
    lay_out_linux
    local root=$work/deb home=/usr/lib/$package architecture=arm64
    [[ $machine == aarch64 ]] || architecture=$(dpkg --print-architecture)
    mkdir -p "$root"/{DEBIAN,usr/{lib,games,share/{applications,"doc/$package"}}}
    cp -Rl "$tree" "$root$home"
    ln -f "$work/title.pak" "$root$home"
    rm "$root$home"/{install,uninstall,places,menu-entry.txt,README.txt}
    ln -s "../lib/$package/play" "$root/usr/games/$package"
    { menu_entry && printf 'Exec=%s\nIcon=%s\n' "$home/play" "$home/icon.png"; } \
        >"$root/usr/share/applications/$package.desktop"
    { printf 'The licences of the title and the libraries are in %s.\nThe player:\n\n' "$home/licences" &&
        cat "$installer/LICENSE"; } >"$root/usr/share/doc/$package/copyright"
    deb_control "$architecture" "$(du -sk "$root/usr" | cut -f 1)" >"$root/DEBIAN/control"
    # Most of it is the title, which is compressed already.
    dpkg-deb --root-owner-group -Zgzip -z6 --build "$root" "$work/package.deb" >/dev/null
    deliver "$work/package.deb" "${package}_${release}_$architecture.deb"
}
