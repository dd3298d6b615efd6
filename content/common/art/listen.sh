#!/bin/bash
# Usage: listen.sh [LANGUAGE | FILE.po...]
# Runs a speech recogniser over the lines that lines.sh gives. Prints each line that it
# mishears, then the word errors in all: the least edits that turn what it heard into the words.
set -euo pipefail

title=$(dirname "$0")/..
model=/usr/share/pocketsphinx/model/en-us
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$title/art/lines.sh" "$@" >"$work/rows"
language=$(cut -f5 "$work/rows" | sort -u)
[[ -f $title/art/voices/$language.sh ]] || {
    echo "listen.sh: the lines must be of one language that art/voices has, not '${language//$'\n'/, }'" >&2
    exit 1
}
# shellcheck source=content/common/art/voices/en.sh
. "$title/art/voices/$language.sh"
teach_recogniser

cut -f1,4 "$work/rows" | LC_ALL=C.UTF-8 sed -E 's/[¡¿]//g; s/\t.*/\L&/' >"$work/words"
cut -f1 "$work/rows" >"$work/ids"
cut -f1,6 "$work/rows" | while IFS=$'\t' read -r id folder; do
    sox -R "$folder/$id".[ow][ga][gv] -r 16000 -c 1 -b 16 "$work/$id.raw" pad 0.3 0.3 dither
done
nice pocketsphinx_batch -adcin yes -cepdir "$work" -cepext .raw -ctl "$work/ids" -hyp "$work/heard" -logfn "$work/log" \
    -hmm $model/en-us -lm "$work/language-model" -dict "$work/dictionary"

sed 's/ *([^(]*$//' "$work/heard" | paste "$work/words" - | awk -F'\t' '
function least(a, b) { return a < b ? a : b }
{
    words = $2
    gsub(/[.,!?:;"]/, "", words)
    gsub(/-/, " ", words)
    n = split(words, said, " ")
    m = split($3, heard, " ")
    for (i = 0; i <= n; i++)
        for (j = 0; j <= m; j++)
            edits[i, j] = !i || !j ? i + j : least(edits[i - 1, j - 1] + (said[i] != heard[j]),
                                                   1 + least(edits[i - 1, j], edits[i, j - 1]))
    if (edits[n, m]) printf "%s: \"%s\" heard as \"%s\"\n", $1, $2, $3
    errors += edits[n, m]
    total += n
}
END { printf "%d errors in %d words (%.1f%%)\n", errors, total, 100 * errors / total }'
