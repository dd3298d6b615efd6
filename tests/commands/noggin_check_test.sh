#!/usr/bin/env bash
# `noggin check` and `noggin build`: files, how names are found, and what is read how.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

expect_clean() {
    expect_status 0 noggin check "$@"
    expect_equal "$(cat stderr)" ""
}

# expect_prints LINE...: runs the script on standard input.
expect_prints() {
    cat >main.nog
    expect_status 0 noggin run main.nog
    expect_equal "$(cat stdout)" "$(printf '%s\n' "$@")"
}

test_usage() {
    expect_status 0 noggin --help
    expect_contains stdout run check build dis fmt lsp
    expect_status 0 noggin --version
    expect_status 2 noggin
    expect_status 2 noggin frolic
    expect_status 2 noggin check
    expect_status 2 noggin build a.nog
    expect_status 2 noggin build a.nog -o a.nog
}

test_files_that_cannot_be_read() {
    : >empty.nog
    mkdir folder.nog
    printf 'Print 1\nPrint "caf\xE9"\n' >latin.nog
    printf 'Print 1\n' | iconv -t UTF-16 >wide.nog
    echo old >out.nob
    for cause in "missing.nog: error: cannot open it" "empty.nog: error: the file is empty" \
        "folder.nog: error: this is a folder" "latin.nog:2:11: error: this is not UTF-8" \
        "wide.nog:1:1: error: this is not UTF-8"; do
        for command in check fmt "build -o out.nob"; do
            read -ra words <<<"$command"
            expect_status 1 noggin "${words[@]}" "${cause%%:*}"
            expect_contains stderr "$cause"
        done
    done
    expect_equal "$(cat out.nob)" old
}

test_text_as_editors_save_it() {
    printf '\xEF\xBB\xBFDIM caf\xC3\xA9 = 1\r\nPrint\xC2\xA0cafe\xCC\x81 +\r\n  1 \x27 sum\rPrint 3' |
        expect_prints 2 3
}

test_names_in_any_script() {
    expect_prints 6 <<'EOF'
DIM 鸭子 = 1 : DIM утка_2 = 2 : DIM बतख़ = 3
PRINT 鸭子 + утка_2 + बतख़
EOF
}

test_a_built_program_runs_and_is_the_same_each_time() {
    echo 'Print 6 * 7' >a.nog
    noggin build a.nog -o one.nob
    noggin build a.nog -o two.nob
    cmp one.nob two.nob
    expect_equal "$(noggin run one.nob)" 42
}

test_precedence() {
    expect_prints -4 512 0.5 5 33 TRUE TRUE <<'EOF'
Print -2 ^ 2
Print 2 ^ 3 ^ 2
Print 2 ^ -1
Print 1 + 8 \ 4 * 2
Print 1 + 2 & 3
Print NOT 1 & 2 = "21"
Print TRUE OR TRUE AND FALSE
EOF
}

test_brackets_in_a_call_statement() {
    expect_prints 4 3 -1 2 7 7 TRUE <<'EOF'
TYPE Box : size AS NUMBER : END TYPE
DIM box = NEW Box
FUNCTION Boxed(_unused AS NUMBER) AS Box : RETURN box : END FUNCTION
SUB Hop(n AS NUMBER) : Print n : END SUB
Hop (1 + 1) * 2
Hop(3)
Hop -1
Hop [1, 2][2]
Boxed(1).size = 7
Hop(box).size
Hop (box).size
Print(1 + 1) = 2
EOF
}

test_a_line_may_go_on_without_an_indent() {
    expect_prints 3 6 <<'EOF'
FUNCTION Pause AS NUMBER : RETURN 1 : END FUNCTION
DIM n = 1 +
Pause * 2
Print n
ON Every 2 *
Pause RESTART
    Print Max(n,
    n * 2)
    Quit
END ON
EOF
}

test_one_line_ifs() {
    expect_prints b c e f <<'EOF'
IF TRUE THEN IF FALSE THEN Print "a" ELSE Print "b" : Print "c"
IF FALSE THEN IF TRUE THEN Print "d" ELSE Print "d"
IF FALSE THEN Print "d" : Print "d" ELSE Print "e"
IF TRUE THEN FOR i = 1 TO 1 : Print "f" : NEXT ELSE Print "g"
EOF
}

test_empty_lists_and_nothing_take_their_types_from_their_places() {
    expect_prints 2 0 TRUE 1 <<'EOF'
TYPE Ball : size AS NUMBER : END TYPE
DIM rows = [[], ["a"]]
DIM balls AS LIST OF Ball = Fill(2, NOTHING)
DIM ages AS MAP OF LIST OF NUMBER = []
ages["a"] = []
Print Len(rows) : Print Len(ages["a"]) : Print balls[2] = NOTHING
Append rows[1], "b"
Print Len(rows[1])
EOF
}

test_own_names_hide_built_ins_and_later_fields() {
    expect_prints 3 mine 2 <<'EOF'
DIM len = Len("abc")
DIM bounce = "mine"
SUB Hide(n AS NUMBER) : Print n : END SUB
Print len
Print ME.bounce
Hide 2
EOF
    printf 'DIM x = "mine"\nME.x = Len(x)\n' >own.nog
    expect_clean own.nog
}

test_scripts_may_name_each_other_in_circles() {
    printf 'PROPERTY engine AS NumeralTrain\nDIM size = 2\nPrint engine.length + 1\n' >wagon.nog
    printf 'PROPERTY last AS Wagon\nDIM length = last.size * 2\n' >Numeral-Train.NOG
    expect_clean wagon.nog
}

test_a_neighbour_is_compiled_only_if_it_is_named() {
    echo "this is (not NOGGIN" >ball.nog
    printf 'TYPE Ball\n    size AS NUMBER\nEND TYPE\nPrint (NEW Ball).size\n' >duck.nog
    expect_clean duck.nog
}

test_a_title_gives_its_scripts_and_assets() {
    mkdir -p Title/SCRIPTS/{pond,shared} Title/Sounds
    touch Title/title.ini Title/Sounds/Quack.WAV
    printf 'USE "Rounds"\nSUB Cheer\n    Sound "QUACK", level\nEND SUB\nPrint 1\n' >Title/SCRIPTS/pond/duck.nog
    printf 'PROPERTY duck AS Duck\nduck.Cheer\nPrint broken\n' >Title/SCRIPTS/other.nog
    echo 'DIM level = 1 : DIM spare = 2' >Title/SCRIPTS/shared/rounds.nog
    expect_clean Title/SCRIPTS/pond/duck.nog Title/SCRIPTS/shared/rounds.nog
    (cd Title/SCRIPTS/pond && expect_clean duck.nog)
}

test_a_shared_librarys_mistake_is_reported_once() {
    echo 'USE "rounds"' | tee a.nog >b.nog
    echo 'Print nowhere' >rounds.nog
    expect_status 1 noggin check a.nog b.nog rounds.nog
    expect_equal "$(grep -c error: stderr)" 1
}

test_the_titles_scripts_are_clean() {
    mapfile -t scripts < <(find "$ROOT"/content/*/scripts -name '*.nog')
    expect_clean "${scripts[@]}"
}

run_tests "$@"
