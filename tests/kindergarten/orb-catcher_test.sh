#!/bin/bash
# shellcheck source=tests/kindergarten/play.sh
. "$(dirname "${BASH_SOURCE[0]}")/play.sh"

test_a_play_file_wins() {
    play_file orb-catcher orb-catcher
    expect_contains trace orb.won scores.best lever 'K.CC.B.5 TRUE'
}

# The kitten goes round the garden blowing bubbles. Then boots cost two orbs.
test_keys_alone_clear_a_wave_and_buy_boots() {
    local steps='' way
    until [[ -f trace && -n $(traced say orb.shop) ]]; do
        ((${#steps} < 5000)) || fail "$(cat trace)"
        for way in left up right down; do
            steps+=$(printf '%s\n' "hold $way" && repeat 2 'wait 0.5' 'tap go' && echo "letgo $way")$'\n'
        done
        play_scene orb-catcher <<<"${steps}wait 6"
    done
    play_scene orb-catcher < <(echo "${steps}wait 6" && printf 'tap %s\nwait 0.5\n' left left up go go go right right down go)
    expect_contains trace orb.how.keys orb.bought
}

test_the_wand_overheats_if_it_is_held_and_cools_again() {
    play_scene orb-catcher <<'END'
wait 12
hold go
wait 4
letgo go
expect kitten.overheated = TRUE
wait 4
expect kitten.overheated = FALSE
END
    expect_equal "$(traced sound orb-steam)" orb-steam
}

test_steady_taps_never_overheat_it() {
    play_scene orb-catcher < <(echo 'wait 12' && repeat 12 'tap go' 'wait 0.6')
    expect_equal "$(traced sound orb-steam)" ''
    expect_contains trace orb-blow
}

test_time_runs_out_but_not_in_a_pause() {
    play_scene orb-catcher <<<$'wait 10\nclick pause\nwait 100\nexpect orb-garden.secondsLeft > 50\nmove\nwait 62'
    expect_between "$(awk '$3 == "orb.time-up" { print $1 }' trace)" 160 172
}

# moves_until LINE: adds to `steps` the right moves that bring the host to say it.
moves_until() {
    until [[ -f trace && -n $(traced say "$1") ]]; do
        steps+=$'move\n'
        play_scene orb-catcher <<<"${steps}wait 0.1"
    done
}

test_a_sprinkler_drains_energy_until_its_console_is_worked() {
    local steps=''
    moves_until orb.bought
    play_scene orb-catcher <<END
${steps}wait 3
click 110 330
wait 15
expect left-sprinkler.spraying = TRUE
expect orb-garden.energy < 10
click 260 420
wait 6
expect left-sprinkler.spraying = FALSE
END
}

test_the_shop_takes_only_the_right_count() {
    local steps=''
    moves_until orb.buy
    play_scene orb-catcher <<<"$steps"$'wait 1\nclick 462 366\nwait 3\nfollow 25'
    expect_equal "$(awk '$3 == "K.CC.B.5" { print $4 }' trace | xargs)" 'FALSE TRUE'
    expect_contains trace orb.too-few orb.bought
}

test_each_child_keeps_a_best_score() {
    play_scene orb-catcher --child Ann --save-dir saves <<<$'follow 14\nwait 100\nmove\nwait 85'
    expect_equal "$(traced say 'scores\.(best|table)')" 'scores.best scores.table'
    play_scene orb-catcher --child Ann --save-dir saves <<<$'follow 8\nwait 100'
    expect_equal "$(traced say 'scores\.(best|table)')" scores.table
    play_scene orb-catcher --child Bo --save-dir saves <<<$'follow 12\nwait 100'
    expect_equal "$(traced say 'scores\.(best|table)')" scores.best
}

run_tests "$@"
