#!/usr/bin/env bash
# Builds small libraries from Debian's source packages, and gathers them under PREFIX: include/,
# lib/, bin/ and licences/. Each is kept in the cache until its recipe, its version, its compiler
# or something that it needs changes.
#
#   build.sh windows|linux PREFIX RECIPE...
#
# A recipe, recipes/NAME.sh, sets `package` (Debian's source package) and perhaps `needs` (other
# recipes). Its function `build` runs in the unpacked source and installs into $out. It may use
# kit.sh, $target, and what it needs, which is in $prefix.
set -euo pipefail
shopt -s inherit_errexit

if (($# < 3)); then
    echo "usage: $0 windows|linux PREFIX RECIPE..." >&2
    exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
target=$1
mkdir -p "$2"
prefix=$(cd "$2" && pwd)
shift 2
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tumblebrick-ports
mkdir -p "$cache/$target"

# shellcheck source=installer/libraries/sources.sh
. "$here/sources.sh"
# shellcheck source=installer/libraries/kit.sh
. "$here/kit.sh"

read_recipe() {
    package='' needs=''
    # shellcheck source=/dev/null
    . "$here/recipes/$1.sh"
}

key_of() (
    read_recipe "$1"
    {
        cat "$here/recipes/$1.sh"
        source_versions own "$package"
        "$CC" --version
        echo "$CFLAGS"
        for other in $needs; do key_of "$other"; done
    } | sha256sum | cut -c1-12
)

# The result takes its name only when it is whole, so an interrupted build leaves nothing wrong.
build_as() {
    local name=$1 result=$2 work status
    work=$(mktemp -d "$cache/$target/building.XXXXXX")
    # shellcheck disable=SC2064 # the name is wanted now
    trap "rm -rf '$work'" EXIT
    out=$work/out
    mkdir -p "$out"/{include,lib/pkgconfig,licences}
    echo "  BUILD $name, for $target"
    set +e
    (
        set -e
        source_unpack "$package" "$work/source"
        cd "$work/source"
        version=$(dpkg-parsechangelog -S Version)
        { echo "Built from Debian's source package $package $version." && echo &&
            cat debian/copyright; } >"$out/licences/$package.txt"
        time build
    ) >"$result.log" 2>&1
    status=$?
    set -e
    if ((status)); then
        tail -n 30 "$result.log" >&2
        echo "$name did not build. The whole story is in $result.log" >&2
        exit 1
    fi
    # shellcheck disable=SC2016 # pkg-config's own variable
    find "$out" -name '*.pc' -exec sed -i "s|$out|"'${pcfiledir}/../..|g' {} +
    mv "$out" "$result"
}

gather() (
    read_recipe "$1"
    for other in $needs; do gather "$other"; done
    result=$cache/$target/$1-$(key_of "$1")
    exec 8>"$result.lock"
    flock 8
    [[ -d $result ]] || build_as "$1" "$result"
    cp -pR "$result/." "$prefix"
)

sources_refresh own
for name; do gather "$name"; done
