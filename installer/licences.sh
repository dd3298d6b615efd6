# shellcheck shell=bash
# Licences, as Debian keeps them. $sysroot is "" for this machine's own files.

# licence_of_package PACKAGE FOLDER
licence_of_package() {
    local text=${sysroot:-}/usr/share/doc/$1/copyright
    if [[ ! -f $text ]]; then
        echo "warning: the licence of $1 is not on this computer. Add it to the title's credits/" >&2
        return
    fi
    {
        # shellcheck disable=SC2016 # dpkg's own variables
        dpkg-query "--admindir=${sysroot:-}/var/lib/dpkg" -W -f \
            'Unchanged from the package ${Package}, whose source is ${source:Package} ${source:Version}.\n' \
            "$1" 2>/dev/null | sort -u || true
        echo
        cat "$text"
    } >"$2/$1.txt"
}

# licences_of_files FOLDER FILE_NAME...
licences_of_files() {
    local folder=$1 name owners package
    shift
    owners=$(grep -rF --include='*.list' -f <(printf '/%s\n' "$@") "${sysroot:-}/var/lib/dpkg/info" 2>/dev/null |
        sed -E 's|^.*/info/([^:/]*)(:[^/]*)?\.list:.*/|\1 |') || true
    for name; do
        awk -v name="$name" '$2 == name { print $1; found = 1; exit } END { if (!found) print name }' <<<"$owners"
    done | sort -u | while read -r package; do
        licence_of_package "$package" "$folder"
    done
}

# add_common_licences FOLDER [OTHER_FOLDER]: Debian's notices only point to the long licences.
add_common_licences() {
    local text
    while read -r text; do
        [[ ! -f $text ]] || install -D -m 644 -t "$1/common-licenses" "$text"
    done < <(grep -rhoE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$@" | sort -u)
}
