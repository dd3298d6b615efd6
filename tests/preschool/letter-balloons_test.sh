#!/bin/bash
# Popping letter balloons.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

list() {
    sed -n "/^msgid \"letter-balloons.$1\"/{n;s/^msgstr //p}" "$TITLE/text/en/letter-balloons.po"
}

test_generated_rounds_are_fair_and_use_the_whole_alphabet() {
    printf 'CONST Alphabet = %s\nCONST Alike = %s\n' "$(list alphabet)" "$(list alike)" >lists.nog
    run_script letter-balloons_rounds.nog
    expect_equal "$(xargs <stdout)" '26 letters at level 1 26 letters at level 2 40 letters at level 3 Α Β Γ'
}

test_every_letter_has_a_name_a_sound_and_a_word() {
    for letter in $(list alphabet | tr -d '"'); do
        for family in "$COMMON"/dialogs/en/{letter,sound} "$TITLE/dialogs/en/letter-balloons.as"; do
            [[ -s $family.$letter.ogg ]] || fail "no $family.$letter"
        done
    done
}

test_a_wrong_balloon_is_named_and_stays_whole() {
    play_scene letter-balloons <<<$'wait 2\nmiss\nwait 4'
    expect_equal "$(traced say '^letter\\.' | tr ' ' '\n' | sort -u | wc -l)" 2
    expect_equal "$(traced sound bang)" ''
}

test_the_wheel_turns_after_every_fourth_chick() {
    play_scene letter-balloons <<<'follow 150'
    [[ $(traced sound 'bang|organ' | sed 's/fair-//g') == 'bang bang bang bang organ bang bang bang bang organ'* ]] ||
        fail "$(cat trace)"
}

run_tests "$@"
