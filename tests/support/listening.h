/* Makes sound files in a scratch folder, plays them as a title would, and measures what is heard.
 * Anything that goes wrong fails the test. */
#pragma once

#include "common/arena.h"
#include "player/system/audio.h"
#include "player/system/sound/resampler.h"

#define assert_near(actual, expected, tolerance)                                                   \
    assert_float_equal((actual), (expected), (tolerance))

typedef struct {
    const Stereo *frames;
    int count;
} Heard;

/* The part between two times, in seconds. */
Heard heard_between(Heard heard, double from, double to);
/* These measure the left side. */
double heard_loudness(Heard heard);
double heard_peak(Heard heard);
double heard_largest_step(Heard heard);
double heard_pitch(Heard heard);
/* The amplitude of one frequency. */
double heard_strength(Heard heard, double hertz);
/* The first frame at least this loud, or -1. */
int heard_onset(Heard heard, double level);

int16_t *make_tone(Arena *arena, double hertz, double amplitude, int rate, int length);

enum { STUDIO_ASSETS = 4 };

/* It is a cmocka state, and owns everything that it gives. The scratch folder is the current one.
 */
typedef struct {
    Arena arena;
    char folder[64];
    PakEntry entries[STUDIO_ASSETS];
    Bytes contents[STUDIO_ASSETS];
    int entry_count;
    Pak *pak;
    Audio *audio;
    double time;
} Studio;

int studio_set_up(void **state);
int studio_tear_down(void **state);
#define studio_test(test) cmocka_unit_test_setup_teardown(test, studio_set_up, studio_tear_down)

void write_text(const char *path, const char *text);
void write_wav(const char *path, const int16_t *samples, int length, int rate);
void studio_write_tone(Studio *studio, const char *path, double hertz, double seconds, int rate);

/* Converts a file for the title. Add lines before songs. */
const PakEntry *studio_add(Studio *studio, AssetKind kind, const char *path);
void studio_expect_refusal(AssetKind kind, const char *path, const char *message);

/* Packs what was added into title.pak, and starts the sound. */
void studio_start(Studio *studio, bool use_device);
/* Runs frames, 60 a second. */
void studio_wait(Studio *studio, double seconds);
Heard studio_finish(Studio *studio);
