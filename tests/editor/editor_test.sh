#!/usr/bin/env bash
# `sam edit`, worked with a real mouse and keyboard.
# shellcheck disable=SC2046 # on_stage gives two words
# shellcheck source=tests/editor/desktop.sh
. "$(dirname "$0")/desktop.sh"

ASSETS_LIT=D6F5E6 CANVAS_LIT=2EE6A6 CHOSEN=3584E4

get_an_avi() {
    cp "$SHARED/art-study/pup.avi" pup.avi 2>/dev/null ||
        ffmpeg -v error -f lavfi -i 'testsrc=size=96x96:rate=8:duration=1' -c:v png pup.avi
}

import_and_place() {
    local width height left top empty
    drop_file pup.avi 130 500 $ASSETS_LIT
    eventually colour_box $CHOSEN 260x800+0+0
    read -r width height left top <last-try
    empty=$(pixel $(on_stage 125 340))
    drag_and_drop $((left + width / 2)) $((top + height / 2)) $(on_stage 125 340) $CANVAS_LIT
    eventually draft_has scenes/day.sam '[object pup]'
    eventually pixel_is_not "$empty" $(on_stage 125 340)
    keep_shot placed

    xdotool key ctrl+z
    eventually pixel_is "$empty" $(on_stage 125 340)
    xdotool key ctrl+shift+z
    eventually pixel_is_not "$empty" $(on_stage 125 340)
}

attach_a_script() {
    click_at 125 340
    eventually colour_box 2F8FFF
    xdotool key alt+s
    xdotool type new
    xdotool key Return
    answer 'Name the new script' Return
    xdotool key Return type 'GoScene "nihgt"'
    eventually colour_box FCE1E1 # the line with the mistake
    keep_shot mistake
    xdotool key --repeat 4 BackSpace
    xdotool type 'ght"'
    eventually draft_has scripts/pup.nog 'GoScene "night"'
}

# The sky is the one thing that tells the day from the night.
game_sky_is() {
    local red=$((16#$(pixel 20 20 | cut -c 1-2)))
    if [[ $1 == day ]]; then ((red > 60 && red < 140)); else ((red > 0 && red < 50)); fi
}

play_it() {
    xdotool key F5
    await_window '^farm$'
    xdotool windowsize --sync "$window" 640 480 windowmove --sync "$window" 0 0
    eventually game_sky_is day
    xdotool mousemove 125 340 click 1
    eventually game_sky_is night
    sed -i 's/^background = night/background = day/' farm/scenes/night.sam
    eventually game_sky_is day
    await_window ' SAM$'
    xdotool key shift+F5
    eventually has_no_window '^farm$'
}

test_a_first_scene_from_nothing_to_playing() {
    get_an_avi
    start_desktop
    start_editor farm
    answer 'Make a new title' Return
    await_canvas
    import_and_place
    attach_a_script
    [[ ! -e farm/props/pup.avi ]] || fail 'the title changed before it was saved'
    save
    cmp pup.avi farm/props/pup.avi
    expect_equal "$(tail -n 5 farm/scenes/day.sam | xargs)" '[object pup] sprite = pup x = 125 y = 340 script = pup'

    xdotool key ctrl+b
    answer 'Build the title' Return
    eventually test -e farm.pak
    printf 'click pup\nwait 2\nexpect scene night\n' >try.play
    tumblebrick farm.pak --headless --save-dir saves --play try.play
    play_it
    quit_editor
}

test_arranging_changes_only_the_lines_that_it_must() {
    sam new farm >/dev/null
    sed -i 's/$/\r/' farm/scenes/day.sam
    cp farm/scenes/day.sam before.sam
    start_desktop
    start_editor farm
    await_canvas
    xdotool keydown ctrl
    drag_on_stage 540 90 440 120
    xdotool keyup ctrl key Right shift+Down
    save
    expect_equal "$(grep -vxFf before.sam farm/scenes/day.sam | tr '\r\n' '|-')" \
        'x = 441                   ; where its centre goes, from the left|-y = 130                   ; and from the top|-'

    xdotool key h
    drag_on_stage 60 60 200 140
    xdotool key F2
    await_window 'Rename the object'
    xdotool type cloud
    answer 'Rename the object' Return
    xdotool key p
    click_at 200 250
    click_at 100 300
    xdotool key Return
    drag_on_stage 200 250 220 230
    xdotool key Escape
    drag_on_stage 600 200 20 20
    choose_from_menu a l
    eventually draft_has scenes/day.sam 'x = 112 '
    xdotool key ctrl+d
    save
    tr -d '\r' <farm/scenes/day.sam | xargs -d '\n' >scene
    expect_contains scene '[object cloud] width = 140 height = 80 x = 130 y = 100 path = cloud-path' \
        '0 = 130, 100 1 = 220, 230 2 = 100, 300' 'x = 112 ' '[object sun2]' '[object cloud2]'
    sam build farm -o farm.pak
    quit_editor
}

test_a_wide_world_scrolls_and_a_problem_leads_to_its_place() {
    sam new farm >/dev/null
    convert -size 2000x480 xc:blue -fill red -draw 'rectangle 1300,0 2000,480' farm/backgrounds/day.png
    printf '[object far]\nsprite = mon\n' >>farm/scenes/night.sam
    start_desktop
    start_editor farm
    await_canvas
    xdotool mousemove $(on_stage 320 150) click --repeat 20 --delay 1 5
    eventually pixel_is ff0000 $(on_stage 320 150)

    xdotool key F8
    await_window '^night .* SAM$'
    eventually colour_box $CHOSEN 300x500+980+300 # the picker's search field
    xdotool type moo
    xdotool key Return
    save
    sam build farm -o farm.pak
    quit_editor
}

has_spare_copy() {
    grep -r 'x = 541' ../data/tumblebrick-editor/*/unsaved &&
        test -e ../data/tumblebrick-editor/*/unsaved/index
}

turn_the_sun() {
    local width left
    click_at 540 90
    eventually colour_box 2F8FFF
    read -r width _ left _ <last-try
    drag_on_stage $((left + width - 7 - stage_left)) 90 540 200
    eventually draft_has scenes/day.sam 'angle = 90'
}

test_changes_are_never_lost_unasked() {
    sam new farm >/dev/null
    start_desktop
    start_editor farm
    await_canvas
    turn_the_sun
    xdotool key Right ctrl+q
    answer 'Save your changes' Escape
    eventually has_spare_copy
    kill -KILL "$editor"
    wait "$editor" || true

    start_editor farm
    answer 'Bring back' Return
    eventually draft_has scenes/day.sam 'x = 541'
    sed -i 's/^x = 540/x = 333/' farm/scenes/day.sam
    answer 'Another program' alt+t
    eventually draft_has scenes/day.sam 'x = 333'
    chmod a-w farm/scenes/day.sam
    xdotool key ctrl+z ctrl+q
    await_window 'Save your changes'
    xdotool key Return
    await_window 'read-only'
    xdotool key alt+s
    wait "$editor"
    expect_contains farm/scenes/day.sam 'x = 541'
    expect_contains ../data/tumblebrick-editor/*/earlier*/*/scenes/day.sam 'x = 333'
}

test_a_title_reads_the_same_in_turkish() {
    sam new farm >/dev/null
    sed -i 's/^background/BACKGROUND/; s/^include/INCLUDE/' farm/scenes/day.sam
    printf 'if true then print 1\nIF TRUE THEN PRINT 2\n' >>farm/scripts/door.nog
    localedef -i tr_TR -f UTF-8 "$PWD/tr_TR.UTF-8"
    start_desktop
    LOCPATH=$PWD LC_ALL=tr_TR.UTF-8 start_editor farm
    await_canvas
    click_at 320 330 # the ball, which is there only if INCLUDE was understood
    xdotool key Right
    eventually draft_has scenes/toys.sam 'x = 321'
    save
    quit_editor
}

test_with_no_desktop_it_says_so() {
    expect_status 1 sam edit farm
    expect_contains stderr 'no display'
    [[ ! -e farm ]]
}

run_tests "$@"
