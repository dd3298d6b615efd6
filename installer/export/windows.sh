# shellcheck shell=bash disable=SC2154 # export.sh sets the variables
# The Windows installer, and the disc, which has the Linux player too.

# make_setup download|disc OUT TITLE
make_setup() {
    add_common_licences "$work/licences" "$built/windows/licences/player"
    "$built/windows/installer/make-setup.sh" "$1" "$2" "$id" "$name" "$release" "$work/icon.png" "$3" \
        "$work/licences"
}

make_exe() {
    make_setup download "$work/download.exe" "$work/title.pak"
    deliver "$work/download.exe" "$plain-$release-windows.exe"
}

disc_read_me() {
    sed 's/$/\r/' <<END
$name $release

Windows: if nothing starts by itself, open autoplay.exe.
Linux:   accept the offer to run the disc, or run: sh autorun.sh

The player is installed and the game stays on the disc, so keep the disc in while you play.
The licences are in linux/licences and licences.
END
}

# A disc's own label is at most 32 capitals, digits and underscores. Windows shows autorun.inf's.
disc_label() {
    local label
    label=$(iconv -c -f UTF-8 -t ASCII//TRANSLIT <<<"$name" | tr -cs 'A-Za-z0-9\n' _ |
        sed 's/^_//; s/_$//') || true
    label=${label:-${plain//-/_}}
    label=${label^^}
    echo "${label:0:32}"
}

make_iso() {
    local disc=$work/disc
    lay_out_linux
    make_setup disc "$disc" "$plain.pak"
    cp -R "$built/windows/licences/player" "$disc/licences"
    cp -R "$work/licences" "$installer/linux/autorun.sh" "$disc"
    echo "$plain.pak" >"$tree/player/disc.txt"
    mv "$tree" "$disc/linux"
    ln "$work/title.pak" "$disc/$plain.pak"
    disc_read_me >"$disc/README.txt"
    (cd "$work" && xorriso -no_rc -report_about WARNING -as mkisofs -iso-level 3 -r -J -joliet-long \
        -input-charset UTF-8 -V "$(disc_label)" -o disc.iso disc 2>xorriso.log) ||
        refuse "xorriso could not make the disc: $(tail -n 3 "$work/xorriso.log")"
    deliver "$work/disc.iso" "$plain-$release.iso"
}
