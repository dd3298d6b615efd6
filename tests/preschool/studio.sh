# shellcheck shell=bash
# What the suites of finger-paint, colouring-book and stickers share.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

# visit SCENE: plays standard input as one child, whose saves last from visit to visit.
visit() {
    play_scene "$@" --child Ada --save-dir saves
}

# page_of SHOT: a digest of the page, short of the foot that a chosen pot or crayon reaches over.
page_of() {
    ffmpeg -v error -i "$1" -vf crop=432:310:104:18 -f md5 -
}

expect_same_page() {
    expect_equal "$(page_of "$1")" "$(page_of "$2")"
}

expect_another_page() {
    [[ $(page_of "$1") != "$(page_of "$2")" ]] || fail "$1 and $2 show the same page"
}

# expect_mashing_spares_the_gallery SCENE: once a full gallery drops only scribbles, a picture that took
# work is lost only to another such. Five minutes of mashing must make far too few of those to flush it.
expect_mashing_spares_the_gallery() {
    visit "$1" <<<$'monkey 300 except home\nexpect gallery.worksEverKept <= 3'
}
