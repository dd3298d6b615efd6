#!/usr/bin/env bash
# The Windows player, installer, autoplay and tools, under wine. Needs `make all windows`.
# shellcheck source=tests/ports/wine.sh
. "$(dirname "$0")/wine.sh"

PLAYER=$WINDOWS/player/tumblebrick.exe
UNINSTALL='Software\Microsoft\Windows\CurrentVersion\Uninstall\Tumblebrick.'
# shellcheck disable=SC2016 # it is meant to look like NSIS
ODD_NAME='Zoë'\''s "$INSTDIR" & ${KEY} $\n 100% <李/?>'
# shellcheck disable=SC2016
ODD_SHORTCUT='Zoë'\''s $INSTDIR & ${KEY} $ n 100% 李'

# A title that prints WORD, then shows a movie that is red.
small_title() {
    rm -rf title "$RECORDS"
    mkdir -p title/movies
    ffmpeg -v error -f lavfi -i color=red:size=160x120:d=1 -f lavfi -i sine=440:d=1 title/movies/red.mpg
    direct "Print \"$1\"" 'Movie "red"'
    build_title
}

# make_setup KIND OUT ID NAME
make_setup() {
    convert -size 256x256 xc:orange PNG32:icon.png
    "$WINDOWS/installer/make-setup.sh" "$@" 1.0 icon.png title.pak
}

# expect_plays FOLDER WORD: the game installed there finds its title, plays, and keeps records.
expect_plays() {
    printf '%s\n' 'wait 0.5' 'shot movie.png' 'wait 1' >movie.play
    expect_status 0 env SDL_VIDEODRIVER=dummy wine "$1/tumblebrick.exe" --play movie.play --child 李
    expect_printed "$2"
    expect_equal "$(convert movie.png -format '%[fx:p{320,240}.r>0.9&&p{320,240}.g<0.1]' info:)" 1
    expect_equal "$(sqlite3 "$RECORDS/records.db" 'SELECT name FROM children')" 李
}

uninstall() {
    wine "$1/uninstall.exe" /S "${@:2}"
    wineserver -w
}

# registry ROOT ID: a title's key, as text in ./key.
registry() {
    wine reg export "$1\\$UNINSTALL$2" key.reg /y >/dev/null && iconv -f UTF-16 -t UTF-8 key.reg >key
}

user_files() {
    find "$PROFILE/AppData" -type f -not -path '*/Temp/*' -not -path "$RECORDS/*" | sort
}

test_a_download_installs_plays_upgrades_and_leaves_only_the_records() {
    small_title first
    make_setup download first.exe 'zoë$' "$ODD_NAME"
    user_files >before
    wine first.exe /S
    [[ -f $START_MENU/$ODD_SHORTCUT.lnk && -f $PROGRAMS/zoë$/licences/ffmpeg.txt ]]
    registry HKCU 'zoë$'
    sed -i 's/\\\(.\)/\1/g' key
    expect_contains key "\"DisplayName\"=\"$ODD_NAME\""
    expect_plays "$PROGRAMS/zoë$" first
    expect_between "$(du -sb --exclude=title.pak "$PROGRAMS/zoë$" | cut -f 1)" 1000000 5000000

    mv "$RECORDS" kept && small_title second && mv kept "$RECORDS"
    make_setup download second.exe 'zoë$' Renamed
    wine second.exe /S
    [[ -f $START_MENU/Renamed.lnk && ! -e $START_MENU/$ODD_SHORTCUT.lnk ]]
    expect_plays "$PROGRAMS/zoë$" second

    cp -R "$RECORDS" records
    uninstall "$PROGRAMS/zoë$"
    diff -r records "$RECORDS"
    user_files | diff before -
    [[ ! -e $PROGRAMS ]]
    if registry HKCU 'zoë$'; then fail "the registry key is left"; fi
}

test_it_installs_for_all_users_and_deletes_records_when_asked() {
    small_title all
    make_setup download all.exe school School
    local folder="$WINEPREFIX/drive_c/Program Files/Tumblebrick/school"
    local shortcut="$WINEPREFIX/drive_c/ProgramData/Microsoft/Windows/Start Menu/Programs/School.lnk"
    wine all.exe /S /ALLUSERS
    [[ -f $shortcut && ! -e $PROGRAMS/school ]]
    registry HKLM school
    expect_plays "$folder" all
    uninstall "$folder" /DELETERECORDS
    [[ ! -e $folder && ! -e $shortcut && ! -e $RECORDS ]]
    if registry HKLM school; then fail "the registry key is left"; fi
}

test_a_chosen_folder_must_be_empty_and_keeps_what_is_not_ours() {
    small_title chosen
    make_setup download chosen.exe chosen Chosen
    local folder=$WINEPREFIX/drive_c/Spiele-ü
    mkdir "$folder" && touch "$folder/letter.txt"
    expect_status 145 wine chosen.exe /S '/D=C:\Spiele-ü'
    rm "$folder/letter.txt"
    wine chosen.exe /S '/D=C:\Spiele-ü'
    touch "$folder/letter.txt"
    wine chosen.exe /S
    [[ ! -e $PROGRAMS/chosen ]]
    uninstall "$folder"
    expect_equal "$(ls "$folder")" letter.txt
}

test_autoplay_installs_the_first_time_and_plays_after_that() {
    small_title disc
    make_setup disc disc disc "$ODD_NAME"
    mv title.pak disc
    iconv -f UTF-16 -t UTF-8 disc/autorun.inf >autorun
    expect_contains autorun open=autoplay.exe "label=$ODD_NAME"
    ln -s "$PWD/disc" "$WINEPREFIX/dosdevices/r:"

    windows_version win7
    expect_status $((1150 % 256)) wine 'R:\autoplay.exe' /S
    windows_version win10
    [[ ! -e $PROGRAMS/disc ]]

    wine 'R:\autoplay.exe' /S
    wineserver -w
    [[ -f $PROGRAMS/disc/tumblebrick.exe && ! -e $PROGRAMS/disc/title.pak && ! -e $RECORDS ]]

    mv "$WINEPREFIX"/dosdevices/{r,t}:
    SDL_VIDEODRIVER=dummy wine 'T:\autoplay.exe' /S
    eventually test -f "$RECORDS/records.db"
    expect_status 32 wine 'T:\install.exe' /S # the game is open
    wineserver -k && wineserver -w
    expect_plays "$PROGRAMS/disc" disc

    uninstall "$PROGRAMS/disc"
    wine 'T:\autoplay.exe' /S
    [[ -f $PROGRAMS/disc/tumblebrick.exe ]]
    uninstall "$PROGRAMS/disc"
    rm "$WINEPREFIX/dosdevices/t:"
}

test_the_game_has_no_console_yet_its_errors_can_be_redirected() {
    x86_64-w64-mingw32-objdump -p "$PLAYER" >headers
    expect_contains headers '(Windows GUI)'
    expect_status 1 wine "$PLAYER" --headless 'dïr\李.pak'
    expect_contains stderr 'dïr/李.pak: cannot open it'
}

test_text_movies_and_arithmetic_are_as_on_linux() {
    mkdir -p title/movies
    ffmpeg -v error -f lavfi -i testsrc=size=200x150:d=1 title/movies/card.mpg
    paint props/box.png 60x40 red -fill blue -draw 'circle 20,20 20,5'
    object box 'sprite = box' 'x = 300' 'y = 300' 'angle = 33'
    object words 'text = "Zoë fi AV Привет ǻ 1/2"' 'x = 320' 'y = 100'
    direct 'FOR i = 1 TO 300' \
        'Print Fixed(Sin(i * 1.7) * 1000000, 10) & " " & Fixed(Atan2(i, 77) * 100000, 10)' \
        'Print Fixed(1.01 ^ (i / 7) * 1000000, 10)' 'Print 1 / 7 ^ i' 'NEXT' 'WAIT 1' 'Movie "card"'
    build_title
    expect_same_run title.pak "$PLAYER" <<<$'wait 0.5\nshot text.png\nwait 1\nshot movie.png'
}

test_preschool_is_as_on_linux() {
    awk '{ print } /^(wait|follow)/ { print "shot " NR ".png" }' \
        "$ROOT/tests/preschool/town_first_launch.play" | expect_same_run "$BUILD/preschool.pak" "$PLAYER"
}

test_the_tools_make_build_and_run_a_title() {
    expect_status 0 tool sam new 'Spiele\Bär 李'
    expect_contains 'Spiele/Bär 李/title.ini' 'name = "Bär 李"'
    expect_status 0 tool noggin fmt --check 'Spiele\Bär 李\scripts\*.nog'
    expect_status 0 tool sam build 'Spiele\Bär 李' -o 'bär.pak'
    expect_status 0 sam build 'Spiele/Bär 李' -o linux.pak
    printf '%s\n' 'wait 1' 'shot shot.png' >test.play
    tumblebrick linux.pak --headless --play test.play && mv shot.png linux.png
    tumblebrick bär.pak --headless --play test.play && cmp shot.png linux.png && rm shot.png
    expect_status 0 tool sam run 'Spiele\Bär 李' -- --headless --play test.play
    cmp shot.png linux.png
}

test_the_language_server_takes_windows_uris() {
    direct 'Print 1'
    build_title
    local message
    message=$(jq -ac --null-input --arg uri "file:///z%3A$PWD/title/scripts/director.nog" \
        '{method: "textDocument/didOpen", params: {textDocument: {$uri,
          text: "ON Start\r\nGoScene \"mian\"\r\nEND ON"}}}')
    printf 'Content-Length: %d\r\n\r\n%s' ${#message} "$message" >asked
    tool noggin lsp <asked >answered || true
    expect_contains answered "'main'"
}

test_a_title_is_rebuilt_while_it_is_being_played() {
    direct 'Print "before"'
    build_title
    SDL_VIDEODRIVER=dummy tool sam run title >printed &
    eventually grep -qs before printed
    sed -i s/before/after/ title/scripts/director.nog
    eventually grep -q after printed
    wineserver -k && wineserver -w
}

test_the_tools_read_pictures_as_on_linux() {
    local file
    for file in png.avi ffv1.mkv qtrle.mov libx264.mp4 libvpx-vp9.webm mpeg2video.mpg wmv2.wmv \
        gif.gif apng.apng targa.tga bmp.bmp mjpeg.jpg tiff.tif pcx.pcx libwebp.webp; do
        ffmpeg -v error -f lavfi -i testsrc=size=64x48 -frames:v 1 -c:v "${file%.*}" "ü-$file"
        sprconv "ü-$file" -o linux.spr
        tool sprconv "ü-$file" -o windows.spr
        cmp linux.spr windows.spr || fail "$file"
    done
    for file in look.png look.apng look.gif; do tool sprconv preview windows.spr -o $file; done
    convert -size 640x480 gradient:red-blue sky.tga
    bgconv sky.tga -o linux.bgs
    tool bgconv sky.tga -o windows.bgs
    cmp linux.bgs windows.bgs
}

test_the_tools_read_sounds_songs_and_movies() {
    mkdir -p title/{sounds,music,movies}
    local kind
    for kind in wav ogg flac mp3 aiff m4a; do
        ffmpeg -v error -f lavfi -i sine=440:d=0.5 "title/sounds/$kind.$kind"
    done
    ffmpeg -v error -f lavfi -i testsrc=size=64x48:d=0.5 -f lavfi -i sine=d=0.5 title/movies/film.mp4
    # One square wave, and one pattern that plays it.
    perl -e 'print pack("a20 a22nCCnn a900 CCa128 a4 a1024", "", "", 16, 0, 64, 0, 16, "", 1, 127,
        "", "M.K.", "\x01\xac\x10"), "\x60" x 16, "\xa0" x 16' >title/music/tune.mod
    direct 'Music "tune"' 'WAIT 1' 'Movie "film"'
    build_title
    expect_status 0 tool sam build title -o title.pak
    play --audio-out heard.wav <<<'wait 0.9'
    expect_between "$(sox heard.wav -n stat 2>&1 | awk '/Maximum amp/ { print $3 }')" 0.02 1

    printf MThd >title/music/song.mid
    expect_status 1 tool sam build title -o title.pak
    expect_contains stderr song.mid 'cannot play MIDI'
}

run_tests "$@"
