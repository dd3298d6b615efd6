#!/bin/bash
# Usage: lines.sh [LANGUAGE | FILE.po...]
# Prints the spoken lines of these files, or all of a language's in every title (English by default). A
# row has, between tabs: the id, the voice, what to give the synthesiser, the words, the language and the
# folder of its recording. The voice is the header's X-Voice.
# Above an entry, "#. voice: NAME" and "#. speak: WORDS" change those, and "#. unspoken" leaves it out.
set -euo pipefail

content=$(realpath "$(dirname "$0")/../..")
(($#)) || set -- en
[[ ! -f $content/common/text/$1.po ]] || set -- "$content/common/text/$1.po" "$content"/*/text/"$1"/*.po
for file in "$@"; do
    msgcat --no-wrap "$file" | awk -v RS= -F'\n' -v OFS='\t' -v title="$(realpath "$file" | sed 's|\(.*\)/text/.*|\1|')" '
    function unquoted(line) {
        sub(/^[^"]*"/, "", line); sub(/"$/, "", line); gsub(/\\"/, "\"", line)
        return line
    }
    {
        voice = usual; id = words = speak = unspoken = ""
        for (i = 1; i <= NF; i++) {
            if ($i ~ /^"X-Voice: /) usual = substr($i, 11, length($i) - 13)
            else if ($i ~ /^"Language: /) language = substr($i, 12, length($i) - 14)
            else if ($i ~ /^#\. voice: /) voice = substr($i, 11)
            else if ($i ~ /^#\. speak: /) speak = substr($i, 11)
            else if ($i ~ /^#\. unspoken/) unspoken = 1
            else if ($i ~ /^msgid /) id = unquoted($i)
            else if ($i ~ /^msgstr /) words = unquoted($i)
        }
        if (words != "" && !unspoken && id !~ /^skill\./) print id, voice ? voice : "narrator", speak ? speak : words, words, language, title "/dialogs/" language
    }'
done
