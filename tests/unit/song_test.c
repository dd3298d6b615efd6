#include "common/file.h"
#include "tests/support/listening.h"
#include "tests/support/unit.h"

#include <math.h>
#include <unistd.h>

static SongFacts add_song(Studio *studio, const char *path) {
    SongFacts facts;
    assert_true(song_facts_open(&facts, studio_add(studio, ASSET_SONG, path)->facts, &(Error){0}));
    return facts;
}

static void play(Studio *studio, int entry, double fade, bool loops, double seconds) {
    audio_play_song(studio->audio, entry < 0 ? NULL : &studio->entries[entry],
                    (SongOptions){.volume = 1, .fade = fade, .loops = loops});
    studio_wait(studio, seconds);
}

/* Two patterns of eight rows at 125 beats a minute, each one note. The second repeats for ever. */
static void write_module(const char *path, size_t bytes_left_off) {
    enum { PATTERNS = 1084, ROW = 16, SAMPLE = PATTERNS + 128 * ROW, SAMPLE_SIZE = 2048 };
    uint8_t file[SAMPLE + SAMPLE_SIZE] = {[42] = SAMPLE_SIZE / 512,
                                          [45] = 64,
                                          [48] = SAMPLE_SIZE / 512,
                                          [950] = 2,
                                          [953] = 1,
                                          [1080] = 'M',
                                          '.',
                                          'K',
                                          '.'};
    static const uint8_t note[] = {0x01, 0xAC, 0x10, 0}, jump[] = {0, 0, 0x0B, 1};
    for (int pattern = 0; pattern < 2; pattern++) {
        memcpy(file + PATTERNS + pattern * 64 * ROW, note, sizeof note);
        memcpy(file + PATTERNS + (pattern * 64 + 7) * ROW, jump, sizeof jump);
    }
    for (int i = 0; i < SAMPLE_SIZE; i++)
        file[SAMPLE + i] = (uint8_t)lround(100 * sin(2 * M_PI * i / 32));
    assert_true(file_write(path, (Bytes){file, sizeof file - bytes_left_off}, &(Error){0}));
}

/* A flute's A for most of each of four beats: two at 120 a minute, then two at 60. */
static void write_midi(const char *path, uint8_t velocity) {
#define NOTE(rest) rest, 0x90, 69, velocity, 72, 0x80, 69, 0
    const uint8_t file[] = {'M',     'T',      'h',  'd',  0,       0,        0,
                            6,       0,        0,    0,    1,       0,        96, /**/
                            'M',     'T',      'r',  'k',  0,       0,        0,
                            46,      0,        0xC0, 73,   NOTE(0), NOTE(24), /**/
                            24,      0xFF,     0x51, 3,    0x0F,    0x42,     0x40,
                            NOTE(0), NOTE(24), 0,    0xFF, 0x2F,    0};
#undef NOTE
    assert_true(file_write(path, (Bytes){file, sizeof file}, &(Error){0}));
}

static void a_loop_has_no_gap_and_loses_no_sample(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "song.wav", 210, 0.7, 22050);
    add_song(studio, "song.wav");
    studio_start(studio, false);
    play(studio, 0, 0, true, 10);
    Heard heard = studio_finish(studio);
    for (int i = 0; i < heard.count; i++)
        assert_near(heard.frames[i].left, 0.3 * sin(2 * M_PI * 210 * i / MIX_RATE), 0.02);
}

static void a_loop_may_skip_an_opening_and_carry_an_echo(void **state) {
    Studio *studio = *state;
    int16_t *samples = make_tone(&studio->arena, 200, 0.3, 16000, 20000);
    memcpy(samples, make_tone(&studio->arena, 400, 0.3, 16000, 4000), 4000 * sizeof *samples);
    memcpy(samples + 16000, make_tone(&studio->arena, 800, 0.1, 16000, 4000),
           4000 * sizeof *samples);
    write_wav("song.wav", samples, 20000, 16000);
    write_text("song.ini", "[Song]\r\nloop_start = 0.25\r\nLOOP_END=1\r\nvolume = 0.5");
    SongFacts song = add_song(studio, "song.wav");
    assert_true(song_seconds(&song) == 1.25);
    studio_start(studio, false);
    play(studio, 0, 0, false, 2);
    play(studio, 0, 0, true, 3);
    Heard heard = studio_finish(studio);
    static const double quarters[][3] = {
        {0, 0.15, 0},    {0.15, 0, 0}, {0.15, 0, 0}, {0.15, 0, 0},   {0, 0, 0.05}, {0, 0, 0},
        {0, 0, 0},       {0, 0, 0},    {0, 0.15, 0}, {0.15, 0, 0},   {0.15, 0, 0}, {0.15, 0, 0},
        {0.15, 0, 0.05}, {0.15, 0, 0}, {0.15, 0, 0}, {0.15, 0, 0.05}};
    for (size_t i = 0; i < COUNT_OF(quarters); i++)
        for (int tone = 0; tone < 3; tone++)
            assert_near(heard_strength(heard_between(heard, (double)i / 4, (double)(i + 1) / 4),
                                       200 << tone),
                        quarters[i][tone], 0.01);
}

static void a_cross_fade_keeps_the_loudness(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "a.wav", 200, 1, 16000);
    studio_write_tone(studio, "b.wav", 500, 1, 16000);
    add_song(studio, "a.wav");
    add_song(studio, "b.wav");
    studio_start(studio, false);
    play(studio, 0, 0, true, 1);
    play(studio, 1, 2, true, 3);
    play(studio, -1, 1, true, 1.5);
    Heard heard = studio_finish(studio);
    for (int tenth = 0; tenth < 40; tenth++)
        assert_near(heard_loudness(heard_between(heard, tenth * 0.1, tenth * 0.1 + 0.1)),
                    0.3 / sqrt(2), 0.02);
    Heard middle = heard_between(heard, 1.9, 2.1);
    assert_near(heard_strength(middle, 200), heard_strength(middle, 500), 0.01);
    assert_true(heard_strength(heard_between(heard, 3, 4), 200) < 0.002);
    assert_true(heard_peak(heard_between(heard, 5.01, 5.5)) == 0);
}

static void music_ducks_under_speech_and_each_has_its_volume(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "line.wav", 700, 1, 16000);
    studio_write_tone(studio, "song.wav", 200, 1, 16000);
    studio_add(studio, ASSET_LINE, "line.wav");
    add_song(studio, "song.wav");
    studio_start(studio, false);
    audio_set_volume(studio->audio, AUDIO_SPEECH, 0.5);
    play(studio, 1, 0, true, 1);
    audio_speak(studio->audio, &studio->entries[0]);
    studio_wait(studio, 3);
    audio_set_volume(studio->audio, AUDIO_MUSIC, 0.2);
    studio_wait(studio, 1);
    Heard heard = studio_finish(studio);
    assert_near(heard_strength(heard_between(heard, 0, 1), 200), 0.3, 0.01);
    assert_near(heard_strength(heard_between(heard, 1.15, 2), 200), 0.09, 0.01);
    assert_near(heard_strength(heard_between(heard, 1.15, 2), 700), 0.15, 0.01);
    assert_near(heard_strength(heard_between(heard, 3, 4), 200), 0.3, 0.01);
    assert_near(heard_strength(heard_between(heard, 4.1, 5), 200), 0.06, 0.01);
}

static void beats_count_on_through_the_loops(void **state) {
    Studio *studio = *state;
    studio_write_tone(studio, "song.wav", 200, 3, 8000);
    SongFacts plain = add_song(studio, "song.wav");
    assert_true(song_beat_at(&plain, 1) < 0 && isinf(song_beat_time(&plain, 0)));
    write_text("song.ini", "tempo = \"120\"\nfirst_beat = 0.25\nloop_start = 1");
    SongFacts song = add_song(studio, "song.wav");
    static const double beats[] = {-0.5, 0, 0.5, 5, 5.5, 6, 7, 100000.25};
    for (size_t i = 0; i < COUNT_OF(beats); i++) {
        assert_true(fabs(song_beat_time(&song, beats[i]) - (0.25 + beats[i] / 2)) < 1e-9);
        assert_true(fabs(song_beat_at(&song, 0.25 + beats[i] / 2) - beats[i]) < 1e-9);
    }
}

static void a_module_that_loops_for_ever_is_rendered_once_round(void **state) {
    Studio *studio = *state;
    write_module("song.mod", 0);
    SongFacts song = add_song(studio, "song.mod");
    assert_near(song_seconds(&song), 16 * 0.12, 0.01);
    assert_near((double)song.header.loop_start / MIX_RATE, 8 * 0.12, 0.001);
    for (int beat = 0; beat < 8; beat++)
        assert_near(song_beat_time(&song, beat), beat * 0.48, 0.002);
    studio_start(studio, false);
    play(studio, 0, 0, true, 4);
    Heard heard = studio_finish(studio);
    assert_near(heard_loudness(heard_between(heard, 3, 4)), 0.14, 0.04);
    assert_true(heard_largest_step(heard) < 3 * heard_largest_step(heard_between(heard, 0.5, 0.9)));
}

/* An Impulse Tracker file of one note, with a vibrato whose shape is random. */
static void a_module_with_chance_in_it_is_not_taken_for_cut_off(void **state) {
    enum { SAMPLE = 0xCA, PATTERN = SAMPLE + 80, WAVE = PATTERN + 32, WAVE_SIZE = 32 };
    uint8_t file[WAVE + WAVE_SIZE] = {'I',
                                      'M',
                                      'P',
                                      'M',
                                      [0x20] = 2,
                                      [0x24] = 1,
                                      [0x26] = 1,
                                      [0x28] = 0x14,
                                      2,
                                      0x14,
                                      2,
                                      9,
                                      [0x30] = 128,
                                      48,
                                      6,
                                      125,
                                      128,
                                      [0x40] = 32,
                                      [0x80] = 64,
                                      [0xC1] = 255,
                                      SAMPLE,
                                      [0xC6] = PATTERN % 256,
                                      PATTERN / 256,
                                      [SAMPLE] = 'I',
                                      'M',
                                      'P',
                                      'S',
                                      [SAMPLE + 0x11] = 64,
                                      0x11,
                                      64,
                                      [SAMPLE + 0x2E] = 1,
                                      [SAMPLE + 0x30] = WAVE_SIZE,
                                      [SAMPLE + 0x38] = WAVE_SIZE,
                                      [SAMPLE + 0x3D] = 32,
                                      [SAMPLE + 0x48] = WAVE % 256,
                                      WAVE / 256,
                                      [PATTERN] = 22,
                                      0,
                                      8};
    static const uint8_t rows[] = {0x81, 0x0B,      60,   1, 'S' - '@', 0x33,      0,   0x81,
                                   8,    'H' - '@', 0x8F, 0, 1,         'H' - '@', 0x8F};
    memcpy(file + PATTERN + 8, rows, sizeof rows);
    memset(file + WAVE, 100, WAVE_SIZE / 2);
    assert_true(file_write("song.it", (Bytes){file, sizeof file}, &(Error){0}));
    SongFacts song = add_song(*state, "song.it");
    assert_near(song_seconds(&song), 8 * 0.12, 0.01);
}

static void midi_is_in_tune_and_brings_its_beats(void **state) {
    Studio *studio = *state;
    write_midi("song.mid", 100);
    SongFacts song = add_song(studio, "song.mid");
    add_song(studio, "song.mid");
    assert_int_equal(studio->contents[1].size, studio->contents[0].size);
    assert_memory_equal(studio->contents[1].data, studio->contents[0].data,
                        studio->contents[0].size);
    studio_start(studio, false);
    play(studio, 0, 0, true, 6);
    Heard heard = studio_finish(studio);
    static const double times[] = {0, 0.5, 1, 2, 3, 3.5, 4, 5};
    for (size_t beat = 0; beat < COUNT_OF(times); beat++) {
        assert_near(song_beat_time(&song, (double)beat), times[beat], 0.015);
        Heard note = heard_between(heard, times[beat] + 0.15, times[beat] + 0.35);
        assert_true(heard_strength(note, 440) > 10 * heard_strength(note, 415));
    }
}

static void midi_is_an_error_rather_than_silence(void **state) {
    (void)state;
    write_midi("rests.mid", 0);
    studio_expect_refusal(ASSET_SONG, "rests.mid", "rests.mid: it plays only silence");
    write_midi("song.mid", 100);
    write_text("song.ini", "sound_font = \"my band.sf2\"");
    studio_expect_refusal(ASSET_SONG, "song.mid", "song.mid: MIDI needs a sound font");
    write_text("my band.sf2", "not a sound font");
    studio_expect_refusal(ASSET_SONG, "song.mid", "my band.sf2, is another kind of file");
}

static void a_bad_score_is_named_with_its_fault(void **state) {
    (void)state;
    write_text("empty.mod", "");
    studio_expect_refusal(ASSET_SONG, "empty.mod", "empty.mod: the file is empty");
    write_text("words.xm", "These are words, not music.\n");
    studio_expect_refusal(ASSET_SONG, "words.xm", "words.xm: this is not a module");
    write_text("words.mid", "These are words, not music.\n");
    studio_expect_refusal(ASSET_SONG, "words.mid", "words.mid: this is not a MIDI file");
    write_module("cut.mod", 1000);
    studio_expect_refusal(ASSET_SONG, "cut.mod", "cut.mod: the file is cut off");
    write_midi("cut.mid", 100);
    assert_int_equal(truncate("cut.mid", 50), 0);
    studio_expect_refusal(ASSET_SONG, "cut.mid", "cut.mid: the file is cut off");
}

static void mistakes_in_options_are_named(void **state) {
    static const char *const cases[][2] = {
        {"\ntempi = 90", "song.ini:2: a song has no 'tempi'. Did you mean 'tempo'?"},
        {"tempo = 90,5", "song.ini:1: 'tempo' must be a number from 10 to 1000, not '90,5'"},
        {"[tune]", "song.ini:1: the only heading here is [song]"},
        {"loop_start = 2", "song.ini: the loop must start before it ends, at 1 seconds"},
        {"loop_end = 2", "song.ini: 'loop_end' is after the song's end"},
        {"sound_font = a.sf2", "song.ini:1: only MIDI uses a sound font"},
    };
    studio_write_tone(*state, "song.wav", 200, 1, 8000);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("song.ini", cases[i][0]);
        studio_expect_refusal(ASSET_SONG, "song.wav", cases[i][1]);
    }
}

static void facts_that_make_no_sense_are_refused(void **state) {
    (void)state;
    struct {
        SongHeader header;
        uint32_t beats[2];
    } good = {{{AUDIO_FORMAT_VERSION, 8000, 1, 120}, 0, 100, 10, 1}, {0, 50}}, bad[6];
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        bad[i] = good;
    bad[0].header.shape.version++;
    bad[1].header.shape.rate = 0;
    bad[2].header.shape.channels = 3;
    bad[3].header.loop_start = 100;
    bad[4].header.tail = 11;
    bad[5].beats[1] = 0;
    SongFacts song;
    Error error;
    assert_true(song_facts_open(&song, (Bytes){(uint8_t *)&good, sizeof good}, &error));
    assert_false(song_facts_open(&song, (Bytes){(uint8_t *)&good, 20}, &error));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(song_facts_open(&song, (Bytes){(uint8_t *)&bad[i], sizeof good}, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        studio_test(a_loop_has_no_gap_and_loses_no_sample),
        studio_test(a_loop_may_skip_an_opening_and_carry_an_echo),
        studio_test(a_cross_fade_keeps_the_loudness),
        studio_test(music_ducks_under_speech_and_each_has_its_volume),
        studio_test(beats_count_on_through_the_loops),
        studio_test(a_module_that_loops_for_ever_is_rendered_once_round),
        studio_test(a_module_with_chance_in_it_is_not_taken_for_cut_off),
        studio_test(midi_is_in_tune_and_brings_its_beats),
        studio_test(midi_is_an_error_rather_than_silence),
        studio_test(a_bad_score_is_named_with_its_fault),
        studio_test(mistakes_in_options_are_named),
        cmocka_unit_test(facts_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
