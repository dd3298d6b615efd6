/* Runs some work again and again, with each of its allocations, reads and writes failing in turn:
 * first alone, and then with all that follow it. The first run has no failure.
 *
 *     for (Trials trials = {0}; trials_next(&trials);) {
 *         ...prepare...
 *         trial_start(&trials);
 *         ...work...
 *         trial_stop(&trials);
 *         trial_expect(&trials, ...);
 *     }
 *
 * Without ENDURE in the environment, only an even sample of the turns is run. Memory that leaks is
 * reported by the sanitizer, as the program ends. */
#pragma once

#include "tests/failures/injector.h"

typedef struct {
    int sample; /* how many turns of each kind to take without ENDURE */
    Failure failure;
    InjectorCounts clean;
    long count, wrong_count;
} Trials;

/* Fails the test at the end, if any trial went wrong. */
bool trials_next(Trials *trials);
void trial_start(const Trials *trials);
/* Checks that no file was left open, and that the working folder holds no unfinished one. */
void trial_stop(Trials *trials);

static inline bool trial_is_clean(const Trials *trials) {
    return trials->failure.turn == 0;
}

void trial_expect(Trials *trials, bool holds, const char *format, ...) PRINTF_LIKE(3, 4);
/* For work that did not come out as it should: what it said must name the cause. */
void trial_expect_explained(Trials *trials, const char *said);

/* Of all the bytes, or 0 when there is no such file. */
uint32_t checksum_of_file(const char *path);
/* The whole path of a file in tests/fixtures/release-1. It lasts as long as the program. */
const char *fixture_path(const char *name);
