#!/bin/bash
# The bus that animals get on and off.
# shellcheck source=tests/preschool/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_generated_sums_fit_the_bus_and_only_level_1_never_takes_away() {
    run_script add-take_rounds.nog
    expect_equal "$(cat stdout)" '1+ 2+ 2- 3+ 3-'
}

test_the_spoken_sum_is_true_and_is_what_the_child_did() {
    play_scene add-take --seed 3 <<<'follow 240'
    awk '{ last = $3; sub(/.*\./, "", last) }
        $3 ~ /^add-take\.riding/ { riding = aboard = last + 0 }
        $3 == "snap" && !asked { aboard++ }
        $3 == "bus-bell" && rung++ { aboard-- }
        $3 == "add-take.ask" { asked = 1 }
        $3 ~ /^add-take\.plus/ { change = last; added++ }
        $3 ~ /^add-take\.minus/ { change = -last; taken++ }
        $3 ~ /^add-take\.makes/ {
            if (riding + change != last || aboard != last) print "untrue:", $0
            asked = rung = 0
        }
        END { if (!added || !taken) print "added", added, "and took away", taken }' trace >faults
    expect_equal "$(cat faults)" ''
}

test_riders_can_be_counted_once_each_but_only_after_the_question() {
    # The first two seats, of which a round that adds fills at least one at its start and both at its end.
    local first='click 284 230' second='click 364 230' boarding
    play_scene add-take <<<'wait 8'
    boarding=$(traced say '[.]on[.]')
    play_scene add-take <<END
wait 3
$first
wait 1
expect game.counted = 0
$(for _ in $(seq "${boarding##*.}"); do echo move; done)
wait 4
expect game.asking = TRUE
$second
wait 1
$second
wait 1
$first
wait 1
expect game.counted = 2
END
    expect_equal "$(traced say '^number')" 'number.1 number.2'
    expect_equal "$(traced record .)" ''
}

test_the_bus_hoots_when_its_face_is_pressed() {
    play_scene add-take <<<$'wait 3\nclick 606 230\nwait 1'
    expect_equal "$(traced sound horn)" bus-horn
}

run_tests "$@"
