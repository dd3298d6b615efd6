#!/usr/bin/env bash
# Languages, captions and the other settings, as scripts and the settings file change them.
# shellcheck source=tests/play/listen.sh
. "$(dirname "${BASH_SOURCE[0]}")/listen.sh"

# tone PATH SECONDS
tone() {
    mkdir -p "title/$(dirname "$1")"
    sox -n -r 22050 -b 16 "title/$1" synth "$2" sine 440 vol 0.5
}

three_languages() {
    put text/en.po <<'EOF'
msgid "hello"
msgstr "Hello, {child}! {2} and {1} {3} {odd} {"

msgid "bye"
msgstr "Bye"

msgid "ducks"
msgid_plural "ducks"
msgstr[0] "{count} duck"
msgstr[1] "{count} ducks {1}"
EOF
    put text/pl.po <<'EOF'
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "bye"
msgstr "Pa"

msgid "ducks"
msgid_plural "ducks"
msgstr[0] "{count} kaczka"
msgstr[1] "{count} kaczki"
msgstr[2] "{count} kaczek"
EOF
    put text/pt-BR.po <<<$'msgid "bye"\nmsgstr "Tchau"'
    object thing script=thing x=50 y=50 "$@"
}

test_plurals_placeholders_and_falling_back() {
    three_languages
    put scripts/thing.nog <<'EOF'
Print Text("hello", ["{child}", "%s"])
FOR EACH n IN [1, 22, 5, 0.5]
    Print Text("ducks", n, ["swim"])
NEXT
EOF
    play --child '{1}' <<<'wait 0'
    expect_printed 'Hello, {1}! %s and {child} {3} {odd} {' '1 duck' '22 ducks swim' '5 ducks swim' \
        '0.5 ducks swim'
    play --language PL --child Ola <<<'wait 0'
    expect_printed 'Hello, Ola! %s and {child} {3} {odd} {' '1 kaczka' '22 kaczki' '5 kaczek' '0.5 kaczki'
}

test_the_option_comes_before_the_setting_and_the_nearest_language_serves() {
    three_languages
    put scripts/thing.nog <<<'Print Language & " " & Text("bye") & " " & Join(Languages, ",")'
    mkdir saves
    echo 'language = pl-PL' >saves/settings.ini
    play --save-dir saves --language pt <<<'wait 0'
    expect_printed 'pt_br Tchau en,pl,pt_br'
    play --save-dir saves <<<'wait 0'
    expect_printed 'pl Pa en,pl,pt_br'
    play --language fr <<<'wait 0'
    expect_printed 'en Bye en,pl,pt_br'
    expect_contains stderr "does not have the language 'fr'"
}

test_switching_while_running() {
    three_languages sprite=sign
    paint props/sign.png 20x20 red
    paint props/pl/sign.png 20x20 blue
    tone dialogs/en/bye.wav 0.5
    tone dialogs/pl/bye.wav 1
    put scripts/thing.nog <<'EOF'
ON Key(name)
    IF name = "P" THEN SetLanguage "pl"
    IF name = "B" THEN SetLanguage "pt"
    IF name = "F" THEN SetLanguage "fr"
    DIM began = Now
    Say "bye"
    Print Text("bye") & " " & Fixed(Now - began, 1)
    GoScene "main"
END ON
EOF
    printf '%s\n' 'key P' 'wait 2' 'shot pl.png' 'key B' 'wait 2' 'shot pt.png' 'key F' |
        play_for 1 --save-dir saves
    expect_printed 'Pa 1.0' 'Tchau 0.5'
    expect_pixels pl.png 50,50=0000FF
    expect_pixels pt.png 50,50=FF0000
    expect_contains stderr "thing.nog:4: error: this title does not have the language 'fr'"
    expect_contains saves/settings.ini 'language = pt_br'
}

# The darkest and the lightest grey, from 0 to 100, in a part of a picture.
greys() {
    convert "$1" -crop "$2" -colorspace Gray -format '%[fx:int(100*minima)] %[fx:int(100*maxima)]' info:
}

test_captions_show_on_a_panel_while_a_line_is_spoken() {
    paint backgrounds/snow.png 640x480 white
    printf '[scene]\nbackground = snow\n' | put scenes/main.sam
    object thing script=thing
    printf 'msgid "short"\nmsgstr "Hello there"\n\nmsgid "long"\nmsgstr "%s"\n' \
        "$(printf 'Count the ducks. %.0s' {1..30})" | put text/en.po
    tone dialogs/en/short.wav 1
    tone dialogs/en/long.wav 1
    put scripts/thing.nog <<'EOF'
SayAll ["short", "long"]
ON Key(name)
    SetSetting "captions", NOT Setting("captions")
END ON
EOF
    printf '%s\n' 'shot off.png' 'key C' 'shot short.png' 'wait 1.2' 'shot long.png' 'wait 1' \
        'shot after.png' | play
    expect_equal "$(greys off.png 640x480+0+0) $(greys after.png 640x480+0+0)" '100 100 100 100'
    local dark light
    read -r dark light <<<"$(greys short.png 80x24+280+440)"
    expect_between "$dark" 10 35
    expect_equal "$light" 100
    expect_equal "$(greys long.png 640x290+0+0)" '100 100'
    expect_between "$(greys long.png 640x20+0+380 | cut -d ' ' -f 1)" 10 35
}

test_a_caption_gives_way_to_the_next_move() {
    paint props/brick.png 80x80 red
    object brick sprite=brick script=brick x=320 y=440
    put text/en.po <<<$'msgid "ask"\nmsgstr "Find the red brick"'
    tone dialogs/en/ask.wav 1
    put scripts/brick.nog <<<'SetSetting "captions", TRUE : Expect ME : Say "ask"'
    play <<<'shot asked.png'
    expect_pixels asked.png 320,450=FF0000
    expect_equal "$(greys asked.png 80x24+280+20 | cut -d ' ' -f 2)" 100
}

test_a_language_brings_its_own_font_for_captions() {
    local font
    font=$(find /usr/share/fonts -name Andika-Bold.ttf -print -quit)
    [[ -n $font ]] || skip "there is no second font"
    put interface/es/caption.ttf <"$font"
    object thing script=thing
    put text/en.po <<<$'msgid "ask"\nmsgstr "Find the red brick"'
    put text/fr.po <<<$'msgid "other"\nmsgstr "Autre"'
    put scripts/thing.nog <<<'SetSetting "captions", TRUE : Say "ask"'
    local language
    for language in en es fr; do
        play --language $language <<<"shot $language.png"
    done
    cmp en.png fr.png
    ! cmp -s en.png es.png || fail "the font was not used"
    expect_status 0 sam check title
    expect_equal "$(grep -c "'caption'" stderr)" 0
}

test_letters_that_a_font_lacks_come_from_the_fallback() {
    local font=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
    [[ -f $font ]] || skip "there is no second font"
    object name text=שרה x=100 y=100
    echo '<fontconfig><cachedir>fonts</cachedir></fontconfig>' >bare.conf
    FONTCONFIG_FILE=$PWD/bare.conf play <<<'shot boxes.png'
    expect_contains stderr 'lacks some letters' שרה
    play <<<'shot installed.png'
    expect_equal "$(<stderr)" ''
    ! cmp -s boxes.png installed.png || fail "no installed font was used"
    put interface/fallback.ttf <$font
    SCENE=asked object name text=שרה x=100 y=100 font=fallback
    build_title
    play --scene asked <<<'shot asked.png'
    play <<<'shot unasked.png'
    expect_equal "$(<stderr)" ''
    cmp asked.png unasked.png
}

test_an_installed_font_is_found_off_the_main_thread() {
    [[ -f /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf ]] || skip "there is no second font"
    object name text=A x=100 y=100 script=name
    put scripts/name.nog <<'EOF'
ON Start
    WAIT 0.1
    Print "begun"
    ME.text = "שרה"
    WAIT 0.1
    ME.text = "שרה 2"
    WAIT 0.3
    Print "ended"
END ON
EOF
    reads_in_play <<<'wait 0.6'
    expect_equal "$(grep main reads)" ''
    expect_contains calls libfontconfig

    play <<<$'wait 0.6\nshot headless.png'
    started=$SECONDS
    eventually has_found_the_font
}

has_found_the_font() {
    printf '%s\n' "wait $((SECONDS - started + 1))" 'shot window.png' >test.play
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy expect_status 0 tumblebrick title.pak --play test.play
    expect_equal "$(<stderr)" ''
    cmp headless.png window.png
}

peak() {
    sox "$1" -n trim "$2" 0.2 stat 2>&1 | awk '/^Maximum amplitude/ { print $3 }'
}

test_a_volume_is_heard_at_once_and_in_the_next_run() {
    object thing script=thing
    tone sounds/beep.wav 2
    put scripts/thing.nog <<'EOF'
Print Volume("effects") & " " & Volume("music")
Sound "beep"
WAIT 1
SetVolume "effects", 0.25
SetVolume "music", 7
EOF
    mkdir saves
    printf '; Quiet, please\nmusic_volume = 0 ; not at nap time\n' >saves/settings.ini
    play --save-dir saves --audio-out first.wav <<<'wait 2'
    expect_printed '1 0'
    play --save-dir saves --audio-out second.wav <<<'wait 2'
    expect_printed '0.25 1'
    expect_contains saves/settings.ini '; Quiet, please' 'music_volume = 100 ; not at nap time'
    expect_between "$(peak first.wav 0.5)" 0.3 0.6
    expect_between "$(peak first.wav 1.5)" 0.01 0.15
    expect_between "$(peak second.wav 0.5)" 0.01 0.15
}

test_has_text_looks_in_the_fallback_too() {
    three_languages
    echo 'Print HasText("Hello") & " " & HasText("other")' | put scripts/thing.nog
    play --language pl <<<'wait 0'
    expect_printed 'TRUE FALSE'
}

run_tests "$@"
