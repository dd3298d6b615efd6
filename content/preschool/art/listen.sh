#!/bin/bash
# Usage: listen.sh [FILE.po...]
# Runs a speech recogniser over these files' lines, or all the English ones. Prints each line that it
# mishears, then the word errors in all: the least edits that turn what it heard into the words.
set -euo pipefail

title=$(dirname "$0")/..
model=/usr/share/pocketsphinx/model/en-us
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$title/art/lines.sh" "$@" | cut -f1,4 >"$work/lines"
cut -f1 "$work/lines" >"$work/ids"
while read -r id; do
    sox -R "$title/dialogs/en/$id".[ow][ga][gv] -r 16000 -c 1 -b 16 "$work/$id.raw" pad 0.3 0.3 dither
done <"$work/ids"
nice pocketsphinx_batch -adcin yes -cepdir "$work" -cepext .raw -ctl "$work/ids" -hyp "$work/heard" -logfn "$work/log" \
    -hmm $model/en-us -lm $model/en-us.lm.bin -dict $model/cmudict-en-us.dict

sed 's/ *([^(]*$//' "$work/heard" | paste "$work/lines" - | awk -F'\t' '
function least(a, b) { return a < b ? a : b }
{
    words = tolower($2)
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
