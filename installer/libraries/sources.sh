# shellcheck shell=bash disable=SC2154 # build.sh sets $cache
# Debian's source packages, from the mirror that this machine already uses. The machine's own apt
# settings and lists are left alone.

# A mirror may list a package whose files it lacks. This release's is then the last resort.
spare_release=trixie

# source_apt LISTS ARGUMENT...: apt-get, with the lists of this machine's release (own) or the spare.
source_apt() {
    local folder=$cache/apt/$1
    apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/cache" \
        -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)" "${@:2}"
}

mirror_lines() {
    # shellcheck disable=SC2016 # apt's own variables
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' 'Component: main' | sort -u |
        if [[ $1 == own ]]; then cat; else sed -En "s/ [a-z]+ main$/ $spare_release main/p"; fi
}

# Once a week, so that security fixes arrive. Old lists will do when there is no network.
sources_refresh() (
    mkdir -p "$cache/apt/$1"/{lists/partial,cache} "$cache/downloads"
    cd "$cache/apt/$1" || exit
    exec 9>lock
    flock 9
    [[ -z $(find . -maxdepth 1 -name versions -mtime -7) ]] || exit 0
    mirror_lines "$1" >sources.list
    if [[ -s sources.list ]] && source_apt "$1" --error-on=any update; then
        for list in lists/*_Sources*; do /usr/lib/apt/apt-helper cat-file "$list"; done |
            awk '/^Package:/ { name = $2 } /^Version:/ { print name, $2 }' >versions.new
        mv versions.new versions
    elif [[ ! -s versions ]]; then
        echo "Debian's source packages cannot be listed. This needs Debian, and: apt-get update" >&2
        exit 1
    fi
)

# source_versions LISTS PACKAGE: newest first.
source_versions() {
    awk -v name="$2" '$1 == name { print $2 }' "$cache/apt/$1/versions" | sort -urV
}

# source_unpack PACKAGE FOLDER: with Debian's patches applied.
source_unpack() (
    cd "$cache/downloads" || exit
    exec 9>lock
    flock 9
    for lists in own spare; do
        sources_refresh $lists
        for version in $(source_versions $lists "$1"); do
            source_apt $lists source --download-only --only-source "$1=$version" || continue
            dpkg-source --no-check --no-copy -x "$1_${version#*:}.dsc" "$2"
            exit
        done
    done
    echo "The mirror has no source of $1." >&2
    exit 1
)
