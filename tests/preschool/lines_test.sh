#!/bin/bash
# The title as a whole: its words, recordings and design lint.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_every_line_has_a_recording_of_its_present_words() {
    local id voice words
    "$TITLE/art/lines.sh" >lines
    expect_equal "$(find "$TITLE/dialogs/en" -name '*.ogg' -o -name '*.wav' | wc -l)" "$(wc -l <lines)"
    while IFS=$'\t' read -r id voice words _; do
        [[ -f $TITLE/dialogs/en/$id.wav ]] || grep -qaF -e "title=$words" "$TITLE/dialogs/en/$id.ogg" ||
            fail "$id ($voice) is not recorded as '$words'"
    done <lines
}

run_tests "$@"
