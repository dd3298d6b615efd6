#!/usr/bin/env bash
# `noggin lsp`, with Neovim as its client. client.lua explains the steps.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# Does the steps on standard input, in a title whose path needs percent-encoding.
edit() {
    mkdir -p "Zoë's 100% title"/{scripts/shared,sounds,dialogs/en}
    cd "Zoë's 100% title"
    echo "${SETTINGS:-}" >title.ini
    touch sounds/{quack,big-splash}.wav dialogs/en/pond.ask.wav
    printf '%s\n' "DIM score = 0" "' Jumps for *joy*." "SUB Cheer(times AS NUMBER = 1)" \
        "    score += times" "END SUB" >scripts/pup.nog
    echo 'CONST Fête = "🎉" : DIM level = 1' >scripts/shared/rounds.nog
    echo "Print 1" >scripts/duck.nog
    { echo "open scripts/duck.nog" && cat; } >steps
    STEPS=steps ANSWERS=answers nvim --headless --clean -n -c "luafile $ROOT/tests/editors/client.lua" </dev/null
}

# answer NUMBER FILTER
answer() {
    sed -n "$1p" answers | jq -rc "$2"
}

# expect_offers NUMBER LABEL... [not LABEL...]
expect_offers() {
    local label wanted=1
    for label in "${@:2}"; do
        [[ $label == not ]] && wanted=0 && continue
        expect_equal "$label $(answer "$1" "map(select(.label == \"$label\")) | length")" "$label $wanted"
    done
}

test_diagnostics_follow_the_unsaved_text() {
    edit <<'END'
diagnostics
type DIM score = 0\nPrint "🦆é" & scroe\nSound "qauck"
diagnostics
type DIM spare = 0
diagnostics
type Print 2
diagnostics
END
    expect_equal "$(answer 1 length)" 0
    expect_equal "$(answer 2 'map(.covers)')" '["scroe","\"qauck\""]'
    expect_equal "$(answer 2 '.[0].message')" "there is no 'scroe'. Did you mean 'score'?"
    expect_equal "$(answer 3 'map(.severity)')" "[2]"
    expect_equal "$(answer 4 length)" 0
}

test_an_unsaved_script_is_seen_by_the_others() {
    edit <<'END'
type PROPERTY host AS Pup\nPROPERTY frog AS Frog\nhost.Bow\nfrog.Croak
diagnostics
open scripts/pup.nog
type SUB Bow\nEND SUB
open scripts/frog.nog
type SUB Croak\nEND SUB
open scripts/duck.nog
diagnostics
END
    expect_equal "$(answer 1 'map(.covers)')" '["Frog","Bow"]'
    expect_equal "$(answer 2 length)" 0
}

test_completion_in_half_typed_code() {
    edit <<'END'
type USE "rounds"\nSUB Other(hidden AS NUMBER)\nEND SUB\nON Click\nDIM near = 1\nIF Max(ne|
ask completion
type PROPERTY host AS Pup\nON Click\n    IF "🦆" = host.|
ask completion
type TYPE Ball\nsize AS NUMBER\nEND TYPE\nDIM balls = [NEW Ball]\nballs[1].|\nPrint 1
ask completion
type ON |
ask completion
type STATE Calm\nON Click\nBECOME |
ask completion
type DIM friend AS LIST OF |
ask completion
type ' ME.|
ask completion
END
    expect_offers 1 near level Other Random Len WHILE not hidden MoveTo
    expect_offers 2 Cheer score x MoveTo not Random
    expect_equal "$(answer 3 'map(.detail)')" '["size AS NUMBER"]'
    expect_offers 4 Click Every not Print
    expect_equal "$(answer 5 'map(.label)')" '["Calm"]'
    expect_offers 6 NUMBER Pup Duck not Print
    expect_equal "$(answer 7 length)" 0
}

test_shared_scripts_are_one_file_by_either_path() {
    mkdir -p common/scripts
    echo 'CONST Old = 1' >common/scripts/rules.nog
    echo 'CONST Far = 1' >common/scripts/far.nog
    echo 'Print 1' | tee common/scripts/host.nog >common/scripts/pup.nog
    SETTINGS='shares = ../common' edit <<'END'
open ../common/scripts/rules.nog
type CONST Fresh = 2
open ../common/scripts/pup.nog
open ../common/scripts/host.nog
type USE "rules"\nPrint Fresh\nSound "qauck"
diagnostics
open scripts/duck.nog
type USE "rules"\nUSE "far"\nPrint Fresh + F|ar
diagnostics
ask definition
END
    expect_equal "$(answer 1 'map(.covers)')" '["\"qauck\""]'
    expect_equal "$(answer 2 length)" 0
    expect_equal "$(answer 3 .uri)" "file://$(realpath ../common/scripts/far.nog)"
}

test_completion_of_assets() {
    edit <<'END'
type Sound "|
ask completion
type ME.Say "pond.|"
ask completion
type ME.MoveTo 1, 2, 3, "|"
ask completion
type USE "|
ask completion
type Print "|"
ask completion
END
    expect_equal "$(answer 1 'map(.label)')" '["big-splash","quack"]'
    expect_equal "$(answer 2 '.[0].textEdit | [.newText, .range.start.character, .range.end.character]')" \
        '["pond.ask",8,13]'
    expect_offers 3 smooth bounce
    expect_offers 4 rounds not duck
    expect_equal "$(answer 5 length)" 0
}

test_completion_of_messages_and_none_in_a_comment() {
    edit <<'END'
type Send "|"\nON Message "all done"\nEND ON
ask completion
type Print 1 : REM an |
ask completion
END
    expect_offers 1 "all done" not Print
    expect_equal "$(answer 2 length)" 0
}

test_hover() {
    edit <<'END'
type Print Ran|dom(1, 6)
ask hover
type PROPERTY host AS Pup\nhost.Ch|eer
ask hover
type DIM siz|es = [1] ' in pixels
ask hover
type MEAN|WHILE ME.x = 1
ask hover
type Print 1 |+ 1
ask hover
END
    answer 1 .contents.value >text
    expect_contains text "Random(low AS NUMBER, high AS NUMBER) AS NUMBER" "both included"
    answer 2 .contents.value >text
    expect_contains text "SUB Cheer(times AS NUMBER = 1)" 'Jumps for \*joy\*.'
    answer 3 .contents.value >text
    expect_contains text "DIM sizes AS LIST OF NUMBER" "in pixels"
    answer 4 .contents.value >text
    expect_contains text "new task"
    expect_equal "$(answer 5 .)" null
}

test_definitions_across_files() {
    edit <<'END'
type PROPERTY host AS Pup\nhost.Ch|eer
ask definition
type USE "rounds"\nPrint "🦆🦆🦆🦆" & |level
ask definition
type DIM host AS P|up
ask definition
type FOR i = 1 TO 2\nMEANWHILE Print |i\nNEXT
ask definition
type Pri|nt 1
ask definition
END
    local place='"\(.uri | sub(".*/Zo"; "Zo")) \(.range.start.line) \(.range.start.character)"'
    expect_equal "$(answer 1 "$place")" "Zo%C3%AB%27s%20100%25%20title/scripts/pup.nog 2 4"
    expect_equal "$(answer 2 "$place" | cut -d/ -f2-)" "scripts/shared/rounds.nog 0 24"
    expect_equal "$(answer 3 "$place" | cut -d/ -f2-)" "scripts/pup.nog 0 0"
    expect_equal "$(answer 4 "$place" | cut -d/ -f2-)" "scripts/duck.nog 0 4"
    expect_equal "$(answer 5 .)" null
}

test_formatting() {
    edit <<'END'
type on click\nprint "é"&1\nend on
format
END
    expect_equal "$(answer 1 .)" '["ON Click","    Print \"é\" & 1","END ON"]'
}

test_the_manuals_set_up_for_neovim() {
    awk '/^```/ { is_lua = $0 == "```lua"; next } is_lua' "$ROOT/docs/noggin/tools.md" >init.lua
    echo "Prnit 1" >duck.nog
    nvim --headless --clean -n -u init.lua duck.nog \
        -c "lua vim.wait(30000, function() return #vim.diagnostic.get(0) > 0 end, 5)" \
        -c "lua for _, found in ipairs(vim.diagnostic.get(0)) do print(found.message) end" \
        -c "quitall!" </dev/null 2>said
    expect_contains said "Did you mean 'Print'?"
}

test_bad_messages_are_answered_or_refused() {
    local body
    for body in '{oops' '{"id":1,"method":"frolic"}' '{"id":2,"method":"textDocument/hover"}' \
        '{"method":"textDocument/didOpen","params":[]}' '{"id":3,"method":"shutdown"}' '{"method":"exit"}'; do
        printf 'Content-Length: %d\r\n\r\n%s' "${#body}" "$body"
    done >messages
    expect_status 0 noggin lsp <messages
    expect_contains stdout -32700 -32601 '"id":2,"result":null' '"id":3,"result":null'
    expect_status 1 noggin lsp < <(head -c 24 messages)
    expect_contains stderr "cut off"
    expect_status 1 noggin lsp < <(printf 'Content-Length: 99999999999\r\n\r\n')
    expect_contains stderr "Content-Length"
}

run_tests "$@"
