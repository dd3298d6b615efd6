#!/bin/bash
# Usage: spanish_test.sh [PATTERN]
# The title in Spanish: nothing left in English, the word lists against eSpeak NG, and every activity played.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"
export LC_ALL=C.UTF-8

# entries LANGUAGE: between tabs, each entry's id, its text, and "own" if no other language needs it.
entries() {
    msgcat --no-wrap --use-first "$COMMON/text/$1.po" "$ROOT"/content/*/text/"$1"/*.po | awk -v RS= -F'\n' -v OFS='\t' '{
        id = text = own = ""
        for (i = 1; i <= NF; i++) {
            quoted = $i; sub(/^[^"]*"/, "", quoted); sub(/"$/, "", quoted)
            if ($i ~ /^msgid /) id = quoted
            else if ($i ~ /^(msgstr|")/) text = text quoted
            else if ($i == "#. this language only") own = "own"
        }
        if (id != "") print id, text, own
    }' | sort
}

# spanish ID
spanish() {
    [[ -f es.tsv ]] || entries es >es.tsv
    awk -F'\t' -v id="$1" '$1 == id { print $2 }' es.tsv
}

# Reads a word a line. Prints its phonemes with dashes between, and ' before the stressed vowel.
# Sounds that differ only by their place in a word are made one.
phonemes() {
    espeak-ng -v es-419 -q -x --sep=- | grep . | sed 's/[,:; ]//g; y/BDQEO/bdgeo/; s/j-*j/J^/; s/\*\*/r/g; s/--*/-/g'
}

# Writes the file "pronounced": each row of the table, then its word's phonemes.
pronounce() {
    command -v espeak-ng >/dev/null || skip "espeak-ng is not installed"
    spanish words.table | tr ';' '\n' | awk NF >table
    awk 'NR == FNR { word[$1] = $2; next } { print word["word." $1] }' es.tsv table | phonemes | paste table - >pronounced
    expect_equal "$(awk 'NF != 5' pronounced)" ''
}

# Reads lines of "WORD LABEL SOUNDS", and prints any whose label and sounds do not go one to one.
mismatches() {
    awk '($2 in sounds && sounds[$2] != $3) || ($3 in label && label[$3] != $2) { print }
        { sounds[$2] = $3; label[$3] = $2 } END { if (NR < 15) print "only", NR }'
}

placeholders() {
    entries "$1" | while IFS=$'\t' read -r id text own; do
        [[ -z $own && -n $text ]] || continue
        if [[ $text == *'{'* ]]; then echo "$id $(grep -o '{[^}]*}' <<<"$text" | sort -u | xargs)"; else echo "$id"; fi
    done
}

test_every_text_is_translated_with_the_same_placeholders() {
    expect_equal "$(diff <(placeholders en) <(placeholders es))" ''
    expect_equal "$(ls "$TITLE/text/es")" "$(ls "$TITLE/text/en")"
    expect_equal "$(comm -12 <(entries en) <(entries es) | cut -f2 | grep -E '[[:alpha:]]{3,} [[:alpha:]]')" ''
}

test_the_same_host_says_each_line() {
    expect_equal "$(comm -23 <("$COMMON/art/lines.sh" en | cut -f1,2 | grep -v '^syllable\.' | sort) \
        <("$COMMON/art/lines.sh" es | cut -f1,2 | sort))" ''
}

test_questions_and_exclamations_are_opened_and_no_child_is_given_a_gender() {
    entries es | cut -f1,2 >texts
    expect_equal "$(sed -E 's/¿[^¿?]*\?//g; s/¡[^¡!]*!//g' texts | grep '[¿?¡!]')" ''
    expect_equal "$(grep -iE '\b(bienvenid|(eres|estás|estés)( muy)? [[:alpha:]]+|niñ)[oa]\b|\b(juntos|list[oa]s?)\b' texts |
        grep -v -e 'una estrella' -e 'la bienvenida')" ''
}

test_words_share_a_first_sound_just_when_they_are_said_so() {
    pronounce
    expect_equal "$(tr -d "'" <pronounced | awk '$2 != "-" { sub(/-.*/, "", $5); print $1, $2, $5 }' | mismatches)" ''
    awk '$2 != "-" && ++count[$2] == 3 { print "sound." $2 }' table >sounds
    expect_equal "$(cut -f1 es.tsv | grep -vxFf - sounds)" ''
}

test_words_rhyme_just_when_they_match_from_the_stressed_vowel() {
    pronounce
    expect_equal "$(sed "s/\t.*'/ /" pronounced | awk '$3 != "-" { print $1, $3, $5 }' | mismatches)" ''
}

test_the_parts_have_one_vowel_each_and_add_up_to_the_word() {
    pronounce
    expect_equal "$(awk '$4 != "-" && gsub(/[aeiou]/, "", $5) != $4' pronounced)" ''
    "$COMMON/art/lines.sh" "$TITLE/text/es/syllables.po" >parts
    expect_equal "$(cut -f1 parts)" "$(awk '$4 > 1 { for (n = 1; n <= $4; n++) print "syllable." $1 "." n }' table)"
    expect_equal "$(cut -f3 parts | grep -vx '[^aeiou]*[aeiou][^aeiou]*')" ''
    awk -F'\t' '{ split($1, id, "."); said[id[2]] = said[id[2]] $3; spelt[id[2]] = spelt[id[2]] $4 }
        END { for (name in said) print name, said[name], spelt[name] }' parts | tr -d "[].'" | sed 's/\*\*/r/g' | sort >joined
    expect_equal "$(cat joined)" "$(tr -d "'" <pronounced | awk 'NR == FNR { word[$1] = $2; next }
        $4 > 1 { gsub(/-/, "", $5); print $1, $5, word["word." $1] }' es.tsv - | sed 's/[^ ]*$/\L&/; s/\.$//' | sort)"
}

test_a_word_to_build_names_its_picture_and_each_letter_makes_its_taught_sound() {
    local entry word letter taught
    pronounce
    "$COMMON/art/lines.sh" "$COMMON/text/es/letters.po" >letters
    for entry in $(spanish word-builder.words); do
        word=${entry%=*} taught=''
        expect_equal "$(spanish "word.${entry#*=}")" "${word^}."
        for letter in $(fold -w1 <<<"$word"); do taught+=$(grep "^sound\.$letter" letters | cut -f3); done
        expect_equal "$(tr -d "][.:@'-" <<<"$taught" | sed 's/\(R2\)\+/R2/')" "$(phonemes <<<"$word" | tr -d "'-")"
    done
}

test_every_letter_has_a_name_and_an_example_that_holds_it() {
    local letter
    for letter in $(spanish letter-balloons.alphabet); do
        expect_equal "$(spanish "letter.$letter")" "${letter^}"
        [[ $(spanish "letter-balloons.as.$letter") =~ (^${letter^}\ de\ $letter|palabra\ .*$letter) ]] || fail "$letter"
    done
}

# The generators' own tests read the table from a library named "english".
test_the_round_generators_deal_fair_rounds_from_the_spanish_lists() {
    printf 'CONST %s = "%s"\n' Table "$(spanish words.table)" AlikeSounds "$(spanish words.alike-sounds)" \
        AlikeRhymes "$(spanish words.alike-rhymes)" >english.nog
    printf 'CONST %s = "%s"\n' Words "$(spanish word-builder.words)" Alphabet "$(spanish letter-balloons.alphabet)" \
        Alike "$(spanish letter-balloons.alike)" >lists.nog
    for script in {first-sounds,rhymes,syllable-drum,letter-balloons}_rounds.nog spanish_spellings.nog; do
        run_script "$script"
        cat stdout >>dealt
    done
    expect_equal "$(xargs <dealt)" "11 sounds 7 rhymes 12 123 1234 27 letters at level 1 27 letters at level 2 \
42 letters at level 3 Α Β Γ 14 words at level 1 7 words at level 2 14 words at level 3"
}

test_a_grown_up_changes_the_language_and_it_is_kept() {
    local switch=$'click 299 50\nwait 0.5\nclick 508 380\nwait 0.5'
    play_scene grown-ups --save-dir saves <<<"$switch"
    expect_contains saves/settings.ini 'language = es'
    play_scene syllable-drum --save-dir saves <<<'wait 9'
    mv trace chosen
    play_scene syllable-drum --language es <<<'wait 9'
    cmp trace chosen
    play_scene syllable-drum --language en <<<'wait 9'
    ! cmp -s trace chosen || fail "it still plays as in English"
    play_scene grown-ups --save-dir saves <<<"$switch"
    expect_contains saves/settings.ini 'language = en'
}

# nothing_was_said_in_english: a line with no Spanish recording would have fallen back.
nothing_was_said_in_english() {
    local id said
    said=$(traced say . | tr ' ' '\n' | sort -u)
    [[ -n $said ]] || fail "nothing was said"
    for id in $said; do
        [[ -n $(compgen -G "$ROOT/content/*/dialogs/es/$id.[ow][ga][gv]") ]] || fail "$id has no Spanish recording"
    done
}

test_a_new_child_finds_a_game_in_spanish() {
    play_scene sign-in --language es <<<'follow 120'
    [[ $(traced record .) == TRUE* ]] || fail "$(tail trace)"
    nothing_was_said_in_english
}

following_scores() {
    play_scene "$1" --language es <<<'follow 180'
    expect_equal "$(traced record FALSE)" ''
    expect_between "$(traced record TRUE | wc -w)" 3 9999
    nothing_was_said_in_english
}

for file in "$TITLE"/scenes/*.sam; do
    scene=$(basename "$file" .sam)
    if grep -q '^include = .*frame' "$file" && [[ $scene =~ ${1:-.} ]]; then
        run_case "$scene: following scores in Spanish" following_scores "$scene"
    fi
done
run_tests "$@"
