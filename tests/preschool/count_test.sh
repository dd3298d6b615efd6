#!/bin/bash
# The counting game.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_rounds_count_up_to_a_total_that_fits_the_level() {
    play_scene count --seed 2 <<<'follow 180'
    awk 'BEGIN { split("1 3 6", fewest); split("3 6 10", most) }
        $3 ~ /^number\./ && substr($3, 8) != ++counted { print "miscounted:", $0 }
        $3 ~ /^count\.total\./ {
            total = substr($3, 13) + 0
            level = rounds < 6 ? int(rounds / 3) + 1 : 3
            if (total != counted || total == last || total < fewest[level] || total > most[level])
                print "unfair round:", $0
            last = total; counted = 0; rounds++
        }
        END { if (rounds < 7) print "only", rounds, "rounds" }' trace >faults
    expect_equal "$(cat faults)" ''
}

test_generated_choices_hold_the_answer_exactly_once() {
    run_script count_rounds.nog
    expect_equal "$(cat stdout)" 'checked 3000 rounds'
}

test_an_idle_child_is_prompted_at_7_15_and_25_seconds() {
    play_scene count <<<'wait 90'
    expect_equal "$(awk '$2 == "say" { printf "%.0f %s\n", $1, $3 }' trace | xargs)" \
        '0 count.start 7 count.touch 15 count.next 25 pup.show'
}

test_a_duck_is_counted_once_however_often_it_is_pressed() {
    play_scene count <<<$'wait 2\nclick duck\nclick duck\nwait 1\nclick duck\nexpect game.counted = 1'
    expect_equal "$(traced say number)" number.1
    expect_equal "$(traced sound quack)" 'quack quack quack'
}

test_drawing_less_often_changes_neither_the_run_nor_a_shot() {
    play_scene count --draw-every 1 <<<$'monkey 20 except home\nshot all.png'
    mv trace all.trace
    play_scene count <<<$'monkey 20 except home\nshot few.png'
    cmp all.trace trace
    cmp all.png few.png
}

test_the_mix_is_audible_and_never_clips() {
    play_scene count --audio-out heard.wav <<<$'follow 25\nmonkey 25 except home'
    sox heard.wav -n stats 2>levels
    expect_between "$(awk '/^RMS lev/ { print $4 }' levels)" -30 -15
    expect_between "$(awk '/^Pk lev/ { print $4 }' levels)" -12 -0.5
}

test_a_child_who_gives_up_on_a_round_comes_back_to_an_easier_one() {
    local child=(--child Ada --save-dir saves)
    play_scene count "${child[@]}" <<<$'follow 180\nexpect levels.highestLevel = 3'
    play_scene count "${child[@]}" <<<$'move\nexpect game.total >= 6'
    # There is no wrong move while there are ducks to count.
    local moves=''
    for _ in {1..10}; do
        moves+=$'move\n'
        rm -rf tried && cp -r saves tried
        (play_scene count --child Ada --save-dir tried <<<"$moves$(printf 'miss\nwait 2\n%.0s' 1 2 3)") 2>/dev/null || true
        [[ $(traced record .) != 'FALSE FALSE FALSE' ]] || break
    done
    play_scene count --child Ada --save-dir tried <<<'follow 60'
    expect_equal "$(traced say total | cut -d' ' -f1-3 | grep -cE '\.([7-9]|10)' || true)" 0
}

run_tests "$@"
