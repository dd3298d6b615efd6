#!/usr/bin/env bash
# `sam export` for Linux, and what it refuses. tests/ports has the other targets and other machines.
# shellcheck source=tests/play/listen.sh
. "$(dirname "$0")/../play/listen.sh"

# shellcheck disable=SC2016 # it is meant to look like a script
ODD_NAME='Zoë'\''s $(touch ran) `touch ran` "100%" \n & <李>'

named_title() {
    direct 'Print "hello"'
    printf '%s\n' '[title]' "id = $1" "name = $2" 'start = main' | put title.ini
}

test_a_download_has_the_titles_name_icon_and_credits_and_installs_anywhere() {
    named_title "Zoë's \$farm" "$ODD_NAME"
    convert -size 600x300 xc:blue title/Icon.BMP
    put Credits/voices.txt <<<'Spoken by the class'
    put LICENSE.md <<<'Share it freely'
    put '../in common/credits/songs.txt' <<<'Sung by the class'
    echo 'shares = ../in common' >>title/title.ini
    expect_status 0 sam export title --target linux --release 1.2 -o 'out here'
    mkdir unpacked
    tar -C unpacked -xf 'out here'/zo-s-farm-*-1.2-linux-*.tar.gz
    expect_equal "$(convert unpacked/*/icon.png -format '%wx%h %[hex:p{128,128}] %[fx:p{128,60}.a]' info:)" \
        '256x256 0000FFFF 0'
    expect_contains unpacked/*/licences/title/voices.txt 'Spoken by the class'
    expect_contains unpacked/*/licences/title/LICENSE.md 'Share it freely'
    expect_contains unpacked/*/licences/'in common'/songs.txt 'Sung by the class'
    expect_contains unpacked/*/licences/fonts-sil-andika.txt 'OPEN FONT LICENSE'
    expect_contains unpacked/*/licences/common-licenses/LGPL-2.1 'LESSER GENERAL'
    expect_equal "$(find unpacked -name 'libavcodec*' -o -name 'libc.so*')" ''
    expect_equal "$(dpkg-deb -f 'out here'/*.deb Description | head -n 1)" "$ODD_NAME"

    # shellcheck disable=SC2031 # each test has a shell of its own
    export XDG_DATA_HOME=$PWD/"my \$data: \"100%\" \`é\`"
    sh unpacked/*/install
    expect_status 0 sh unpacked/*/install
    expect_contains stdout "$ODD_NAME"
    rm -r unpacked
    # shellcheck disable=SC2016 # it is the file's own quoting
    expect_contains "$XDG_DATA_HOME"/applications/*.desktop "Name=${ODD_NAME//\\/\\\\}" \
        'my \\$data: \\"100%%\\" \\`é\\`/tumblebrick-titles'
    echo 'wait 0.1' >short.play
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
        expect_status 0 "$XDG_DATA_HOME"/tumblebrick-titles/*/play --play short.play --child Ada
    expect_printed hello

    cp -R "$XDG_DATA_HOME/tumblebrick" records
    sh "$XDG_DATA_HOME"/tumblebrick-titles/*/uninstall
    diff -r records "$XDG_DATA_HOME/tumblebrick"
    expect_equal "$(find "$XDG_DATA_HOME" -type f -not -path '*/tumblebrick/*')" ''
    expect_equal "$(find .. -name ran)" ''
}

test_a_player_that_is_not_built_is_named_with_its_command() {
    named_title farm Farm
    mkdir -p tools/bin
    cp "$BUILD/bin/sam" tools/bin
    expect_status 1 tools/bin/sam export title --target linux -o out
    expect_contains stderr "after 'make' or 'make install'"
    cp -R "$BUILD/installer" tools
    expect_status 1 tools/bin/sam export title --target windows -o out
    expect_contains stderr "run 'make windows-player', and then 'make install'"
    expect_status 1 tools/bin/sam export title --target disc -o out
    expect_contains stderr "run 'make windows-player'"
    expect_status 1 tools/bin/sam export title --target linux-arm64 -o out
    expect_contains stderr "run 'make arm64'"
    [[ ! -e out ]]
}

test_mistakes_are_named_and_lose_nothing() {
    named_title farm Farm
    echo precious | tee notes farm.pak >farm.deb
    expect_status 2 sam export title --target amiga -o out
    expect_contains stderr "not 'amiga'"
    expect_status 2 sam export title --target linux --release 'v 1' -o out
    expect_contains stderr 'write the release like'
    expect_status 2 sam export title --target linux -o farm.pak
    expect_contains stderr 'ends in .tar.gz or .deb'
    expect_status 1 sam export title --target linux -o notes
    expect_contains stderr 'would be lost'
    echo 'not a picture' >title/icon.png
    expect_status 1 sam export title --target linux -o farm.deb
    expect_contains stderr title/icon.png
    mv title/icon.png title/icon.psd
    expect_status 1 sam export title --target linux -o farm.deb
    expect_contains stderr 'Save it as icon.png'
    echo 'Prnt 1' >>title/scripts/director.nog
    expect_status 1 sam export title --target linux -o farm.deb
    expect_contains stderr director.nog
    expect_status 1 sam export title --target linux -o new/folder
    [[ ! -e new ]]
    expect_equal "$(cat notes farm.pak farm.deb)" $'precious\nprecious\nprecious'
}

run_tests "$@"
