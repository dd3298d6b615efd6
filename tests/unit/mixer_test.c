#include "player/system/sound/mixer.h"

#include "common/random.h"
#include "player/system/sound/pacer.h"
#include "tests/support/listening.h"
#include "tests/support/unit.h"

#include <math.h>
#include <stdlib.h>

enum { DEVICE_BUFFER = 512 };

typedef struct {
    Arena arena;
    Mixer *mixer;
} Desk;

static int set_up(void **state) {
    Desk *desk = *state = calloc(1, sizeof *desk);
    return desk && (desk->mixer = mixer_create()) ? 0 : -1;
}

static int tear_down(void **state) {
    Desk *desk = *state;
    mixer_free(desk->mixer);
    arena_free(&desk->arena);
    free(desk);
    return 0;
}

static MixCommand tone(Desk *desk, double hertz, double amplitude, int rate, double seconds) {
    int length = (int)(seconds * rate);
    SoundEffect effect = {make_tone(&desk->arena, hertz, amplitude, rate, length), length, rate, 1};
    return (MixCommand){MIX_PLAY,    AUDIO_EFFECTS, mixer_time(desk->mixer),
                        .volume = 1, .pitch = 1,    .effect = effect};
}

static Heard listen_for(Desk *desk, double seconds) {
    int count = (int)(seconds * MIX_RATE);
    Stereo *frames = ARENA_NEW(&desk->arena, Stereo, count);
    mixer_render(desk->mixer, frames, count);
    return (Heard){frames, count};
}

static void an_effect_comes_through_unchanged_on_its_very_sample(void **state) {
    Desk *desk = *state;
    static const int16_t samples[] = {8192, -4096, -16384, 2048, 0, 0};
    mixer_command(desk->mixer, (MixCommand){MIX_PLAY, AUDIO_EFFECTS, 12345, .volume = 1, .pitch = 1,
                                            .effect = {samples, 3, MIX_RATE, 2}});
    Heard heard = listen_for(desk, 0.5);
    assert_int_equal(heard_onset(heard, 1e-9), 12345);
    const Stereo expected[] = {{0.25f, -0.125f}, {-0.5f, 0.0625f}, {0, 0}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_true(heard.frames[12345 + i].left == expected[i].left &&
                    heard.frames[12345 + i].right == expected[i].right);
}

static void pitch_is_true_and_the_tone_stays_pure(void **state) {
    Desk *desk = *state;
    static const struct {
        int rate;
        float pitch;
    } cases[] = {{8000, 1}, {22050, 1.4983f}, {44100, 0.5f}, {48000, 1}, {44100, 3.1f}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        MixCommand play = tone(desk, 1000, 0.5, cases[i].rate, 1);
        play.pitch = cases[i].pitch;
        mixer_forget_effects(desk->mixer, mixer_time(desk->mixer), 1);
        mixer_command(desk->mixer, play);
        Heard heard = heard_between(listen_for(desk, 0.3), 0.1, 0.3);
        double hertz = 1000.0 * cases[i].pitch, speed = cases[i].pitch * cases[i].rate / MIX_RATE;
        assert_near(1200 * log2(heard_pitch(heard) / hertz), 0, 0.05);
        for (int k = 0; k < heard.count; k++) {
            double ideal = 0.5 * sin(2 * M_PI * hertz * (k + MIX_RATE * 0.1) / MIX_RATE);
            assert_near(heard.frames[k].left, ideal, (speed > 2 ? 0.005 : 0.0005));
        }
    }
}

static void what_is_raised_past_the_top_does_not_fold_back(void **state) {
    Desk *desk = *state;
    MixCommand play = tone(desk, 18000, 0.5, MIX_RATE, 0.5);
    play.pitch = 2;
    mixer_command(desk->mixer, play);
    assert_true(heard_peak(heard_between(listen_for(desk, 0.2), 0.01, 0.2)) < 0.001);
}

static void pan_and_volume_set_each_side(void **state) {
    Desk *desk = *state;
    static const float cases[][3] = {{-1, 1, 0}, {0, 1, 1}, {0.5f, 0.625f, 1}, {1, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        MixCommand play = tone(desk, MIX_RATE / 4.0, 0.5, MIX_RATE, 0.01);
        play.pan = cases[i][0];
        play.volume = 0.5f;
        mixer_command(desk->mixer, play);
        Stereo crest = listen_for(desk, 0.1).frames[1];
        assert_near(crest.left, 0.25 * cases[i][1], 1e-4);
        assert_near(crest.right, 0.25 * cases[i][2], 1e-4);
    }
}

static void the_oldest_voice_is_stolen_without_a_click(void **state) {
    Desk *desk = *state;
    mixer_command(desk->mixer, tone(desk, 50, 0.5, MIX_RATE, 1));
    MixCommand faint = tone(desk, 200, 0.001, MIX_RATE, 1);
    faint.time = MIX_RATE * 0.105; /* at a crest */
    for (int i = 0; i < MIXER_EFFECT_VOICES; i++)
        mixer_command(desk->mixer, faint);
    Heard heard = listen_for(desk, 0.5);
    assert_true(heard_largest_step(heard) < 0.008);
    assert_near(heard_strength(heard_between(heard, 0.2, 0.5), 50), 0, 0.001);
    assert_near(heard_strength(heard_between(heard, 0.2, 0.5), 200), 0.032, 0.0005);
}

static void forgotten_effects_ring_out_from_a_copy(void **state) {
    Desk *desk = *state;
    mixer_command(desk->mixer, tone(desk, 50, 0.3, 8000, 5));
    MixCommand later = tone(desk, 50, 0.3, 8000, 1);
    later.time = MIX_RATE * 3 / 2;
    mixer_command(desk->mixer, later);
    listen_for(desk, 0.105);
    mixer_command(desk->mixer, tone(desk, 150, 0.2, 8000, 0.5));
    mixer_forget_effects(desk->mixer, mixer_time(desk->mixer), MIX_RATE);
    arena_free(&desk->arena);
    Heard heard = listen_for(desk, 2);
    assert_true(heard.frames[0].left > 0.29 && heard_largest_step(heard) < 0.008);
    assert_near(heard_strength(heard_between(heard, 0.3, 0.5), 150), 0.2, 0.005);
    assert_true(heard_strength(heard_between(heard, 0.8, 1), 50) > 0.03);
    assert_true(heard_peak(heard_between(heard, 1.01, 2)) == 0);
}

static void a_din_is_turned_down_not_clipped(void **state) {
    Desk *desk = *state;
    MixCommand play = tone(desk, 441, 0.9, MIX_RATE, 1);
    for (int i = 0; i < 20; i++)
        mixer_command(desk->mixer, play);
    Heard heard = listen_for(desk, 1), steady = heard_between(heard, 0.1, 1);
    assert_true(heard_peak(heard) < 0.99);
    assert_true(heard_strength(steady, 441) > 0.9);
    assert_true(heard_strength(steady, 3 * 441) < 0.002);
}

static void when_the_queue_is_full_the_soonest_are_kept(void **state) {
    Desk *desk = *state;
    MixCommand play = tone(desk, 1000, 0.5, MIX_RATE, 0.01);
    play.time = 10 * MIX_RATE;
    for (int i = 0; i < 3 * MIXER_QUEUE_SIZE; i++)
        mixer_command(desk->mixer, play);
    play.time = 100;
    mixer_command(desk->mixer, play);
    assert_int_equal(heard_onset(listen_for(desk, 0.1), 1e-6), 101);
}

static void the_mix_does_not_depend_on_how_it_is_cut_up(void **state) {
    Desk *desk = *state;
    Mixer *other = mixer_create();
    Random random = {7};
    for (int i = 0; i < 200; i++) {
        MixCommand command =
            tone(desk, 100 + i * 20, 0.2, 8000 + i * 200, 0.2 * random_fraction(&random));
        command.action = i % 20 == 0 ? MIX_VOLUME : i % 77 == 0 ? MIX_STOP : MIX_PLAY;
        command.time = random_between(&random, 0, MIX_RATE / 2);
        command.fade = random_between(&random, 0, 500);
        command.volume = (float)random_fraction(&random);
        command.pitch = (float)exp2(random_between(&random, -4, 4));
        mixer_command(desk->mixer, command);
        mixer_command(other, command);
    }
    Heard whole = listen_for(desk, 1);
    assert_true(heard_loudness(whole) > 0.05);
    for (int at = 0, count; at < whole.count; at += count) {
        Stereo piece[700];
        count = int_min(random_between(&random, 1, COUNT_OF(piece)), whole.count - at);
        mixer_render(other, piece, count);
        assert_memory_equal(piece, whole.frames + at, count * sizeof *piece);
    }
    mixer_free(other);
}

/* A game at 60 frames a second, and a device whose clock is `drift` fast. */
typedef struct {
    Pacer pacer;
    double rate, drift;
    double now, game_time, next_pull;
    double last, largest_step, silent_frames;
} Rig;

static Rig rig_start(Desk *desk, int rate, double drift, double seconds) {
    Rig rig = {.rate = rate, .drift = drift};
    pacer_start(&rig.pacer, desk->mixer, rate, DEVICE_BUFFER);
    MixCommand play = tone(desk, 50, 0.5, 1000, seconds);
    mixer_command(desk->mixer, play);
    return rig;
}

static void rig_run(Rig *rig, double seconds, bool game_runs, bool device_runs) {
    for (long frames = lround(seconds * 60); frames > 0; frames--) {
        if (game_runs) {
            pacer_follow(&rig->pacer, llround(rig->game_time * MIX_RATE));
            rig->game_time += 1.0 / 60;
        }
        rig->now += 1.0 / 60;
        while (rig->next_pull < rig->now) {
            rig->next_pull += DEVICE_BUFFER / (rig->rate * (1 + rig->drift));
            Stereo buffer[DEVICE_BUFFER];
            if (device_runs)
                pacer_pull(&rig->pacer, buffer, DEVICE_BUFFER);
            for (int i = 0; device_runs && i < DEVICE_BUFFER; i++) {
                rig->largest_step = fmax(rig->largest_step, fabs(buffer[i].left - rig->last));
                rig->silent_frames += buffer[i].left == 0 && rig->last == 0;
                rig->last = buffer[i].left;
            }
        }
    }
}

static void expect_in_step(const Rig *rig) {
    double behind = rig->game_time - (double)mixer_time(rig->pacer.mixer) / MIX_RATE;
    assert_near(behind, 0.012, 1.0 / 60);
    assert_true(rig->largest_step < 0.01);
}

static void drift_is_taken_up_without_a_gap(void **state) {
    Rig rig = rig_start(*state, 48000, 0.001, 120);
    rig_run(&rig, 1, true, true);
    rig.silent_frames = 0;
    rig_run(&rig, 50, true, true);
    expect_in_step(&rig);
    rig.drift = -0.001;
    rig_run(&rig, 50, true, true);
    expect_in_step(&rig);
    assert_true(rig.silent_frames == 0);
}

static void a_short_stall_is_not_heard(void **state) {
    Rig rig = rig_start(*state, MIX_RATE, 0, 10);
    rig_run(&rig, 1, true, true);
    rig.silent_frames = 0;
    rig_run(&rig, 0.1, false, true);
    rig.game_time += 0.1;
    rig_run(&rig, 1, true, true);
    expect_in_step(&rig);
    assert_true(rig.silent_frames == 0);
}

static void sound_comes_back_in_step_after_stalls_and_pauses(void **state) {
    Rig rig = rig_start(*state, MIX_RATE, 0, 30);
    rig_run(&rig, 1, true, true);
    for (int stall = 0; stall < 3; stall++) {
        pacer_pause(&rig.pacer, stall == 0);
        rig_run(&rig, 2, stall == 2, stall != 2);
        assert_true(stall == 2 || rig.last == 0);
        pacer_pause(&rig.pacer, false);
        rig_run(&rig, 1, true, true);
        expect_in_step(&rig);
        assert_true(rig.last != 0);
    }
}

int main(void) {
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(an_effect_comes_through_unchanged_on_its_very_sample),
        TEST(pitch_is_true_and_the_tone_stays_pure),
        TEST(what_is_raised_past_the_top_does_not_fold_back),
        TEST(pan_and_volume_set_each_side),
        TEST(the_oldest_voice_is_stolen_without_a_click),
        TEST(forgotten_effects_ring_out_from_a_copy),
        TEST(a_din_is_turned_down_not_clipped),
        TEST(when_the_queue_is_full_the_soonest_are_kept),
        TEST(the_mix_does_not_depend_on_how_it_is_cut_up),
        TEST(drift_is_taken_up_without_a_gap),
        TEST(a_short_stall_is_not_heard),
        TEST(sound_comes_back_in_step_after_stalls_and_pauses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
