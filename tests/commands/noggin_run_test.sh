#!/usr/bin/env bash
# `noggin run` and `noggin dis`, as commands. tests/language has the language itself.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

write_faulty() {
    cat >duck.nog <<'SCRIPT'
FUNCTION Inverse(n AS NUMBER) AS NUMBER
    RETURN 1 / n
END FUNCTION
SUB Show(n AS NUMBER)
    Print Inverse(n)
END SUB
FOR i = 1 TO 0 STEP -1
    Show i
NEXT
SCRIPT
}

test_a_fault_names_the_calls_that_led_to_it_even_when_inlined() {
    write_faulty
    noggin build duck.nog -o duck.nob
    noggin dis duck.nob >listing
    expect_contains listing "inlined from Inverse"
    expect_status 1 noggin run duck.nob
    expect_equal "$(<stdout)" 1
    expect_equal "$(<stderr)" "duck.nog:2: error: division by zero
    in Inverse, at duck.nog:2
    called from Show, at duck.nog:5
    called from top level, at duck.nog:8"
}

test_dis_shows_the_source_without_the_script() {
    write_faulty
    noggin build duck.nog -o duck.nob
    rm duck.nog
    expect_status 0 noggin dis duck.nob
    expect_contains stdout "2| RETURN 1 / n" K_DIVIDE
}

test_dis_lists_every_language_test() {
    for script in "$ROOT"/tests/language/scripts/*.nog; do
        noggin dis "$script" >listing
        expect_contains listing "$(basename "$script"): top level"
    done
}

test_the_same_script_gives_the_same_bytes() {
    noggin build "$ROOT/tests/language/scripts/libraries.nog" -o one.nob
    MALLOC_PERTURB_=77 noggin build "$ROOT/tests/language/scripts/libraries.nog" -o two.nob
    cmp one.nob two.nob
}

test_a_missing_empty_or_cut_off_program_is_refused() {
    write_faulty
    noggin build duck.nog -o duck.nob
    : >empty.nob
    head -c 300 duck.nob >cut.nob
    for file in missing.nob empty.nob cut.nob; do
        for command in run dis; do
            expect_status 1 noggin "$command" "$file"
            expect_contains stderr "$file: "
        done
    done
}

test_the_seed_decides_the_run() {
    echo 'Print Random(1, 1e12)' >dice.nog
    expect_equal "$(noggin run dice.nog --seed 5)" "$(noggin run dice.nog --seed 5)"
    [[ $(noggin run dice.nog --seed 5) != "$(noggin run dice.nog --seed 6)" ]]
    expect_status 2 noggin run dice.nog --fps 0
}

test_a_tick_keeps_the_run_going_only_towards_a_quit() {
    printf 'ON Tick\nPrint Now\nEND ON\n' >ticks.nog
    expect_equal "$(noggin run ticks.nog)" 0
    printf 'ON Tick\nIF Now >= 1 THEN Print Now : Quit\nEND ON\n' >ticks.nog
    expect_equal "$(noggin run ticks.nog --fps 4)" 1
}

test_output_that_cannot_be_written_ends_the_run() {
    printf 'DO\nPrint "quack"\nLOOP\n' >noisy.nog
    expect_status 1 bash -c 'noggin run noisy.nog >/dev/full'
    expect_contains stderr "cannot be written"
}

run_tests "$@"
