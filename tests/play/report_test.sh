#!/usr/bin/env bash
# `tumblebrick report`.
# shellcheck source=tests/play/title.sh
. "$(dirname "${BASH_SOURCE[0]}")/title.sh"

# answer CHILD...: each gives three answers, two of them right.
answer() {
    object quiz script=quiz
    put text/en.po <<<$'msgid "skill.K.1"\nmsgstr "Bricks & <mortar>"'
    put scripts/quiz.nog <<<'Record "K.1", TRUE : Record "K.1", FALSE : Record "K.1", TRUE'
    local child
    for child in "$@"; do
        play --save-dir saves --child "$child" <<<'wait 0'
    done
}

report() {
    expect_status 0 tumblebrick report --save-dir saves --format "$1"
}

test_names_stay_text() {
    answer '=1+1' '<b>' '@a;-1, "x"'
    report json
    expect_equal "$(jq -c '.[0]' stdout)" \
        '{"child":"<b>","title":"test","scene":"main","skill":"K.1","tries":3,"correct":2}'
    expect_equal "$(jq -r '.[1:][].child' stdout)" $'=1+1\n@a;-1, "x"'
    report csv
    expect_printed child,title,scene,skill,tries,correct '<b>,test,main,K.1,3,2' \
        "'=1+1,test,main,K.1,3,2" "\"'@a;-1, \"\"x\"\"\",test,main,K.1,3,2"
    report html
    expect_contains stdout '&lt;b&gt;' '>=1+1<' 'Bricks &amp; &lt;mortar&gt;' '67%</strong> right: 2 of 3'
    ! grep -E '<b>|<script|src=|href="[^#]|url\(|//' stdout || fail "the page is not plain and whole"
}

# move_answers TIME...: gives the answers these times, in seconds since 1970.
move_answers() {
    local row=0 time
    for time in "$@"; do
        sqlite3 saves/records.db "UPDATE answers SET time = $time WHERE rowid = $((++row))"
    done
}

expect_dots() {
    report html
    expect_equal "$(sed -n 's/^<circle cx="\([0-9]*\).*cy="\([0-9]*\).*<title>\(.*\)<\/title>.*/\1,\2 \3/p' stdout)" \
        "$(printf '%s\n' "$@")"
}

test_the_chart_follows_local_days_and_then_weeks() {
    answer Zoë
    local day=86400 noon=1772366400 # 1 March 2026
    move_answers $noon $((noon + day / 4)) $((noon + 2 * day))
    TZ=UTC0 expect_dots '52,66 1 Mar 2026: 1 of 2 right' '304,10 3 Mar 2026: 1 of 1 right'
    TZ=EAST-9 expect_dots '52,10 1 Mar 2026: 1 of 1 right' '178,122 2 Mar 2026: 0 of 1 right' \
        '304,10 3 Mar 2026: 1 of 1 right'
    move_answers $noon $((noon + 6 * day)) $((noon + 195 * day))
    TZ=UTC0 expect_dots '52,66 From 1 Mar 2026: 1 of 2 right' '304,10 From 12 Sep 2026: 1 of 1 right'
    # A computer whose clock has lost its battery.
    move_answers 0 $noon $noon
    TZ=UTC0 expect_dots '52,10 From 1 Jan 1970: 1 of 1 right' '304,66 From 1 Mar 2026: 1 of 2 right'
}

test_a_folder_with_no_records_is_left_as_it_is() {
    mkdir saves
    report json
    expect_printed '[]'
    report html
    expect_contains stdout 'No answers are recorded yet'
    expect_equal "$(ls saves)" ''
}

test_errors_name_the_cause() {
    expect_status 1 tumblebrick report --save-dir saves --format json
    expect_contains stderr 'saves: there is no such folder'
    expect_status 2 tumblebrick report --save-dir saves --format pdf
    expect_contains stderr "html, csv or json, not 'pdf'"

    answer Zoë
    expect_status 1 bash -c 'tumblebrick report --save-dir saves >/dev/full'
    expect_contains stderr 'cannot write the report'
    sqlite3 saves/records.db 'PRAGMA user_version = 9'
    expect_status 1 tumblebrick report --save-dir saves --format csv
    expect_contains stderr 'saves/records.db: a newer Tumblebrick made it'
    echo 'not what it should be' | tee damaged >saves/records.db
    expect_status 1 tumblebrick report --save-dir saves --format csv
    expect_contains stderr 'records.db: it is damaged'
    expect_printed ''
    cmp damaged saves/records.db
}

run_tests "$@"
