#!/bin/bash
# The way through content/preschool: signing in, the town, and the grown-ups' pages.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# launch [PLAYER OPTIONS...]: plays standard input from sign-in, with saves in ./saves.
launch() {
    cat >test.play
    expect_status 0 tumblebrick "$ROOT/build/preschool.pak" --headless --fps 10 --save-dir saves \
        --scene sign-in --play test.play --trace trace "$@"
}

# value_after SCENE VARIABLE [PLAYER OPTIONS...]: plays standard input, and prints the variable.
# A failed `expect` tells what it found.
value_after() {
    printf '%s\nexpect %s = %s\n' "$(cat)" "$2" "${UNLIKE:--1}" >probe.play
    tumblebrick "$ROOT/build/preschool.pak" --headless --fps 10 --scene "$1" --play probe.play "${@:3}" 2>&1 |
        grep -o '[0-9]*[^0-9]*$' | tr -dc 0-9 || true
}

# The steps that add a child from the sign-in scene, up to the tick.
new_child() {
    printf '%s\n' 'wait 1' 'click newcomer' 'wait 1' move 'wait 2' ${1:+"type \"$1\""} 'click done' 'wait 2'
}

add_children() {
    local name
    for name in "$@"; do launch --child "$name" <<<'wait 0.1'; done
}

# The steps that give the child so many bricks, through the console, and start the town again.
earn() {
    printf '%s\n' 'key F2' "type \"rewards.bricksEarned = $1\"" 'key Return' 'type "scene world"' 'key Return' 'key F2'
}

test_bricks_from_a_first_launch_are_there_on_the_next() {
    launch <"$ROOT/tests/preschool/town_first_launch.play"
    [[ $(traced scene .) == 'sign-in type-name world '*' world' ]] || fail "$(traced scene .)"
    local earned
    earned=$(traced say praise | wc -w)
    launch <<END
move
wait 2
expect scene world
expect rewards.bricksEarned = $earned
expect builder.bricksLanded = $earned
END
    expect_equal "$(traced child .)" Zoë
}

test_a_child_who_cannot_type_gets_in_with_a_badge() {
    launch <<<$'wait 1\nclick 280 130\nwait 1\nclick 430 110\nwait 2\nclick done\nwait 2\nexpect scene world'
    expect_equal "$(traced child .)" Fox
}

test_letter_bricks_spell_in_other_alphabets() {
    launch --scene type-name <<END
move
wait 2
click 40 156
click 120 156
click 200 156
click rub-out
click space
click more
click more
click 120 156
click 40 156
type 美
key Backspace
expect keyboard.typed = "Ab Ба"
END
}

test_a_name_that_is_taken_merges_nobody() {
    launch < <(new_child Sam)
    launch <<<"$(new_child 'SAM ')"$'\nexpect scene type-name\nkey Return\nwait 1\nexpect scene type-name\nmove\nwait 2'
    expect_contains trace 'child SAM 2'
    launch <<<"$(new_child sam)"$'\nclick 192 210\nwait 2'
    expect_equal "$(traced child .)" Sam
}

test_the_thirtieth_child_is_one_arrow_away() {
    add_children Child{1..30}
    launch <<<$'wait 1\nclick back\nwait 1\nclick 552 273\nwait 2\nexpect scene world'
    expect_equal "$(traced child .)" Child30
}

test_arrows_reach_every_street_and_stop_at_the_ends() {
    play_scene world <<END
$(printf 'key Left\nwait 2\n%.0s' {1..5})
expect left.visible = FALSE
$(printf 'click right\nwait 2\n%.0s' {1..9})
expect right.visible = FALSE
END
    expect_equal "$(traced say 'world.(music|numbers|own|words|art)')" \
        'world.numbers world.music world.numbers world.own world.words world.art'
}

test_a_drag_that_starts_on_a_door_only_travels() {
    play_scene world <<<$'key Left\nwait 3\ndrag count 100 284\nwait 4\nexpect scene world\nexpect town-map.restingPlace > 2000'
}

test_home_comes_back_to_the_same_spot_even_after_delivering_bricks() {
    local there=$'key Left\nwait 3\ndrag 300 225 360 225\nwait 4' spot
    spot=$(value_after world town-map.restingPlace <<<"$there")
    expect_between "$spot" 1700 1919
    play_scene world <<END
$there
click count
wait 3
follow 30
wait 8
click home
wait 0.6
click 48 48
wait 20
expect scene world
expect builder.bricksLanded > 0
expect town-map.restingPlace = $spot
END
}

test_every_activity_has_a_door_that_names_it_and_opens() {
    local file scene
    for file in "$TITLE"/scenes/*.sam; do
        scene=$(basename "$file" .sam)
        grep -q '^include = .*frame' "$file" || continue
        play_scene "$scene" <<<$'click home\nwait 1.5\nclick '"$scene"$'\nwait 3\nexpect scene '"$scene"
        expect_contains trace "say door.$scene"
    done
}

test_the_town_grows_for_hundreds_of_bricks_and_then_is_built_again() {
    run_script town_plans.nog
    expect_equal "$(cat stdout)" 354
    launch --scene world --child Al --debug <<<"$(earn 370)"$'\nwait 120\nexpect builder.bricksLanded = 370'
    expect_equal "$(traced say '^model' | wc -w)" 15
    expect_equal "$(traced say '^model' | tr ' ' '\n' | sort -u | wc -l)" 14
    launch --scene world --child Al <<<$'wait 3\nexpect builder.bricksLanded = 370'
    expect_equal "$(traced say deliver)" ''
}

test_bricks_wait_for_a_child_who_drives_off() {
    launch --scene world --child Al --debug <<END
key Left
wait 3
$(earn 3)
wait 0.5
key Left
wait 10
expect builder.bricksLanded = 0
click basket
wait 6
expect builder.bricksLanded = 3
END
}

test_an_idle_child_is_shown_a_move_in_every_scene() {
    local scene
    for scene in sign-in type-name world grown-ups-gate; do
        play_scene $scene <<<$'wait 40\nexpect hand.visible = TRUE'
    done
}

test_mashing_faults_nothing_and_leaves_a_way_into_a_game() {
    local seed
    for seed in 1 2 3; do
        rm -rf saves
        launch --seed $seed <<<$'monkey 200\nfollow 90'
        [[ -n $(awk '$1 > 200 && $2 == "record"' trace) ]] || fail "stuck: $(tail trace)"
        expect_equal "$(traced scene '^grown-ups$')" ''
    done
}

gate_code() {
    UNLIKE='""' value_after grown-ups-gate gate.code <<<'wait 1'
}

test_the_gate_opens_only_to_the_code_and_then_stillness() {
    local code
    code=$(gate_code)
    play_scene grown-ups-gate <<<"type $code"$'\nwait 3\nexpect scene grown-ups'
    play_scene grown-ups-gate <<<"type $(rev <<<"$code")"$'\nwait 3\nexpect scene grown-ups-gate'
    play_scene grown-ups-gate <<<$'type 111122223333\nwait 1\nexpect scene sign-in'
}

test_a_masher_who_chances_on_the_code_still_stays_out() {
    local code seed
    for seed in {1..8}; do
        code=$(UNLIKE='""' value_after grown-ups-gate gate.code --seed "$seed" <<<'wait 1')
        play_scene grown-ups-gate --seed "$seed" <<<"type $code"$'\nwait 0.6\nexpect cover.visible = TRUE\nmonkey 10'
        expect_equal "$(traced scene '^grown-ups$')" ''
    done
}

test_two_keys_open_the_gate() {
    local code digit at=0 stop steps=''
    code=$(gate_code)
    mkdir saves
    echo 'scanning = on' >saves/settings.ini
    # The stops are the home button, the panda, and then the keys column by column.
    for digit in $(fold -w1 <<<"$code"); do
        stop=$((3 + (digit - 1) % 3 * 3 + (digit - 1) / 3))
        for (( ; at != stop; at = at % 11 + 1)); do steps+=$'key Space\nwait 2\n'; done
        steps+=$'key Return\n'
    done
    launch --scene grown-ups-gate <<<"$steps"$'wait 3\nexpect scene grown-ups'
}

test_settings_are_kept() {
    launch --scene grown-ups <<<$'click 256 152\nclick 256 152\nclick 566 228\nclick 299 50\nclick 548 152\nwait 1'
    expect_contains saves/settings.ini 'speech_volume = 80' 'effects_volume = 100' 'captions = on'
}

test_a_child_is_deleted_only_after_confirming() {
    launch --scene count --child Ada <<<'follow 20'
    launch --scene count --child Ben <<<'follow 20'
    local delete=$'click 429 50\nclick 516 384\nwait 0.5\n' report=$'\nwait 1\nclick 320 384\nwait 2'
    launch --scene grown-ups <<<"${delete}click 516 384$report"
    expect_contains saves/report.html Ada Ben
    launch --scene grown-ups <<<"${delete}click 124 384$report"
    expect_contains saves/report.html Ben
    ! grep -q Ada saves/report.html || fail 'Ada is still there'
}

# Ada finishes a picture and a song, and Ben only signs in.
make_creations() {
    add_children Ben
    launch --scene colouring-book --child Ada --draw-every 50 <<<$'follow 30\nexpect gallery.picturesEverKept > 0'
    launch --scene song-bricks --child Ada --draw-every 50 <<<$'click 40 300\nclick 200 300\nclick 200 300\nclick 440 300\nclick jukebox\nwait 1\nexpect songbook.songsEverKept = 1'
}

test_a_picture_and_a_song_are_on_show_to_the_child_who_made_them() {
    make_creations
    launch --scene world --child Ada <<END
click basket
wait 8
expect poster.album <> ""
click picture-van
wait 2
expect scene gallery
click 182 100
wait 1
expect close-up.visible = TRUE
expect picture.album <> ""
click 320 240
wait 1
click 232 354
wait 3
click home
wait 2
expect scene world
END
    [[ -n $(traced sound ^note-) ]] || fail 'the song was not played'
    launch --scene world --child Ben <<END
click basket
wait 3
expect poster.album = ""
click song-van
wait 2
click 182 100
click 232 354
wait 3
expect close-up.visible = FALSE
END
    expect_equal "$(traced sound ^note-)" ''
    expect_contains trace 'say gallery.no-song'
}

test_mashing_the_gallery_faults_nothing() {
    local seed
    make_creations
    for seed in {1..4}; do launch --scene gallery --child Ada --seed "$seed" --draw-every 50 <<<'monkey 30'; done
}

test_a_grown_up_saves_the_shown_childs_creations_and_is_told_where() {
    local save=$'click 464 144\nwait 1\nclick 516 400\nwait 1\n' children=$'click 429 50\n'
    make_creations
    launch --scene grown-ups --child Ada <<<"$children${save}expect page.notice = \"\""
    [[ ! -e saves/creations ]] || fail 'Ben has made nothing'
    launch --scene grown-ups <<END
${children}click 578 144
${save}expect page.folder = "saves/creations"
click 124 400
wait 1
expect pages.tab = "children"
expect progress-page.childShown = 1
END
    expect_equal "$(ffprobe -v error -show_entries stream=codec_name,width -of csv=p=0 'saves/creations/Ada picture 1.png')" png,432
    ffmpeg -i 'saves/creations/Ada song 1.wav' -af volumedetect -f null - 2>levels
    expect_between "$(sed -n 's/.*max_volume: -\([0-9]*\).*/\1/p' levels)" 0 30
}

test_creations_that_cannot_be_saved_are_not_said_to_be() {
    make_creations
    touch saves/creations
    launch --scene grown-ups-creations --child Ada <<<$'click 516 400\nwait 1\nexpect page.folder = ""\nexpect page.notice <> ""'
}

test_the_townsfolk_stroll_and_greet() {
    local who steps=$'key Left\nkey Left\nkey Left\nwait 9\nexpect firefighter.x <> 1110\n'
    for who in firefighter - baker - gardener postie - doctor; do
        [[ $who == - ]] || steps+="click $who"$'\nwait 1\n'
        steps+=$'key Right\nwait 2\n'
    done
    play_scene world <<<"$steps"
    expect_equal "$(traced say ^folk)" 'folk.firefighter folk.baker folk.gardener folk.postie folk.doctor'
}

test_a_skill_that_no_text_names_is_still_listed() {
    launch --scene count --child Ada <<<'follow 20'
    sqlite3 saves/records.db "UPDATE answers SET skill = 'retired'; UPDATE tallies SET skill = 'retired'"
    launch --scene grown-ups <<<$'click 429 50\nwait 1\nclick 320 384\nwait 2'
    expect_contains saves/report.html retired
}

test_trouble_with_saving_is_shown() {
    mkdir saves
    echo 'not a database, though it has the name of one' >saves/records.db
    launch --scene grown-ups <<<$'wait 1\nexpect pages.problem <> ""'
}

test_the_pages_quit_and_close_when_left_alone() {
    play_scene grown-ups <<<$'click 559 50\nclick 430 330\nwait 200'
    expect_equal "$(traced scene .)" grown-ups
    play_scene grown-ups <<<$'wait 200\nexpect scene sign-in'
}

test_mashing_the_pages_faults_nothing() {
    local seed
    add_children Ada Ben Cy
    for seed in {1..6}; do launch --scene grown-ups --seed "$seed" <<<'monkey 20'; done
}

test_the_intro_opens_the_title_and_returns_to_an_idle_sign_in() {
    printf '%s\n' 'wait 1' 'click newcomer' 'wait 1' 'expect scene sign-in' 'click newcomer' 'wait 2' 'expect scene type-name' >test.play
    expect_status 0 tumblebrick "$ROOT/build/preschool.pak" --headless --fps 10 --play test.play
    play_scene sign-in <<<$'wait 62\nclick newcomer\nwait 1\nexpect scene sign-in\nclick newcomer\nwait 2\nexpect scene type-name'
    play_scene sign-in <<<$'wait 55\nclick sun\nwait 7\nclick newcomer\nwait 2\nexpect scene type-name'
}

test_the_outro_plays_on_quitting() {
    play_scene grown-ups --audio-out heard.wav <<<$'click 559 50\nclick 430 330\nwait 200'
    expect_between "$(soxi -D heard.wav)" 7 10
}

test_the_town_is_within_its_memory_budget() {
    sam list "$ROOT/build/preschool.pak" >memory
    expect_between "$(awk '$NF == "world" && $2 == "KB" { print $1 }' memory)" 1 11779
}

run_tests "$@"
