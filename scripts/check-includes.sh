#!/usr/bin/env bash
# Usage: check-includes.sh [ROOT]
# Fails on an include that goes against the layers of docs/architecture.md.
set -euo pipefail
cd "${1:-$(dirname "$0")/..}"

# A folder, then the folders whose headers it may include besides its own and common's.
# The first row that holds a file is its rule.
layers='
common
noggin/tables
noggin/vm       noggin/tables
noggin/compiler noggin/tables noggin/vm
noggin
tools/media
tools           tools/media
sprconv         tools/media
player/system
player          noggin/tables noggin/vm
sam             noggin tools sprconv player
'
# All that the player may include outside SYSTEM: ISO C, and libraries that touch no device.
portable='assert|ctype|errno|float|inttypes|limits|math|setjmp|stdalign|stdarg|stdatomic|stdbool'
portable+='|stddef|stdint|stdio|stdlib|string|utf8proc|jansson'

mapfile -t folders < <(find . -maxdepth 1 -regextype egrep \
    -regex '\./(common|noggin|tools|sprconv|player|sam)' -printf '%P\n')
grep -rnE --include='*.[ch]' --include='*.re' --include='*.def' '^\s*#\s*include' "${folders[@]}" |
    awk -v layers="$layers" -v portable="^($portable)[.]h\$" '
        function inside(path, folder) { return index(path, folder "/") == 1 }
        function refuse(why) { print place[1] ":" place[2] ": error: " why; failed = 1 }
        BEGIN { rows = split(layers, table, "\n") }
        {
            split($0, place, ":")
            if (!match($0, /["<][^">]+[">]/)) next
            header = substr($0, RSTART + 1, RLENGTH - 2)
            if (substr($0, RSTART, 1) == "<") {
                if (place[1] ~ /^(player|noggin\/vm|noggin\/tables)\// &&
                    !inside(place[1], "player/system") && header !~ portable)
                    refuse("in the player, only player/system may include <" header ">")
                next
            }
            for (row = 1; row <= rows; row++)
                if ((count = split(table[row], rule, " ")) && inside(place[1], rule[1])) break
            allowed = inside(header, "common")
            for (i = 1; i <= count; i++) allowed = allowed || inside(header, rule[i])
            if (!allowed || header ~ /[.][.]/) refuse(rule[1] " may not include \"" header "\"")
        }
        END { exit failed }' >&2
