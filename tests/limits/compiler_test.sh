#!/usr/bin/env bash
# The compiler's limits: past one there is one clear error, and up to it every pass copes.
# shellcheck source=tests/limits/limits.sh
. "$(dirname "$0")/limits.sh"

# nest COUNT BEFORE OPEN MIDDLE CLOSE
nest() {
    { printf '%b' "$2" && repeat "$1" "$3" && printf '%b' "$4" && repeat "$1" "$5" && echo; } >big.nog
}

expect_one_error() {
    expect_limit "$1" noggin run big.nog
    expect_equal "$(grep -c error: stderr)" 1
    expect_between "$(wc -c <stderr)" 1 1000
}

expect_output() {
    expect_status 0 capped noggin run big.nog
    expect_equal "$(cat stdout)" "$1"
}

test_expressions_nested_too_deeply() {
    for open in "(" "[" "NOT " "- " "2 ^ " "Abs("; do
        nest 200000 "Print " "$open" 1 ""
        expect_one_error "nested too deeply: the limit is 256"
    done
    nest 200000 "DIM a AS " "LIST OF " NUMBER ""
    expect_one_error "nested too deeply"
    { echo "DIM a0 = 1" && repeat 300 'DIM a%d = [a%d]\n'; } >big.nog
    expect_one_error "nested too deeply"
}

test_chains_that_are_too_long() {
    for link in " + 1" " AND TRUE" ".parent" "[1]" " AS OBJECT"; do
        nest 200000 "Print ME" "$link" "" ""
        expect_one_error "the limit is 999 operators in a row"
    done
}

test_blocks_nested_too_deeply() {
    for open in 'IF TRUE THEN\n' 'IF TRUE THEN ' 'MEANWHILE ' 'DO\n' 'IF FALSE THEN Quit ELSE '; do
        nest 100000 "" "$open" "Print 1" ""
        expect_one_error "the limit is 256 blocks"
    done
}

test_nesting_up_to_the_limits() {
    nest 256 "Print " "(" 1 ")"
    expect_output 1
    nest 998 'DIM n = 1\nPrint n' " + n" "" ""
    expect_output 999
    nest 255 'DIM n = 1\n' 'IF n = 1 THEN\n' 'Print n' '\nEND IF'
    expect_output 1
    nest 250 'FOR n = 1 TO 1\n' 'MEANWHILE ' 'Print n\nNEXT' ""
    expect_output 1
    noggin fmt big.nog
}

test_breadth_has_no_limit() {
    nest 20000 'DIM n = 20000\nIF n = 0 THEN\n' 'ELSEIF n = %d THEN\n' 'Print n\nEND IF' ""
    expect_output 20000
    nest 50000 "Print Len([" "%d, " "0])" ""
    expect_output 50001
    nest 10000 'CONST c0 = 0\n' 'CONST c%d = c%d + 1\n' "Print c10000" ""
    expect_output 10000
}

# Each of these once made the rest of its line be read again.
test_one_long_line_of_mistakes() {
    for mistake in "a(1:" "DIM a = 'x' "; do
        nest 200000 "" "$mistake" "" ""
        expect_one_error "big.nog:1:"
    done
}

test_many_errors_are_counted() {
    repeat 5000 'DIM name%d = nmae%d\n' >big.nog
    expect_status 1 noggin check big.nog
    expect_equal "$(grep -c error: stderr)" 1000
    expect_contains stderr "and 4000 more errors"
}

test_sizes() {
    head -c 17000000 /dev/zero | tr '\0' ' ' >big.nog
    expect_one_error "the limit is 16384 KB"
    nest 300 "Print " a "" ""
    expect_one_error "this name is too long"
    echo "Print 1e999" >big.nog
    expect_one_error "this number is too large"
}

run_tests "$@"
