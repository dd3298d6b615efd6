#!/usr/bin/env bash
# Prints the path of an archive of the smallest Debian, of this machine's release. It is made once,
# and kept in the cache. Needs root.
set -euo pipefail

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tumblebrick-ports
# shellcheck disable=SC2016 # apt's own variables
read -r release mirror < <(apt-get indextargets --format '$(RELEASE) $(REPO_URI)' \
    'Created-By: Packages' 'Label: Debian' 'Component: main' | sort -u)
archive=$cache/bare-$release.tar
mkdir -p "$cache"
exec 9>"$archive.lock"
flock 9
if [[ ! -f $archive ]]; then
    work=$(mktemp -d)
    trap 'rm -rf --one-file-system "$work"' EXIT
    # Its mounts end with it, in a namespace of their own.
    unshare --mount debootstrap --variant=minbase "$release" "$work/root" "$mirror" >"$work/log" 2>&1 ||
        { tail "$work/log" >&2 && exit 1; }
    tar -C "$work/root" --exclude='*.deb' --exclude='./var/lib/apt/lists/*' -cf "$archive.new" .
    mv "$archive.new" "$archive"
fi
echo "$archive"
