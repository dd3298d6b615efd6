#!/bin/bash
# Painting at the easel.
# shellcheck source=tests/preschool/studio.sh
. "$(dirname "${BASH_SOURCE[0]}")/studio.sh"

strokes() {
    for y in 60 110 160 210 260; do printf 'drag 150 %d 480 %d\nwait 1\n' $y $y; done
}

# Straight lines between these eight samples would stray 9 pixels from the circle.
test_a_fast_circle_is_round() {
    visit finger-paint --fps 60 <<END
click brush
$(awk 'BEGIN { for (i = 0; i <= 8; i++)
        printf "%s %.0f %.0f\n", i ? "point" : "press", 320 + 120 * cos(i * 0.785398), 180 + 120 * sin(i * 0.785398) }')
release 440 180
wait 0.5
shot circle.png
END
    ffmpeg -v error -i circle.png -vf crop=300:300:170:30 -f rawvideo -pix_fmt gray - | od -An -v -tu1 -w1 |
        awk '$1 < 180 {
            x = (NR - 1) % 300 - 149.5; y = int((NR - 1) / 300) - 149.5
            degree = int(atan2(y, x) * 57.29578 + 180) % 360; sum[degree] += sqrt(x * x + y * y); count[degree]++
        }
        END { for (d = 0; d < 360; d++) if (!count[d] || (sum[d] / count[d] - 120) ^ 2 > 4) print "astray at", d }' >faults
    expect_equal "$(cat faults)" ''
}

test_a_painting_survives_a_restart() {
    visit finger-paint <<<$'shot blank.png\n'"$(strokes)"$'\nshot before.png'
    visit finger-paint <<<'shot after.png'
    expect_same_page before.png after.png
    expect_another_page blank.png after.png
}

test_every_tool_leaves_a_mark_that_undo_takes_back() {
    local tool steps=$'follow 150\nwait 12\nshot start.png\nexpect levels.highestLevel = 3' n=0
    for tool in stamp{,,,} roller{,,} brush{,,,}; do
        n=$((n + 1))
        steps+=$'\n'"click $tool"$'\ndrag 140 60 300 300\nwait 0.3\n'"shot mark$n.png"$'\nclick undo\nwait 0.3\n'"shot undone$n.png"
    done
    visit finger-paint <<<"$steps"
    expect_equal "$(for shot in start.png mark*.png; do page_of "$shot"; done | sort -u | wc -l)" 12
    expect_equal "$(for shot in start.png undone*.png; do page_of "$shot"; done | sort -u | wc -l)" 1
}

test_a_new_page_keeps_the_old_one_and_a_blank_one_is_not_kept() {
    visit finger-paint <<END
shot blank.png
$(strokes)
click finish
click finish
wait 12
click finish
wait 1
shot new.png
expect gallery.picturesEverKept = 1
expect rewards.bricksEarned = 1
END
    expect_same_page blank.png new.png
    expect_equal "$(traced say blank)" studio.blank
}

test_hammering_on_undo_puts_the_painting_in_the_gallery() {
    visit finger-paint <<END
$(strokes)
click undo
wait 1
expect gallery.picturesEverKept = 0
$(printf 'click undo\n%.0s' {1..9})
expect gallery.picturesEverKept = 1
END
}

test_mashing_spares_the_gallery() {
    expect_mashing_spares_the_gallery finger-paint
}

run_tests "$@"
