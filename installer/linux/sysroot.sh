#!/usr/bin/env bash
# Unpacks Debian's packages for another processor, with all that they depend on, and prints the
# folder. It is kept in the cache until one of them changes. The machine's own apt is left alone.
#
#   sysroot.sh ARCHITECTURE PACKAGE...
set -euo pipefail
shopt -s inherit_errexit

architecture=$1
shift
home=${XDG_CACHE_HOME:-$HOME/.cache}/tumblebrick-ports/$architecture-sysroot
mkdir -p "$home"/{lists/partial,cache/archives/partial}
cd "$home"
exec 9>lock
flock 9

foreign_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$home/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$home/lists" -o "Dir::Cache=$home/cache" -o Dir::State::status=/dev/null \
        -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" \
        -o Acquire::Retries=3 -o Acquire::Languages=none -o "APT::Sandbox::User=$(id -un)" \
        -o Debug::NoLocking=1 --no-install-recommends "$@"
}

# Once a week, so that security fixes arrive. Old lists will do when there is no network.
refresh_lists() {
    [[ -z $(find . -maxdepth 1 -name refreshed -mtime -7) ]] || return 0
    # shellcheck disable=SC2016 # apt's own variables
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' 'Component: main' | sort -u >sources.list
    if [[ -s sources.list ]] && foreign_apt --error-on=any update >&2; then
        touch refreshed
    elif [[ ! -e refreshed ]]; then
        echo "Debian's $architecture packages cannot be listed. This needs Debian, and: apt-get update" >&2
        exit 1
    fi
}

# Enough of dpkg's database is written to tell which package a file came from.
unpack() {
    local file
    mkdir -p unpacking/var/lib/dpkg/info
    for file in cache/archives/*.deb; do
        dpkg-deb -X "$file" unpacking | sed 's/^\.//' \
            >"unpacking/var/lib/dpkg/info/$(dpkg-deb -f "$file" Package).list"
        { dpkg-deb -f "$file" && printf 'Status: install ok installed\n\n'; } >>unpacking/var/lib/dpkg/status
    done
    find unpacking -type l -lname '/*' | while read -r file; do
        ln -sfnr "unpacking$(readlink "$file")" "$file"
    done
}

refresh_lists
key=$(foreign_apt --simulate install "$@" | grep ^Inst | sort | sha256sum | cut -c1-12)
if [[ ! -d root-$key ]]; then
    echo "  FETCH Debian's $architecture packages" >&2
    rm -rf unpacking root-* cache/archives/*.deb
    foreign_apt --download-only --yes install "$@" >&2
    unpack
    mv unpacking "root-$key"
    rm cache/archives/*.deb
fi
echo "$home/root-$key"
