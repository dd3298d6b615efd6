#!/usr/bin/env bash
# The editors' syntax files: that they are well formed, and what their patterns pick out.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

VSCODE=$ROOT/tools/editor-support/vscode
GTK=$ROOT/tools/editor-support/gtksourceview/noggin.lang
LINE='on click restart : dim größe as Duck : me.MoveTo .5, x2, 1e3 : print "a""b" & ball.next rem why'

# expect_picks FUNCTION: the function prints the pattern for a kind of token.
expect_picks() {
    local kind expected
    while read -r kind expected; do
        expect_equal "$(grep -oP -- "$("$1" "$kind")" <<<"$LINE" | paste -sd ' ')" "$expected"
    done <<'END'
comment rem why
string "a""b"
number .5 1e3
event click
member MoveTo
keyword on dim as me rem
type Duck
builtin print
END
    expect_equal "$(grep -oP -- "$("$1" keyword)" <<<"ON Click QUEUE ' in turn" | head -n 2 | xargs)" "ON QUEUE"
}

vscode_pattern() {
    jq -r --arg kind "${1/number/numeric}" '.patterns[] | select(.name | contains($kind)).match' \
        "$VSCODE/noggin.tmLanguage.json"
}

gtk_pattern() {
    echo "(?i)$(xmllint --xpath "string(//context[@id='$1']/match)" "$GTK")"
}

test_the_vs_code_extension() {
    local path
    for path in $(jq -r '.contributes | .languages[].configuration, .grammars[].path' "$VSCODE/package.json"); do
        jq -e . "$VSCODE/$path" >/dev/null
    done
    expect_equal "$(jq '.contributes.grammars[0].scopeName' "$VSCODE/package.json")" \
        "$(jq .scopeName "$VSCODE/noggin.tmLanguage.json")"
    expect_picks vscode_pattern
}

test_the_gtksourceview_language() {
    xmllint --noout --relaxng /usr/share/gtksourceview-4/language-specs/language2.rng "$GTK"
    expect_picks gtk_pattern
}

run_tests "$@"
