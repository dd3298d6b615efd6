#!/usr/bin/env bash
# Canvases, textures and painted fonts, as a script uses them.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

# A sheet from (100, 100) to (300, 200) that is painted in red by dragging.
make_easel() {
    paint props/star.png 20x20 white
    object sheet x=200 y=150 width=200 height=100 canvas=true script=sheet
    put scripts/sheet.nog <<'EOF'
DIM lastX = 0
DIM lastY = 0
ON Click
    lastX = PointerX
    lastY = PointerY
    ME.Stroke lastX, lastY, lastX, lastY, Rgb(255, 0, 0)
END ON
ON Drag
    ME.Stroke lastX, lastY, PointerX, PointerY, Rgb(255, 0, 0)
    lastX = PointerX
    lastY = PointerY
END ON
ON Key(name)
    IF name = "U" THEN ME.UndoPaint
    IF name = "C" THEN ME.ClearPaint
    IF name = "F" THEN ME.Flood 110, 110, Rgb(0, 0, 255)
    IF name = "S" THEN ME.Stamp "star", 250, 180, 2, 0, Rgb(0, 255, 0)
    IF name = "E" THEN ME.Erase 200, 150, 200, 150
    IF name = "G" THEN GoScene "main"
    IF name = "D" THEN Destroy ME
    IF name = "P" THEN Print ME.PaintAt(200, 120)
    IF name = "A" THEN Print ME.Painted
END ON
EOF
}

test_strokes_floods_stamps_and_rubbing_out_show() {
    make_easel
    play <<'EOF'
drag 200 101 200 300
key F
key S
key E
shot all.png
key C
shot none.png
key F
key A
EOF
    expect_pixels all.png 200,120=FF0000 200,205=000000 100,100=0000FF 99,100=000000 \
        193,199=0000FF 280,120=000000 235,165=00FF00 200,150=000000
    expect_pixels none.png 200,120=000000 235,165=000000
    expect_printed 1
}

test_undo_goes_back_a_press_at_a_time() {
    make_easel
    play <<'EOF'
drag 120 120 280 120
drag 120 180 280 180
key U
shot one.png
key U
key U
key A
EOF
    expect_pixels one.png 200,120=FF0000 200,180=000000
    expect_printed 0
}

test_each_child_finds_their_own_painting_again() {
    make_easel
    play --save-dir saves --child Ada <<<$'click 200 120\nkey G\nkey P'
    expect_printed 16711680
    play --save-dir saves --child Bo <<<$'key P\nkey F\nkey D'
    expect_printed -1
    play --save-dir saves --child Ada <<<'key P'
    expect_printed 16711680
    play --save-dir saves --child Bo <<<'shot bo.png'
    expect_pixels bo.png 200,120=0000FF
}

test_a_turned_canvas_is_painted_under_the_pointer() {
    make_easel
    printf '%s\n' angle=90 scale=2 >>title/scenes/main.sam
    play <<<$'click 150 300\nshot turned.png'
    expect_pixels turned.png 150,300=FF0000 150,320=000000
}

test_painting_on_an_ordinary_object_is_a_fault() {
    make_easel
    sed -i /canvas/d title/scenes/main.sam
    play_for 1 <<<'key F'
    expect_contains stderr "'sheet' cannot be painted on"
}

test_a_texture_fills_its_box_and_moves() {
    object pond x=200 y=150 width=200 height=100 texture=Water
    play <<<$'shot a.png\nwait 1\nshot b.png\nexpect pond.texture = "water"'
    expect_equal "$(convert a.png -format '%@' info:)" 200x100+100+100
    expect_between "$(compare -metric AE a.png b.png null: 2>&1 || true)" 5000 20000
}

test_an_unknown_texture_is_named() {
    object pond width=20 height=10 script=pond
    put scripts/pond.nog <<<'ME.texture = "lava"'
    play_for 1 <<<'wait 0'
    expect_contains stderr "no texture 'lava'" 'water clouds fire sparkle'
}

# A and É are red and green bars, and B, on the second row, is a blue one.
make_font() {
    mkdir -p title/interface
    convert -size 80x80 xc:none +antialias -fill red -draw 'rectangle 5,0 14,39' \
        -fill lime -draw 'rectangle 50,0 69,39' -fill blue -draw 'rectangle 0,40 9,79' \
        -orient TopLeft title/interface/Bars.tga
    printf 'AÉ\nB\n' | put interface/bars.font
    object sign x=320 y=240 font=bars fontSize=30 text=béa
}

test_a_painted_font_shows_however_its_list_was_saved() {
    make_font
    play <<<'shot clean.png'
    expect_pixels clean.png 303,240=0000FF 320,240=00FF00 337,240=FF0000
    printf '\xEF\xBB\xBF\r\n A\tE\xCC\x81 \r\n\r\nB' | put interface/bars.font
    build_title
    play <<<'shot untidy.png'
    cmp clean.png untidy.png
}

test_a_mistake_in_a_painted_font_is_named() {
    make_font
    build_title
    local list complaint
    while IFS='|' read -r list complaint; do
        printf '%b' "$list" | put interface/bars.font
        expect_status 1 sam build title -o title.pak
        expect_contains stderr bars.font "$complaint"
    done <<'EOF'
|lists no characters
AB\nA|:2: error: 'A' is already on line 1
ABC\nD|do not divide into the 3 columns
AB\nCD|nothing is painted for 'D'
EOF
    rm title/interface/Bars.tga
    expect_status 1 sam build title -o title.pak
    expect_contains stderr 'no bars.tga or bars.png'
}

run_tests "$@"
