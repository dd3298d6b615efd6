#!/bin/bash
# The title's words and their recordings, in each language.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# every_line_is_recorded LANGUAGE
every_line_is_recorded() {
    local id voice words folder
    "$COMMON/art/lines.sh" "$1" >lines
    expect_equal "$(find "$ROOT"/content/*/dialogs/"$1" -name '*.ogg' -o -name '*.wav' | wc -l)" "$(wc -l <lines)"
    while IFS=$'\t' read -r id voice words _ _ folder; do
        [[ -f $folder/$id.wav ]] || grep -qaF -e "title=$words" "$folder/$id.ogg" ||
            fail "$id ($voice) is not recorded as '$words'"
    done <lines
}

test_every_line_has_a_recording_of_its_present_words() {
    every_line_is_recorded en
}

test_every_spanish_line_has_a_recording_of_its_present_words() {
    every_line_is_recorded es
}

test_the_title_checks_with_no_warning() {
    XDG_CACHE_HOME=$FILLED_CACHE expect_status 0 sam check --strict "$TITLE"
}

test_a_language_with_no_voice_is_named() {
    printf 'msgid ""\nmsgstr "Language: fr\\nContent-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "hi"\nmsgstr "Salut"\n' >fr.po
    for tool in speak listen; do
        expect_status 1 "$COMMON/art/$tool.sh" fr.po
        expect_contains stderr "'fr'"
    done
}

run_tests "$@"
