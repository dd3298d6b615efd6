#include "common/file.h"
#include "tests/support/listening.h"
#include "tests/support/unit.h"

#include <SDL.h>
#include <math.h>
#include <unistd.h>

static LineFacts add_line(Studio *studio, const char *path) {
    LineFacts facts;
    Error error;
    assert_true(line_facts_open(&facts, studio_add(studio, ASSET_LINE, path)->facts, &error));
    return facts;
}

static void a_line_is_heard_on_time_and_whole(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "line.wav", 440, 5, 16000);
    assert_true(add_line(studio, "line.wav").seconds == 5);
    studio_start(studio, false);
    studio_wait(studio, 0.5);
    audio_speak(studio->audio, &studio->entries[0]);
    studio_wait(studio, 5.5);
    assert_null(audio_take_read_failure(studio->audio));
    Heard heard = studio_finish(studio);
    assert_in_range(heard_onset(heard, 0.03), MIX_RATE / 2, MIX_RATE / 2 + 3);
    assert_near(heard_pitch(heard_between(heard, 0.6, 5.4)), 440, 0.01);
    assert_near(heard_strength(heard_between(heard, 5.4, 5.5), 440), 0.3, 0.01);
    assert_true(heard_peak(heard_between(heard, 5.53, 6)) == 0);
}

static void a_new_line_and_a_hush_cut_in_without_a_click(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "low.wav", 82.5, 2, 22050);
    studio_write_tone(studio, "high.wav", 165, 2, 22050);
    add_line(studio, "low.wav");
    add_line(studio, "high.wav");
    studio_start(studio, false);
    for (int line = 0; line < 2; line++) {
        audio_speak(studio->audio, &studio->entries[line]);
        studio_wait(studio, 0.5);
    }
    audio_hush(studio->audio);
    studio_wait(studio, 0.5);
    Heard heard = studio_finish(studio);
    assert_true(heard_largest_step(heard) < 0.015);
    assert_near(heard_pitch(heard_between(heard, 0.53, 1)), 165, 0.1);
    assert_true(heard_peak(heard_between(heard, 1.03, 1.5)) == 0);
}

static void a_line_takes_up_again_when_the_disc_is_back(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "line.wav", 440, 3, 8000);
    add_line(studio, "line.wav");
    studio_start(studio, false);
    assert_int_equal(rename("title.pak", "ejected"), 0);
    audio_speak(studio->audio, &studio->entries[0]);
    studio_wait(studio, 1.5);
    assert_non_null(audio_take_read_failure(studio->audio));
    assert_int_equal(rename("ejected", "title.pak"), 0);
    studio_wait(studio, 2);
    assert_null(audio_take_read_failure(studio->audio));
    Heard heard = studio_finish(studio);
    assert_true(heard_peak(heard_between(heard, 0, 1.5)) == 0);
    assert_near(heard_strength(heard_between(heard, 2.2, 3), 440), 0.3, 0.01);
    assert_true(heard_peak(heard_between(heard, 3.1, 3.5)) == 0);
}

static void a_title_cut_off_in_a_line_is_only_silent(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "line.wav", 440, 20, 8000);
    add_line(studio, "line.wav");
    studio_start(studio, false);
    const PakEntry *line = &studio->entries[0];
    audio_speak(studio->audio, line);
    studio_wait(studio, 0.1);
    assert_int_equal(truncate("title.pak", (off_t)(line->offset + 100)), 0);
    studio_wait(studio, 20);
    assert_non_null(audio_take_read_failure(studio->audio));
    assert_true(heard_peak(heard_between(studio_finish(studio), 19, 20)) == 0);
}

/* SDL's disk driver writes what a device would be given. */
static void the_device_gets_the_line_from_its_thread(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "line.wav", 441, 0.25, 22050);
    add_line(studio, "line.wav");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "device.raw", 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
    studio_start(studio, true);
    audio_speak(studio->audio, &studio->entries[0]);
    for (int frame = 0; frame < 45; frame++) {
        studio_wait(studio, 1.0 / 60);
        SDL_Delay(17);
    }
    assert_true(heard_peak(studio_finish(studio)) > 0.29);
    Bytes raw;
    Error error;
    assert_true(file_read("device.raw", 1 << 26, &studio->arena, &raw, &error));
    Heard device = {(const Stereo *)raw.data, (int)(raw.size / sizeof(Stereo))};
    assert_near(heard_peak(device), 0.3, 0.05);
}

static void with_no_device_the_game_goes_on(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "line.wav", 441, 0.25, 22050);
    add_line(studio, "line.wav");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "no-such-folder/device.raw", 1);
    studio_start(studio, true);
    audio_speak(studio->audio, &studio->entries[0]);
    studio_wait(studio, 3);
    assert_true(heard_peak(studio_finish(studio)) > 0.29);
}

static void the_mouth_follows_loudness(void **state) {
    Studio *studio = *state;
    int16_t *samples = make_tone(&studio->arena, 200, 0.05, 8000, 12000);
    memset(samples, 0, 4000 * sizeof *samples);
    for (int i = 8000; i < 12000; i++)
        samples[i] /= 2;
    write_wav("line.wav", samples, 12000, 8000);
    LineFacts line = add_line(studio, "line.wav");
    assert_true(line_mouth(&line, 0.45) == 0 && line_mouth(&line, 0.55) == 1);
    assert_near(line_mouth(&line, 1.25), 0.5, 0.05);
    assert_true(line_mouth(&line, -1) == 0 && line_mouth(&line, 2) == 0);
}

static void the_mouth_follows_timings_of_each_kind(void **state) {
    static const char *const files[][2] = {
        {"Line.SEGS", "#\n0.2 100 pau\n0.4 100 aa\n0.6 100 m\n0.8 100 uw\n"},
        {"line.segs", "pau:0.200 aa:0.400 m:0.600 uw:0.800 \n"},
        {"line.lab", "\xEF\xBB\xBF 0.2 sil\r\n\r\n0.4 AA1\r\n0.6 M\r\n0.8 UW0"},
        {"line.tsv", "0.00\tX\r0.20\tD\r0.40\tA\r0.60\tF\r0.80\tX\r"},
    };
    Studio *studio = *state;
    studio_write_tone(studio, "line.wav", 200, 1, 8000);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_text(files[i][0], files[i][1]);
        LineFacts line = add_line(studio, "line.wav");
        static const double expected[] = {0, 1, 0, 0.35, 0};
        for (size_t k = 0; k < COUNT_OF(expected); k++)
            assert_near(line_mouth(&line, 0.1 + 0.2 * (double)k), expected[k], 0.01);
        assert_near(line_mouth(&line, 0.2), 0.5, 0.01);
        remove(files[i][0]);
    }
}

static void mistakes_in_timings_are_named(void **state) {
    static const char *const cases[][2] = {
        {"", "line.tsv: the file holds no timings"},
        {"0.1 A\r\n0,2 B", "line.tsv:2: '0,2' is not a time"},
        {"0.3 A\n0.2 B", "line.tsv:2: the time 0.2 is earlier"},
        {"0.1 Q", "line.tsv:1: 'Q' is not a mouth shape"},
        {"0.1 A\n0.2", "line.tsv:2: expected a time in seconds, then a mouth shape"},
    };
    studio_write_tone(*state, "line.wav", 200, 1, 8000);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("line.tsv", cases[i][0]);
        studio_expect_refusal(ASSET_LINE, "line.wav", cases[i][1]);
    }
    write_text("line.segs", "pau:1");
    studio_expect_refusal(ASSET_LINE, "line.wav", "go with it. Keep one");
}

static void a_bad_recording_is_named_with_its_fault(void **state) {
    static const AssetKind kinds[] = {ASSET_SOUND, ASSET_LINE, ASSET_SONG};
    Studio *studio = *state;
    write_text("empty.wav", "");
    write_text("words.wav", "These are words, not sound.\n");
    studio_write_tone(studio, "silent.wav", 200, 0, 8000);
    studio_write_tone(studio, "cut.wav", 200, 9, 8000);
    add_line(studio, "cut.wav");
    Bytes ogg = {studio->contents[0].data, studio->contents[0].size - 100};
    assert_true(file_write("cut.ogg", ogg, &(Error){0}) && truncate("cut.wav", 9000) == 0);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        studio_expect_refusal(kinds[i], "missing.wav", "missing.wav: cannot open it");
        studio_expect_refusal(kinds[i], "empty.wav", "empty.wav: the file is empty");
        studio_expect_refusal(kinds[i], "words.wav", "words.wav: this is not");
        studio_expect_refusal(kinds[i], "silent.wav", "silent.wav: it holds no sound");
        studio_expect_refusal(kinds[i], "cut.wav", "cut.wav: the file is cut off");
        studio_expect_refusal(kinds[i], "cut.ogg", "cut.ogg: the file is cut off");
    }
    studio_write_tone(studio, "long.wav", 200, 61, 1000);
    studio_expect_refusal(ASSET_SOUND, "long.wav", "long.wav: it is too long");
}

static void vorbis_is_kept_as_it_is(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "line.wav", 200, 0.7, 22050);
    double seconds = add_line(studio, "line.wav").seconds;
    assert_int_equal(rename("converted", "again.ogg"), 0);
    assert_true(add_line(studio, "again.ogg").seconds == seconds);
    assert_int_equal(studio->contents[1].size, studio->contents[0].size);
    assert_memory_equal(studio->contents[1].data, studio->contents[0].data,
                        studio->contents[0].size);
}

static void an_effect_keeps_its_samples_unless_its_rate_is_too_high(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "low.wav", 200, 0.5, 11025);
    studio_write_tone(studio, "high.wav", 200, 0.5, 96000);
    SoundEffect effects[2];
    for (int i = 0; i < 2; i++) {
        studio_add(studio, ASSET_SOUND, i ? "high.wav" : "low.wav");
        assert_true(sound_effect_open(&effects[i], studio->contents[i], &(Error){0}));
        int rate = i ? MIX_RATE : 11025, length = (rate + 1) / 2;
        assert_true(effects[i].rate == rate && (int)effects[i].length == length);
        const int16_t *ideal = make_tone(&studio->arena, 200, 0.3, rate, length);
        for (int k = 50 * i; k < length - 50 * i; k++)
            assert_true(abs(effects[i].samples[k] - ideal[k]) <= 2 * i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        studio_test(a_line_is_heard_on_time_and_whole),
        studio_test(a_new_line_and_a_hush_cut_in_without_a_click),
        studio_test(a_line_takes_up_again_when_the_disc_is_back),
        studio_test(a_title_cut_off_in_a_line_is_only_silent),
        studio_test(the_device_gets_the_line_from_its_thread),
        studio_test(with_no_device_the_game_goes_on),
        studio_test(the_mouth_follows_loudness),
        studio_test(the_mouth_follows_timings_of_each_kind),
        studio_test(mistakes_in_timings_are_named),
        studio_test(a_bad_recording_is_named_with_its_fault),
        studio_test(vorbis_is_kept_as_it_is),
        studio_test(an_effect_keeps_its_samples_unless_its_rate_is_too_high),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
