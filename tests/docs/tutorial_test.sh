#!/usr/bin/env bash
# Follows the tutorial as a reader would: runs its `sh` blocks, writes each block whose first line
# names a file of the title, and at the end of each step plays what there is.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# Prints the page as a shell script.
commands_of() {
    awk '
        /^## / && ++steps > 1 { print "play_step " steps - 1 }
        /^```/ && kind { if (is_file) print "END_OF_FILE"; kind = is_file = ""; next }
        /^```/ { kind = $0; first = NR + 1; next }
        NR == first && NF == 2 && length($1) == 1 && $2 ~ /\/|[.](ini|play)$/ {
            print "cat >ducks/" $2 " <<\047END_OF_FILE\047"
            is_file = 1
        }
        match($0, /^Delete `[^`]*/) { print "rm ducks/" substr($0, 9, RLENGTH - 8) }
        is_file || kind == "```sh" { print }' "$1"
}

# What the reader is told to try, by step.
play_step() {
    case $1 in
    3) printf '%s\n' "click duck" 'expect duck.animation = "flap"' ;;
    4) printf '%s\n' "click duck" "wait 3" "click duck" "wait 3" "click duck" "wait 1.9" \
        "expect duck.x > 640" "wait 3" "expect duck.x = 400" "expect duck.presses = 0" ;;
    6) printf '%s\n' "click first" "click second" "wait 3" "click first" "wait 1" \
        'expect counter.text = "2"' "shot tutorial-ducks.png" ;;
    7) printf '%s\n' "seed 3" "wait 3" "shot tutorial-quiz.png" "monkey 20" ;;
    *) echo "wait 0.1" ;;
    esac >step.play
    sam build ducks -o step.pak
    tumblebrick step.pak --headless --play step.play
}

# With PICTURES=docs/noggin, this also renews the page's screenshots.
test_the_tutorial_can_be_followed() {
    ln -s "$ROOT/content" content
    commands_of "$ROOT/docs/noggin/tutorial.md" >tutorial.sh
    # shellcheck source=/dev/null
    source tutorial.sh
    expect_status 0 sam check --strict ducks
    noggin fmt --check ducks/scripts/*.nog
    [[ -s ducks.pak ]] || fail "the last step was not reached"
    [[ ! ${PICTURES:-} ]] || cp tutorial-*.png "$ROOT/$PICTURES"
}

run_tests "$@"
