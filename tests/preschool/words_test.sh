#!/bin/bash
# The pictured words: their facts against the CMU pronouncing dictionary, and their pictures and lines.
# shellcheck source=tests/preschool/words.sh
. "$(dirname "${BASH_SOURCE[0]}")/words.sh"

DICTIONARY=/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict

# Writes the file "pronounced": each row of the table, then the phonemes of its usual pronunciation.
pronounce() {
    [[ -f $DICTIONARY ]] || skip "pocketsphinx-en-us is not installed"
    word_table >table
    awk 'NR == FNR { row[$1] = $0; next } $1 in row { $1 = row[$1]; print }' table "$DICTIONARY" >pronounced
    expect_equal "$(wc -l <pronounced)" "$(wc -l <table)"
}

# Reads lines of "WORD LABEL SOUNDS", and prints any whose label and sounds do not go one to one.
mismatches() {
    awk '($2 in sounds && sounds[$2] != $3) || ($3 in label && label[$3] != $2) { print }
        { sounds[$2] = $3; label[$3] = $2 } END { if (NR < 30) print "only", NR }'
}

test_words_share_a_first_sound_just_when_the_dictionary_says_so() {
    pronounce
    expect_equal "$(awk '$2 != "-" { print $1, $2, $5 }' pronounced | mismatches)" ''
}

test_words_rhyme_just_when_they_match_from_the_last_vowel() {
    pronounce
    expect_equal "$(awk '$3 != "-" {
        for (i = 5; i <= NF; i++) ending = ($i ~ /^[AEIOU]/ ? "" : ending "-") $i
        print $1, $3, ending }' pronounced | mismatches)" ''
}

test_a_word_has_a_syllable_for_each_vowel_sound() {
    pronounce
    expect_equal "$(awk '$4 != "-" { n = 0; for (i = 5; i <= NF; i++) n += $i ~ /^[AEIOU]/; if (n != $4) print }' pronounced)" ''
}

test_the_spoken_parts_have_one_vowel_each_and_add_up_to_the_word() {
    pronounce
    "$COMMON/art/lines.sh" "$TITLE/text/en/syllables.po" | cut -f1,3 >parts
    expect_equal "$(awk '!/^[^[]*\[[^1]*1[^1]*$/' parts)" ''
    expect_equal "$(cut -f1 parts | sort)" "$(awk '$4 > 1 { for (n = 1; n <= $4; n++) print "syllable." $1 "." n }' table | sort)"
    tr -d '[]' <parts | awk -F'\t' '{ split($1, id, "."); gsub(/[1.]/, "", $2); said[id[2]] = said[id[2]] " " toupper($2) }
        END { for (word in said) print word said[word] }' >joined
    expect_equal "$(sed 's/([0-9])//' "$DICTIONARY" | awk 'NR == FNR { unknown[$0]; next } { delete unknown[$0] }
        END { for (line in unknown) print line }' joined -)" ''
}

test_every_picture_has_a_row_and_a_spoken_name() {
    local names
    names=$(word_table | cut -d' ' -f1 | sort)
    expect_equal "$(find "$TITLE/props" -name 'thing-*' | sed 's/.*thing-//; s/\.png$//' | sort)" "$names"
    expect_equal "$("$COMMON/art/lines.sh" "$TITLE/text/en/words.po" | cut -f1 | cut -d. -f2 | sort)" "$names"
}

test_every_first_sound_that_can_be_played_has_a_line() {
    "$COMMON/art/lines.sh" | cut -f1 >lines
    word_table | awk '$2 != "-" && ++count[$2] == 3 { print "sound." $2 }' >sounds
    expect_between "$(wc -l <sounds)" 10 44
    expect_equal "$(grep -vxFf lines sounds)" ''
}

test_a_translated_table_may_be_untidy_and_a_bad_row_is_named() {
    printf '%s\n' 'USE "vocabulary"' \
        $'FOR EACH word IN ReadWords(" Cat\tG  ato 2 ;; dog p erro; sun - - -")' \
        'Print word.name & "/" & word.firstSound & "/" & word.rhyme & "/" & word.syllables' NEXT >untidy.nog
    cp "$TITLE/scripts/words/vocabulary.nog" .
    expect_status 0 noggin run untidy.nog
    expect_equal "$(cat stdout)" "words.table: 'dog p erro' needs four cells and then a semicolon"$'\ncat/g/ato/2\nsun///0'
}

run_tests "$@"
