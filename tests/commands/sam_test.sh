#!/usr/bin/env bash
# The sam command: its subcommands, its cache, and what it does with bad input.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/../play/title.sh"

# A title with one of most things, and small enough to convert at once.
small_title() {
    paint props/dot.png 80x80 red
    paint backgrounds/sky.png 70x40 blue
    mkdir -p title/sounds
    sox -n -r 8000 -b 16 title/sounds/beep.wav synth 0.1 sine 440
    printf 'ON Click\n    Sound "beep"\n    Print Text("hi")\nEND ON\n' | put scripts/dot.nog
    printf 'msgid "hi"\nmsgstr "Hello"\n' | put text/en.po
    printf '[scene]\nbackground = sky\n' | put scenes/main.sam
    object dot 'sprite = dot' 'script = dot' 'x = 100' 'y = 100'
    build_title
}

cache() {
    echo "$(printenv XDG_CACHE_HOME)/tumblebrick"
}

# expect_converted COUNT: builds again.
expect_converted() {
    build_title
    expect_contains stdout " $1 converted"
}

test_help_version_and_bad_usage() {
    expect_status 0 sam --help
    expect_contains stdout new build check list text
    expect_status 0 sam --version
    expect_contains stdout 'sam 0.'
    expect_status 0 sam build --help
    expect_contains stdout --output --jobs
    expect_status 2 sam
    expect_status 2 sam biuld
    expect_contains stderr "Did you mean 'build'?"
    expect_status 2 sam build title
}

test_a_new_title_has_no_problems_and_plays() {
    expect_status 0 sam new "games/Zoë's Farm!"
    expect_status 0 sam check --strict "games/Zoë's Farm!"
    expect_status 0 sam build "games/Zoë's Farm!" -o title.pak
    expect_equal "$(sam list title.pak --json | jq -r '"\(.id) \(.name)"')" "zoë-s-farm Zoë's Farm!"
    play <<'END'
click ball
wait 0.3
expect words.text = "Hops: 1"
click sun
wait 1
expect scene night
END
}

test_new_leaves_what_is_there_alone() {
    echo mine | put title.ini
    expect_status 1 sam new title
    expect_contains stderr 'title: the folder is not empty'
    expect_status 1 sam new title/title.ini
    expect_equal "$(ls title) $(cat title/title.ini)" 'title.ini mine'
}

test_an_output_never_replaces_other_work() {
    small_title
    cp -r title title.pak "$(mktemp -d before.XXX)"
    expect_status 2 sam text title -o title/text/en.po
    expect_contains stderr "'title/text/en.po' would be lost"
    expect_status 2 sam build title -o title/title.ini
    expect_status 2 sprconv title/props/dot.png -o title/scenes/main.sam
    expect_status 2 bgconv title/props/dot.png -o title.pak
    local option
    for option in --record --audio-out --stats --trace; do
        expect_status 2 tumblebrick title.pak --headless $option title.pak
    done
    diff -r before.*/title title
    cmp before.*/title.pak title.pak
    expect_status 0 sam text title -o title/text/es.po
}

test_list_shows_assets_and_memory() {
    small_title
    expect_status 0 sam list title.pak
    expect_contains stdout dot/idle beep 'text (en)' ' KB '
    expect_status 0 sam list title.pak --json
    expect_equal "$(jq -c '[.scenes[] | .name, .objects, [.needs[].name]]' stdout)" \
        '["main",1,["dot/idle","sky","beep"]]'
    expect_between "$(jq '.scenes[0].memory_kb' stdout)" 4000 5000
    printf X | dd of=title.pak bs=1 seek=300000 conv=notrunc status=none
    expect_status 1 sam list title.pak
    expect_contains stderr 'title.pak: font' damaged
}

test_a_scene_over_budget_is_a_warning() {
    mkdir -p title/sounds
    sox -n -r 44100 -c 2 -b 16 title/sounds/long.wav synth 29 noise
    cp title/sounds/long.wav title/sounds/longer.wav
    printf '[scene]\nuses = long*\n' | put scenes/main.sam
    build_title
    expect_status 1 sam check title --strict
    expect_contains stderr 'main.sam:1: warning' 'over the budget of 11779 KB' sounds/long.wav
}

test_only_changed_contents_are_converted() {
    small_title
    cp title.pak first.pak
    touch title/props/dot.png
    expect_converted 0
    cmp title.pak first.pak
    echo 'Print 1' >>title/scripts/dot.nog
    expect_converted 0
    if cmp -s title.pak first.pak; then fail 'the new script is not in the title'; fi
    paint props/dot.png 80x80 green
    expect_converted 1
    printf '[sprite]\nfps = 3\n' | put props/dot.ini
    expect_converted 1
    echo nonsense >>title/props/dot.ini
    expect_status 1 sam check title
    expect_contains stderr 'title/props/dot.ini:3: error: this line'
}

test_a_change_that_keeps_size_and_date_is_seen() {
    small_title
    sleep 3 # until the build trusts the files' times
    expect_converted 0
    touch -r title/sounds/beep.wav date
    printf XY | dd of=title/sounds/beep.wav bs=1 seek=500 conv=notrunc status=none
    touch -r date title/sounds/beep.wav
    expect_converted 1
}

test_bytes_are_the_same_wherever_and_however_it_is_saved() {
    small_title
    mkdir 'sé paré'
    cp -r title 'sé paré/copy'
    (
        cd 'sé paré/copy'
        mv props PROPS
        mv sounds/beep.wav sounds/Beep.WAV
        touch PROPS/Thumbs.db scenes/main.sam~ scenes/main.bak .DS_Store
        sed -i -E 's/^[a-z]+ =.*/\U\t&  /; s/$/\r/; 1s/^/\xEF\xBB\xBF/' scenes/main.sam
        printf '; %05000d' 0 >>scenes/main.sam
        sed -i 's/$/\r/; 1s/^/\xEF\xBB\xBF/' title.ini text/en.po
        chmod -R a-w .
        env XDG_CACHE_HOME="$OLDPWD/other" sam build . -j 1 -o ../../copy.pak
        chmod -R u+w .
    )
    cmp title.pak copy.pak
}

test_a_damaged_cache_or_none_changes_nothing() {
    small_title
    cp title.pak first.pak
    local file
    for file in "$(cache)"/*; do
        [[ $file == *.record ]] || printf XXXX | dd of="$file" bs=1 seek=40 conv=notrunc status=none
    done
    expect_converted 4
    cmp title.pak first.pak
    truncate -s 50 "$(cache)"/*.record
    expect_converted 4
    mkdir temporary
    XDG_CACHE_HOME=$PWD/first.pak TMPDIR=$PWD/temporary expect_converted 4
    cmp title.pak first.pak
    rmdir temporary
}

test_builds_may_run_at_once() {
    small_title
    rm -r "$(cache)"
    sam build title -o same.pak &
    sam build title -o same.pak
    wait $!
    cmp title.pak same.pak
}

test_the_cache_drops_only_its_own_unused_files() {
    small_title
    local cache
    cache=$(cache)
    touch "$cache/notes.txt"
    touch -d '40 days ago' "$cache"/*
    paint props/dot.png 80x80 green
    expect_converted 1
    expect_equal "$(find "$cache" -name '*.record' | wc -l)" 4
    expect_converted 0
    [[ -f $cache/notes.txt ]]
}

test_progress_shows_only_on_a_terminal() {
    small_title
    [[ ! -s stderr ]]
    rm -r "$(cache)"
    script -qec 'sam build title -o title.pak' terminal </dev/null
    expect_contains terminal '[4/4] ' props/dot.png
}

test_missing_inputs_are_named() {
    expect_status 1 sam build nowhere -o x.pak
    expect_contains stderr 'nowhere: cannot open the folder'
    object a
    expect_status 1 sam check title
    expect_contains stderr 'title/title.ini: the file is missing'
    expect_status 1 sam list x.pak
    expect_contains stderr 'x.pak: cannot open it'
    build_title
    expect_status 1 sam build title -o nowhere/x.pak
    expect_contains stderr 'nowhere/x.pak: cannot write it'
}

# expect_all_refused CAUSE FILE...: one run names each file and the cause, and the old title stays.
expect_all_refused() {
    expect_status 1 sam build title -o title.pak
    local file
    for file in "${@:2}"; do
        grep -qE "^title/$file.*error.*($1)" stderr || fail "no '$1' for $file:"$'\n'"$(cat stderr)"
    done
    cmp title.pak first.pak
    expect_equal "$(echo title.pak*)" title.pak
}

test_empty_and_cut_off_inputs_are_named() {
    mkdir -p title/{movies,music,dialogs/en,interface,characters}
    ffmpeg -v error -f lavfi -i testsrc=64x48:d=1 -c:v rawvideo -pix_fmt bgr24 title/characters/a.avi \
        title/movies/b.avi
    sox -n -r 8000 -b 16 title/music/c.wav synth 0.5 sine 440
    cp title/music/c.wav title/dialogs/en/d.wav
    cp "$(awk -F '"' '/STANDARD_FONT/ { print $2 }' "$BUILD/generated/sam_settings.h")" title/interface/e.ttf
    small_title
    cp title.pak first.pak
    local file files=(characters/a.avi movies/b.avi music/c.wav dialogs/en/d.wav interface/e.ttf
        props/dot.png backgrounds/sky.png sounds/beep.wav)
    for file in "${files[@]}"; do
        truncate -s $(($(stat -c %s "title/$file") * 2 / 3)) "title/$file"
    done
    truncate -s 22 title/text/en.po
    truncate -s 33 title/scenes/main.sam
    expect_all_refused 'cut off|end-of-file|closing' "${files[@]}" text/en.po scenes/main.sam
    files+=(text/en.po scenes/main.sam title.ini)
    (cd title && truncate -s 0 "${files[@]}")
    expect_all_refused empty "${files[@]}"
}

test_a_full_disc_leaves_the_old_title_whole() {
    small_title
    cp title.pak first.pak
    (
        trap '' XFSZ
        ulimit -f 100
        expect_status 1 sam build title -o title.pak
    )
    expect_contains stderr 'title.pak: cannot write it'
    cmp title.pak first.pak
}

test_text_lists_what_is_lacking_and_writes_the_template() {
    small_title
    mkdir -p title/dialogs/en
    cp title/sounds/beep.wav title/dialogs/en/hi.wav
    printf 'msgid "n"\nmsgid_plural "ns"\nmsgstr[0] "Duck"\nmsgstr[1] "Dücks"\n' >>title/text/en.po
    printf 'msgid "hi"\nmsgstr "Hola"\n#, fuzzy\nmsgid "new"\nmsgstr "x"\n' | put text/es.po
    echo 'Say "new"' >>title/scripts/dot.nog
    expect_status 0 sam text title -o title.pot
    expect_printed 'en: untranslated: new' 'en: unrecorded: new' \
        'en: 2 of 3 texts written, 1 of 2 lines recorded' \
        'es: untranslated: n' 'es: untranslated: new' 'es: unrecorded: hi' 'es: unrecorded: new' \
        'es: 1 of 3 texts written, 0 of 2 lines recorded'
    expect_contains title.pot '#. en: Dücks' 'msgid "new"' 'msgstr[1] ""' 'record it as hi.wav'
    cp title.pot title/text/fr.po
    build_title
}

test_text_asks_nobody_for_what_only_one_language_needs() {
    small_title
    mkdir -p title/dialogs/es
    cp title/sounds/beep.wav title/dialogs/es/enye.wav
    printf '#. this language only\nmsgid "enye"\nmsgstr "Ñ"\n' | put text/es.po
    printf '#. this language only\nmsgid "th"\nmsgstr "th"\n' >>title/text/en.po
    expect_status 0 sam text title
    expect_equal "$(grep -E ': (enye|th)$' stdout)" ''
    expect_contains stdout 'es: untranslated: hi'
}

test_a_language_may_have_several_po_files() {
    object a script=a
    echo 'Print Text("hi") & Text("bye") & Text("n", 5)' | put scripts/a.nog
    printf 'msgid "hi"\nmsgstr "Hello"\n' | put text/en.po
    printf 'msgid "bye"\nmsgstr "Bye"\nmsgid "n"\nmsgid_plural "n"\nmsgstr[0] "1"\nmsgstr[1] "N"\n' | put text/en/more.po
    printf 'msgid "bye"\nmsgstr "Tag"\n' | put text/de/more.po
    play <<<'wait 0'
    expect_printed HelloByeN
    play --language de <<<'wait 0'
    expect_printed HelloTagN
    printf '\nmsgid "HI"\nmsgstr "Twice"\n' | put text/en/twin.po
    expect_status 1 sam check title
    expect_contains stderr "twin.po:2: error: 'HI' is also on line 1 of" text/en.po
}

test_other_peoples_po_files_load() {
    need_shared
    object a script=a
    echo 'Print Text("Clocks")' | put scripts/a.nog
    put text/pl.po <"$SHARED/samples/po/clocks_pl.po"
    put text/ar.po <"$SHARED/samples/po/clocks_ar.po"
    play --language pl <<<'wait 0'
    expect_printed Zegar
    play --language ar <<<'wait 0'
    expect_printed "$(grep -A1 -x 'msgid "Clocks"' title/text/ar.po | sed -n '2s/msgstr "\(.*\)"/\1/p')"
}

run_tests "$@"
