#!/bin/bash
# The counting game of content/preschool, played as children would play it.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

TITLE=$ROOT/content/preschool

# play_count [PLAYER OPTIONS...]: plays standard input, and leaves what happened in ./trace.
# The rules are in seconds, so few frames a second test them as well as many, and sooner.
play_count() {
    cat >test.play
    expect_status 0 tumblebrick "$BUILD/preschool.pak" --headless --fps 10 --play test.play --trace trace "$@"
}

# traced KIND PATTERN: the last word of each such event, on one line.
traced() {
    awk -v kind="$1" -v pattern="$2" '$2 == kind && $NF ~ pattern { print $NF }' trace | xargs
}

# Counts the ducks of the first round. There are three of them, with this seed.
count_three_ducks() {
    printf '%s\n' 'seed 1' 'wait 2' 'expect game.total = 3' move move move
}

test_following_rises_through_the_levels_in_fair_rounds() {
    local seed
    for seed in 1 2 3; do
        play_count --seed $seed <<<'follow 180'
        expect_equal "$(traced record FALSE)" ''
        # Each round counts up from one to its total, which fits the level and differs from the last.
        awk 'BEGIN { split("1 3 6", fewest); split("3 6 10", most) }
            $3 ~ /^number\./ && substr($3, 8) != ++counted { print "miscounted:", $0 }
            $3 ~ /^count\.total\./ {
                total = substr($3, 13) + 0
                level = rounds < 6 ? int(rounds / 3) + 1 : 3
                if (total != counted || total == last || total < fewest[level] || total > most[level])
                    print "unfair round:", $0
                last = total; counted = 0; rounds++
            }
            $3 ~ /^praise\./ { if ($3 == praise) print "same praise:", $0; praise = $3 }
            END { if (rounds < 7) print "only", rounds, "rounds" }' trace >faults
        expect_equal "$(cat faults)" ''
    done
}

test_generated_choices_hold_the_answer_exactly_once() {
    cp "$TITLE/scripts/lib/rounds.nog" "$ROOT/tests/play/count_rounds.nog" .
    expect_status 0 noggin run count_rounds.nog
    expect_equal "$(cat stdout)" 'checked 3000 rounds'
}

test_wrong_answers_climb_the_hint_ladder() {
    play_count <<EOF
$(count_three_ducks)
miss
miss
expect hand.visible = FALSE
miss
wait 1
expect hand.visible = TRUE
expect halo.visible = TRUE
move
wait 1
expect hand.visible = FALSE
expect halo.visible = FALSE
EOF
    [[ $(traced say .) == *'count.ask encourage.'?' count.hint.3 hint.show praise.'? ]] || fail "$(cat trace)"
    expect_equal "$(traced record .)" 'FALSE FALSE FALSE TRUE'
}

test_the_level_falls_after_three_wrong_answers() {
    play_count <<EOF
follow 0
EOF
}

test_an_idle_child_is_prompted_three_times_and_then_left_alone() {
    play_count <<<$'wait 90\nexpect hand.visible = TRUE\nmove\nwait 1'
    expect_equal "$(awk '$2 == "say" && $1 < 90 { printf "%.0f %s\n", $1, $3 }' trace | xargs)" \
        '0 count.start 7 count.touch 15 count.next 25 hint.show'
    expect_equal "$(traced say number)" number.1
}

test_pressing_the_host_repeats_the_question() {
    play_count <<EOF
$(count_three_ducks)
wait 2
click host
wait 1
EOF
    [[ $(traced say .) == *'count.ask count.ask' ]] || fail "$(cat trace)"
}

test_a_duck_is_counted_once_however_often_it_is_pressed() {
    play_count <<<$'seed 1\nwait 2\nclick 412 236\nclick 412 236\nwait 1\nclick 412 236\nexpect game.counted = 1'
    expect_equal "$(traced say number)" number.1
    expect_equal "$(traced sound quack)" 'quack quack quack'
}

test_home_leads_to_the_welcome_and_back_with_the_bricks_kept() {
    play_count <<EOF
$(count_three_ducks)
move
wait 5
click home
wait 1
expect scene welcome
expect house.frame = 2
move
wait 1
expect scene count
EOF
}

test_mashing_leaves_no_dead_end() {
    play_count <<<$'monkey 300\nfollow 60'
    expect_between "$(awk '$1 > 300 && $2 == "record" && $NF == "TRUE"' trace | wc -l)" 2 10
}

test_the_mix_is_audible_and_never_clips() {
    play_count --audio-out heard.wav <<<$'follow 25\nmonkey 25'
    sox heard.wav -n stats 2>levels
    expect_between "$(awk '/^RMS lev/ { print $4 }' levels)" -30 -15
    expect_between "$(awk '/^Pk lev/ { print $4 }' levels)" -12 -0.5
}

test_every_line_has_a_recording_of_its_present_words() {
    local id words
    "$TITLE/art/lines.sh" "$TITLE" >lines
    expect_equal "$(find "$TITLE/dialogs/en" -name '*.ogg' -o -name '*.wav' | wc -l)" "$(wc -l <lines)"
    while IFS=$'\t' read -r id words; do
        [[ -f $TITLE/dialogs/en/$id.wav ]] || expect_equal "$(soxi -a "$TITLE/dialogs/en/$id.ogg")" "title=$words"
    done <lines
}

run_tests "$@"
