#!/usr/bin/env bash
# `noggin fmt`. tests/unit/noggin_syntax_test.c has its properties.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

test_an_untidy_script_is_rewritten_once() {
    printf '%s\r\n' $'\xEF\xBB\xBF' "dim Text as list  of string   'mine  " "" "" "on click queue" \
        $'\tif me.X>1 then' "print Text [1]&len( \"a\" )" "   rem Why" "end   if" "me.moveto 1,-2,3" "END on" "" >duck.nog
    expect_status 1 noggin fmt --check duck.nog
    expect_contains stderr "duck.nog:1: this is not the standard layout"
    noggin fmt duck.nog
    diff - duck.nog <<'EOF'
DIM Text AS LIST OF STRING 'mine

ON Click QUEUE
    IF ME.x > 1 THEN
        Print Text[1] & Len("a")
        REM Why
    END IF
    ME.MoveTo 1, -2, 3
END ON
EOF
    noggin fmt --check duck.nog
}

test_an_underscore_that_ends_a_line_is_a_mistake_whatever_follows() {
    local ending
    for ending in "" " " "\f\n" "\xC2\xA0\n"; do
        printf "Print 1 + _%b" "$ending" >a.nog
        expect_status 1 noggin fmt a.nog
        expect_contains stderr "a line needs no '_'"
    done
}

test_check_changes_nothing_and_names_every_file() {
    echo "print 1" | tee a.nog b.nog >before
    expect_status 1 noggin fmt --check a.nog b.nog
    expect_contains stderr a.nog:1 b.nog:1
    cmp a.nog before
}

test_a_script_that_cannot_be_read_is_left_alone() {
    printf 'if a then\nprint "x\n' | tee bad.nog >before
    echo "print 1" >good.nog
    expect_status 1 noggin fmt bad.nog good.nog
    expect_contains stderr "bad.nog:1:1: error: this IF is never closed" "bad.nog:2:7: error"
    cmp bad.nog before
    expect_equal "$(cat good.nog)" "Print 1"
}

test_mistakes_of_meaning_do_not_stop_it() {
    echo 'sound  nowhere+"a"' >duck.nog
    noggin fmt duck.nog
    expect_equal "$(cat duck.nog)" 'Sound nowhere + "a"'
}

test_a_librarys_sub_is_not_taken_for_a_habit() {
    printf 'SUB Hide\nEND SUB\n' >moves.nog
    printf 'USE "moves"\nHide\n' >duck.nog
    noggin fmt --check duck.nog
}

test_a_link_and_permissions_are_kept() {
    echo "print 1" >real.nog
    chmod 640 real.nog
    ln -s real.nog link.nog
    noggin fmt link.nog
    [[ -L link.nog ]] || fail "the link was replaced"
    expect_equal "$(stat -c %a real.nog) $(cat real.nog)" "640 Print 1"
}

test_a_read_only_script_is_left_alone() {
    echo "print 1" >locked.nog
    chmod 444 locked.nog
    expect_status 1 noggin fmt locked.nog
    expect_contains stderr "locked.nog" "read-only"
    expect_equal "$(cat locked.nog)" "print 1"
}

run_tests "$@"
