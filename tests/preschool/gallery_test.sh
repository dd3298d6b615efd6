#!/bin/bash
# The gallery of finished pictures, in a small title of its own.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# run_gallery: runs standard input as a script, with a page that Finish fills with one shade of red.
run_gallery() {
    mkdir -p title/{scenes,scripts,props}
    cp "$COMMON/props/brick.avi" title/props
    cp "$TITLE/scripts/lib/gallery.nog" title/scripts
    printf '%s\n' '[title]' 'id = gallery' 'name = Gallery' 'start = room' >title/title.ini
    printf '%s\n' '[object page]' 'script = visit' 'canvas = true' 'x = 320' 'y = 240' 'width = 432' 'height = 324' \
        '[object frame]' 'x = 60' 'y = 60' 'width = 108' 'height = 81' >title/scenes/room.sam
    cat >title/scripts/visit.nog <<SCRIPT
USE "gallery"
SUB Finish(shade AS NUMBER, scribble AS BOOLEAN)
    ME.Stroke 320, 240, 320, 240, Rgb(shade * 8, 0, 0), 900
    AddPicture ME, 0, scribble
END SUB
SUB PrintShades
    DIM shades = ""
    FOR n = 1 TO PictureCount
        ShowThumbnail Named("frame"), n
        shades &= " " & Named("frame").PaintAt(60, 60) \\ 65536 \\ 8
    NEXT
    Print "shades" & shades
END SUB
ON Start
$(cat)
Quit
END ON
SCRIPT
    expect_status 0 sam build title -o gallery.pak -q
    expect_status 0 tumblebrick gallery.pak --headless --save-dir saves "$@"
}

test_the_newest_pictures_survive_a_restart_and_belong_to_one_child() {
    run_gallery --child Ada <<<$'FOR n = 1 TO 20\nFinish n, FALSE\nNEXT'
    run_gallery --child Ada <<<'PrintShades'
    expect_equal "$(cat stdout)" "shades $(seq 20 -1 5 | xargs)"
    run_gallery --child Ben <<<'PrintShades'
    expect_equal "$(cat stdout)" shades
}

test_scribbles_do_not_push_out_pictures_that_took_work() {
    run_gallery <<<$'FOR n = 1 TO 31\nFinish n, n > 12\nNEXT\nPrintShades'
    expect_equal "$(cat stdout)" "shades 31 30 29 28 $(seq 12 -1 1 | xargs)"
}

test_a_picture_is_exported_at_full_size() {
    run_gallery --child Ada <<<$'Finish 31, FALSE\nFinish 3, FALSE\nPrint ExportPicture(2)'
    expect_equal "$(ffmpeg -v error -i 'saves/creations/Ada picture 1.png' -f rawvideo -pix_fmt rgb24 - |
        od -An -v -tu1 -w3 | uniq -c | xargs)" "$((432 * 324)) 255 0 0"
}

run_tests "$@"
