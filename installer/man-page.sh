#!/usr/bin/env bash
# Usage: man-page.sh PROGRAM
# Prints a man page made of a program's --help, and that of each of its commands.
set -euo pipefail

program=$1 name=${1##*/} commands=''
case $name in
sam) summary='make, check and export Tumblebrick titles' manual=titles.md ;;
noggin) summary='run, check and format NOGGIN scripts' manual=noggin/ ;;
sprconv) summary='make a Tumblebrick sprite from a video or pictures' manual=artists.md ;;
bgconv) summary='make a Tumblebrick background from a picture' manual=artists.md ;;
tumblebrick) summary='play a Tumblebrick title' manual=playing.md commands=report ;;
esac

# as_roff page|command. A command's part has no headings, and leaves out what the page has said.
as_roff() {
    sed 's/\\/\\e/g; s/-/\\-/g; '"s/'/\\\\(aq/g" | awk -v part="$1" '
        function heading(text) { print part == "page" ? ".SH " text : ".PP" }
        sub(/^Usage: /, "") { heading("SYNOPSIS"); print ".nf\n\\fB" $0 "\\fR"; usage = 1; next }
        usage && sub(/^ +/, "") { print "\\fB" $0 "\\fR"; next }
        usage { print ".fi"; heading("DESCRIPTION"); usage = 0 }
        /^$/ || /COMMAND \\-\\-help/ || /^Commands:/ { commands = /^Commands:/; next }
        commands { next }
        /^Options:/ { if (part == "page") heading("OPTIONS"); next }
        part == "command" && /\\-\\-(help|version) / { next }
        sub(/^ +/, "") && match($0, /^(\\-., )?\\-\\-[^ ]+( [^ ]+)? +/) {
            print ".TP\n\\fB" substr($0, 1, RLENGTH) "\\fR\n\\&" substr($0, RLENGTH + 1)
            next
        }
        { print "\\&" $0 }' | sed 's/ *\\fR$/\\fR/'
}

help=$("$program" --help)
commands+=$(awk '/^$/ { listed = 0 } listed { print $1 } /^Commands:/ { listed = 1 }' <<<"$help")
version=$("$program" --version)
printf '%s\n' ".TH $(tr '[:lower:]' '[:upper:]' <<<"$name") 1 \"\" \"Tumblebrick ${version##* }\"" \
    '.SH NAME' "$name \\- $summary"
as_roff page <<<"$help"
[[ -z $commands ]] || echo '.SH COMMANDS'
for command in $commands; do
    echo ".SS $name $command"
    "$program" "$command" --help | as_roff command
done
printf '%s\n' '.SH EXIT STATUS' '0 when all is well, 1 after bad input, and 2 after bad usage.' \
    '.SH SEE ALSO' "$(printf '\\fB%s\\fR(1),\n' sam noggin sprconv bgconv tumblebrick | grep -v "B$name")" \
    "and \\fIshare/doc/tumblebrick/docs/$manual\\fR in the prefix where this is installed."
