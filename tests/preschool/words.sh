# shellcheck shell=bash
# What the suites of the activities that use the pictured words share.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# word_text ID: an entry of words.po, on one line.
word_text() {
    msggrep --no-wrap -K -e "^$1\$" "$TITLE/text/en/words.po" | sed -n 's/^msgstr "\(..*\)"$/\1/p'
}

# word_table: a line for each word, with its name, first sound, rhyme and syllables.
word_table() {
    word_text words.table | tr ';' '\n' | awk NF
}

# run_word_script FILE: as run_script, with a library "english" in place of Text, which needs a stage.
run_word_script() {
    printf 'CONST %s = "%s"\n' Table "$(word_text words.table)" AlikeSounds "$(word_text words.alike-sounds)" \
        AlikeRhymes "$(word_text words.alike-rhymes)" >english.nog
    run_script "$1"
}
