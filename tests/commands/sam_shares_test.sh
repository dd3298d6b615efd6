#!/usr/bin/env bash
# `shares` in title.ini: folders that several titles take files from.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/../play/title.sh"

shares() {
    printf '%s\n' '[title]' 'id = test' 'name = Test' 'start = main' "shares = $1" | put title.ini
}

# expect_refused LIST TEXT
expect_refused() {
    shares "$1"
    expect_status 1 sam check title
    expect_contains stderr "title/title.ini:5: error: $2" '1 error'
}

test_a_wrong_folder_is_named_with_its_line() {
    object thing
    mkdir common other more{1..18}
    touch other/Title.ini file
    ln -s common link
    expect_refused ../nowhere "'../nowhere' is not a folder"
    expect_refused '"../common, ../more1"' "'../common, ../more1' is not a folder. If it is a list, take the quotes off"
    expect_refused ../file "'../file' is not a folder"
    expect_refused "$PWD/common" "'$PWD/common' must be given from the title's own folder"
    expect_refused . "'.' is the title's own folder"
    expect_refused ../title/ "'../title' is the title's own folder"
    expect_refused ../other "'../other' is a title itself"
    expect_refused '../common, ../common/' "'../common' is in this list twice"
    expect_refused '../common, ../link' "'../link' is in this list twice"
    expect_refused "$(printf '../%s, ' more{1..18})" "'../more17' is one too many"
}

test_a_list_may_be_written_as_people_write_it() {
    object one script=one
    object two script=two
    put '../a, b/scripts/one.nog' <<<'Print 1'
    put '../Zoë 2/scripts/two.nog' <<<'Print 2'
    shares '"../a, b" ,..\Zoë 2\, ; both'
    play <<<'wait 0.1'
    expect_printed 1 2
}

test_the_titles_own_file_hides_a_shared_one_and_so_does_an_earlier_folders() {
    object own script=own sprite=dot
    object early script=early
    put scripts/own.nog <<<'Print "own " & ME.width'
    put ../a/scripts/Own.nog <<<'this is never compiled'
    put ../a/scripts/early.nog <<<'Print "a"'
    put ../b/scripts/early.nog <<<'Print "b"'
    paint props/dot.png 10x10 red
    paint ../a/characters/dot/idle.png 20x20 red
    paint ../a/characters/dot/wave.png 20x20 red
    shares '../a, ../b'
    play <<<'wait 0.1'
    expect_printed 'own 10' a
    ! sam list title.pak | grep dot/wave || fail 'half of the hidden sprite is left'

    put ../a/scripts/more/early.nog <<<'Print "twin"'
    expect_status 1 sam check title
    expect_contains stderr "are both the script 'early'"
}

test_texts_add_up_and_the_titles_own_line_wins() {
    object voice script=voice
    put scripts/voice.nog <<<'Print Text("hi") & Text("bye")'
    printf 'msgid "hi"\nmsgstr "Hello"\n' | put text/en.po
    printf 'msgid "bye"\nmsgstr "Goodbye"\n' | put ../common/text/en.po
    printf 'msgid "bye"\nmsgstr "Adiós"\n' | put ../common/text/es.po
    shares ../common
    play <<<'wait 0.1'
    expect_printed HelloGoodbye
    expect_status 0 sam text title -o ids.pot
    expect_contains stdout 'en: 2 of 2 texts written' 'es: untranslated: hi' 'es: 1 of 2 texts written'
    expect_contains ids.pot 'msgid "hi"' 'msgid "bye"'

    printf 'msgid "bye"\nmsgstr "Cheerio"\n' >>title/text/en.po
    build_title
    play <<<'wait 0.1'
    expect_printed HelloCheerio
    printf 'msgid "bye"\nmsgstr "So long"\n' | put text/en/more.po
    expect_status 1 sam check title
    expect_contains stderr "more.po:1: error: 'bye' is also on line 3 of title/text/en.po"
}

test_new_words_for_a_shared_recording_are_a_warning() {
    object voice script=voice
    put scripts/voice.nog <<<'Say "bye"'
    printf 'msgid "bye"\nmsgstr "Goodbye"\n' | put ../common/text/en.po
    mkdir -p common/dialogs/en title/dialogs/en
    sox -n common/dialogs/en/bye.wav synth 0.2 sine 440
    shares ../common
    put text/en.po <common/text/en.po
    expect_status 0 sam check --strict title
    printf 'msgid "bye"\nmsgstr "Cheerio"\n' | put text/en.po
    expect_status 1 sam check --strict title
    expect_contains stderr "title/text/en.po:1: warning: 'bye' has new words" common/dialogs/en/bye.wav
    cp common/dialogs/en/bye.wav title/dialogs/en
    expect_status 0 sam check --strict title
}

test_what_only_another_title_uses_of_a_shared_script_is_no_warning() {
    object toy script=toy
    printf '%s\n' 'PROPERTY size = 1' 'Print 1' 'SUB Spin' 'END SUB' | put ../common/scripts/toy.nog
    shares ../common
    expect_status 0 sam check title
    expect_equal "$(cat stderr)" ''
    put scripts/toy.nog <common/scripts/toy.nog
    expect_status 0 sam check title
    expect_contains stderr "'size' is never used" "'Spin' is never used"
}

test_a_hidden_files_options_go_with_it() {
    object dot sprite=dot
    paint props/dot.png 10x10 red
    paint ../common/props/dot.png 20x20 red
    put ../common/props/dot.ini <<<'never read'
    shares ../common
    expect_status 0 sam check title
    expect_equal "$(cat stderr)" ''
}

test_a_mistake_in_a_shared_file_is_given_its_path() {
    object voice script=voice
    put ../common/scripts/voice.nog <<<'Sound "nothing"'
    shares ../common
    expect_status 1 sam check title
    expect_contains stderr 'title/../common/scripts/voice.nog:1:7: error:'
    expect_status 1 noggin check common/scripts/voice.nog
    expect_contains stderr "there is no sound 'nothing'"
}

run_tests "$@"
