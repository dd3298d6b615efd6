#!/usr/bin/env bash
# Tile maps, and finding a way through them.
# shellcheck source=tests/play/world.sh
. "$(dirname "$0")/world.sh"

# Gives the director a function that shows a list of places.
with_places() {
    cat >>title/scripts/director.nog <<'EOF'
FUNCTION Places(numbers AS LIST OF NUMBER) AS STRING
    IF Len(numbers) = 0 THEN RETURN "none"
    DIM shown = ""
    FOR i = 1 TO Len(numbers) STEP 2
        shown = shown & "[" & numbers[i] & "," & numbers[i + 1] & "]"
    NEXT
    RETURN shown
END FUNCTION
EOF
}

test_the_manuals_map_is_drawn_read_and_changed() {
    paint props/cellar-tiles/bricks.png 40x40 red
    paint props/cellar-tiles/girder.png 40x10 blue
    paint props/cellar-tiles/bush.png 60x60 lime
    from_manual worlds.md
    direct 'DIM walls = Named("walls")' 'walls.x = 100' \
        'Print walls.TileSize & " " & walls.width & " " & walls.height' \
        'Print walls.TileAt(100, 0) & "/" & walls.TileAt(99, 0) & "/" & walls.TileAt(230, 50)' \
        'Print Places(walls.TilePlaces("Start"))' 'WAIT 1' 'walls.SetTile 110, 10, ""' 'walls.SetTile 190, 50, "bricks"' \
        'WAIT 1' 'walls.map = "first"'
    with_places
    play <<<$'shot first.png\nwait 1.5\nshot changed.png\nwait 1\nshot again.png'
    expect_printed '40 320 160' bricks//girder '[160,100]'
    expect_pixels first.png 99,0=000000 100,0=FF0000 419,159=FF0000 240,60=0000FF 240,45=000000 \
        160,100=000000 292,100=00FF00 320,125=FF0000
    expect_pixels changed.png 110,10=000000 190,50=FF0000
    cmp first.png again.png
}

test_a_clone_has_tiles_of_its_own() {
    map w.
    direct 'DIM walls = Named("walls")' 'DIM twin = Clone(walls)' 'twin.SetTile 50, 10, "spot"' \
        'Print walls.TileAt(50, 10) & "/" & twin.TileAt(50, 10) & "/" & twin.TileAt(10, 10)'
    play <<<'wait 0'
    expect_printed /spot/wall
}

test_mistakes_with_maps_are_explained() {
    map w.
    direct 'DIM walls = Named("walls")' 'MEANWHILE walls.SetTile 10, 10, "wal"' 'MEANWHILE walls.SetTile 80, 10, "wall"' \
        'MEANWHILE Print ME.TileSize' 'MEANWHILE walls.map = "leve" & ME.text'
    play_for 1 <<<'wait 0.1'
    expect_contains stderr "no tile 'wal'. Did you mean 'wall'?" "80, 10 is outside the map 'level'" \
        "'director' has no tiles" "no map 'leve'. Did you mean 'level'?"
}

test_the_view_follows_as_far_as_the_map_reaches() {
    local rows=()
    for _ in {1..20}; do
        rows+=(.........................)
    done
    map "${rows[@]}"
    paint props/red.png 10x10 red
    object far sprite=red x=990 y=790
    direct 'ScrollWith Named("far")'
    play <<<$'wait 3\nshot corner.png'
    expect_pixels corner.png 630,470=FF0000 620,470=000000 630,460=000000
}

test_a_way_goes_round_tiles_and_solid_walls() {
    map .w.. .f.w ...w wwww
    direct 'ME.x = 20 : ME.y = 20' 'Print Places(ME.WayTo(100, 20))' 'Print Places(ME.WayTo(60, 20)) & Places(ME.WayTo(30, 30))' \
        'Named("door").visible = TRUE' 'Print Places(ME.WayTo(100, 20))' \
        'Named("walls").SetTile 60, 60, "cover"' 'Named("walls").SetTile 60, 20, ""' \
        'Print Places(ME.WayTo(60, 60, TRUE))'
    with_places
    box door 60 100 visible=false
    play <<<'wait 0'
    expect_printed '[20,60][20,100][60,100][100,100][100,60][100,20]' nonenone none '[60,60]'
}

maze() {
    map wwwwwwwww w...w...w www.w.w.w w...w.w.w w.www.w.w w.....w.w wwwwwwwww
}

test_any_walker_up_to_a_cell_wide_gets_through_a_maze() {
    maze
    script walker 'Print ME.WalkTo(300, 220, 200) & " " & Round(ME.x) & " " & Round(ME.y) & " " & ME.vx'
    box small 50 50 ghost=true script=walker
    box snug 60 60 ghost=true width=40 height=40 script=walker
    box skater 60 60 ghost=true agility=500 script=walker
    object point x=45 y=45 script=walker
    play_at_any_rate 'TRUE 300 220 0'{,,,} <<<'wait 15'
}

test_walkers_of_any_size_and_speed_arrive_wherever_there_is_a_way() {
    map ..........{,,,,,,,,,}
    put scripts/walker.nog <<'EOF'
DIM walls = Named("walls")
DIM walks = 0
FOR round = 1 TO 60
    walls.map = "level"
    FOR i = 1 TO 30
        walls.SetTile Middle, Middle, "wall"
    NEXT
    ME.width = Pick([4, 20, 33, 40]) : ME.height = Pick([4, 20, 33, 40]) : ME.agility = Pick([0, 0, 900, 4000])
    ME.x = Middle : ME.y = Middle
    walls.SetTile ME.x, ME.y, ""
    DIM x = Middle
    DIM y = Middle
    IF Len(ME.WayTo(x, y)) > 0 THEN
        walks += 1
        IF NOT ME.WalkTo(x, y, Pick([60, 200, 900])) THEN Print "round " & round & " ended at " & ME.x & ", " & ME.y
    END IF
NEXT
Print walks > 20
Quit

FUNCTION Middle AS NUMBER
    RETURN 20 + 40 * Random(0, 9)
END FUNCTION
EOF
    box walker 20 20 script=walker
    play_at_any_rate TRUE <<<'wait 600'
}

test_a_walk_is_straight_where_it_can_be_and_keeps_its_speed() {
    script walker 'Print ME.WalkTo(300, 400, 100) & " " & Round(Now)'
    object walker script=walker
    play_at_any_rate 'TRUE 5' <<<"wait 6
$(near walker.x 300 0.5)"
}

test_a_walk_fails_with_no_way_or_when_held_up() {
    map wwwww w.w.w wwwww
    script walker 'Print ME.WalkTo(140, 60, 100) & " " & Round(Now)' 'Print ME.WalkTo(79, 60, 100) & " " & Round(Now)'
    box walker 60 60 script=walker
    play_at_any_rate 'FALSE 0' 'FALSE 2' <<<'wait 3'
}

test_a_walk_ends_with_stop_a_glide_a_newer_walk_or_its_task() {
    put scripts/walker.nog <<'EOF'
STATE Walking
    ON Start
        FOR i = 1 TO 4
            MEANWHILE Print ME.WalkTo(1000, 0, 100)
            WAIT 1
            IF i = 1 THEN ME.Stop
            IF i = 2 THEN ME.MoveTo 0, 0, 0
        NEXT
        BECOME Resting
    END ON
END STATE
STATE Resting
END STATE
EOF
    object walker script=walker
    play_at_any_rate FALSE FALSE FALSE <<<"wait 6
$(near walker.x 200 0.01)"
}

test_a_drag_ends_a_walk() {
    script walker 'Print ME.WalkTo(600, 100, 10)'
    box walker 100 100 script=walker draggable=true
    play <<<"drag walker 100 300
wait 2
$(near walker.y 300 1)"
    expect_printed FALSE
}

test_walkers_steer_round_one_another() {
    script east 'Print ME.WalkTo(300, 100, 100)'
    script west 'Print ME.WalkTo(100, 100, 100)'
    box east 100 100 script=east
    box west 300 100 script=west
    play_at_any_rate TRUE TRUE <<<'wait 3'
}

test_a_chase_follows_round_walls_and_fails_when_its_target_goes() {
    maze
    script mouse 'ME.WalkTo 300, 220, 40'
    script cat 'DIM mouse = Named("mouse")' 'Print ME.Chase(mouse, 200) & " " & (Abs(ME.x - mouse.x) < 21)' \
        'mouse.Stop' 'mouse.x = 60 : mouse.y = 60' 'MEANWHILE Print ME.Chase(mouse, 200)' 'WAIT 0.3' 'Destroy mouse'
    box cat 60 60 script=cat
    box mouse 220 220 script=mouse
    play_at_any_rate 'TRUE TRUE' FALSE <<<'wait 10'
}

test_a_flight_runs_along_a_wall_and_fails_in_a_dead_end() {
    map wwwwwwwwww w........w w........w wwwwwwwwww
    script mouse 'Print ME.Flee(Named("cat"), 150, 200) & " " & (ME.x > 200)' 'Print ME.Flee(Named("cat"), 150, 900)'
    object cat x=95 y=100
    box mouse 100 60 script=mouse
    play_at_any_rate 'TRUE TRUE' FALSE <<<'wait 8'
}

test_the_manuals_guard_finds_a_hero_who_is_seen_or_heard() {
    from_manual worlds.md
    paint props/cellar-tiles/bricks.png 40x40 red
    box guard 140 60 script=guard script.hero=hero
    box hero 220 100 script=hero
    # The hero hides in the bush.
    printf 'ON Key(name)\n    IF name = "N" THEN ME.Noise 300 ELSE ME.x = 60\nEND ON\n' | put scripts/hero.nog
    play <<<'wait 20'
    expect_printed
    for key in N X; do
        play <<<$'wait 2.5\nkey '"$key"$'\nwait 3'
        expect_equal "$(head -n 1 stdout)" 'Found you!'
    done
}

run_tests "$@"
