#!/bin/bash
# Building words.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

words() {
    msgcat --no-wrap "$TITLE/text/en/word-builder.po" | sed -n '/^msgid "word-builder.words"/{n;s/^msgstr //p}'
}

test_generated_rounds_are_fair_and_use_every_word() {
    echo "CONST Words = $(words)" >lists.nog
    run_script word-builder_rounds.nog
    expect_equal "$(cat stdout)" '18 words at level 1
11 words at level 2
18 words at level 3
word-builder.words: "perro" does not have 3 to 4 letters
sol shows sun with 3 gaps'
}

test_every_word_has_a_picture_and_a_voice() {
    for word in $(words | tr -d '"'); do
        [[ -s $TITLE/props/thing-$word.png && -s $TITLE/dialogs/en/word.$word.ogg ]] || fail "no $word"
    done
}

test_a_finished_word_is_sounded_out_and_then_said() {
    play_scene word-builder <<<'follow 200'
    awk '$2 == "say" { sub(/^(sound|word)\./, "", $3); said[++n] = $3 }
        $3 == "word-machine" { words++; if (said[n - 3] said[n - 2] said[n - 1] != said[n]) print "blended wrongly:", said[n] }
        END { if (words < 5) print "only", words, "words" }' trace >faults
    expect_equal "$(cat faults)" ''
}

# One of the three bricks belongs in the first socket.
test_a_brick_can_be_tapped_and_then_its_socket() {
    play_scene word-builder <<<"$(printf 'wait 2\nclick %s 392\nclick first\n' 262 374 486)"$'\nwait 1'
    [[ $(traced record .) == *TRUE* ]] || fail "$(cat trace)"
}

run_tests "$@"
