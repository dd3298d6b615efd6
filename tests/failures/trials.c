#include "tests/failures/trials.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/os.h"
#include "tests/support/unit.h"

#include <ftw.h>
#include <stdlib.h>
#include <zlib.h>

static const struct {
    const char *noun;
    const char *explanations[5]; /* a message must hold one of them */
} kinds[FAILURE_KINDS] = {
    [FAIL_ALLOCATION] = {"allocation", {"memory", "cannot be read"}},
    [FAIL_READ] = {"read", {"Input/output error", "I/O error", "cannot be read"}},
    [FAIL_WRITE] = {"write",
                    {"No space left", "I/O error", "the disk is full", "The disk may be full"}},
};

static bool advance(Trials *trials) {
    Failure *failure = &trials->failure;
    for (; failure->kind < FAILURE_KINDS; failure->turn = 0) {
        long calls = trials->clean.calls[failure->kind];
        long stride = getenv("ENDURE") ? 1 : calls / trials->sample + 1;
        /* The two passes take different turns. */
        failure->turn += failure->turn || failure->lasts ? stride : (stride + 1) / 2;
        if (failure->turn <= calls)
            return true;
        failure->kind += failure->lasts;
        failure->lasts = !failure->lasts;
    }
    return false;
}

bool trials_next(Trials *trials) {
    if (trials->count++ == 0 || advance(trials))
        return true;
    const long *calls = trials->clean.calls;
    printf("# %ld trials, of %ld allocations, %ld reads and %ld writes\n", trials->count - 1,
           calls[FAIL_ALLOCATION], calls[FAIL_READ], calls[FAIL_WRITE]);
    assert_true(calls[FAIL_ALLOCATION] && calls[FAIL_READ] && calls[FAIL_WRITE]);
    assert_int_equal(trials->wrong_count, 0);
    return false;
}

void trial_start(const Trials *trials) {
    injector_start(trials->failure);
}

static int is_unfinished(const char *path, const struct stat *status, int type) {
    (void)status, (void)type;
    return path_has_extension(path, "tmp") || path_has_extension(path, "copying");
}

void trial_stop(Trials *trials) {
    InjectorCounts counts = injector_stop();
    if (trial_is_clean(trials))
        trials->clean = counts;
    trial_expect(trials, counts.files_left_open == 0, "a file was left open");
    trial_expect(trials, ftw(".", is_unfinished, 8) == 0, "an unfinished file was left");
}

void trial_expect(Trials *trials, bool holds, const char *format, ...) {
    if (holds)
        return;
    const Failure *failure = &trials->failure;
    trials->wrong_count++;
    fprintf(stderr, "With %s %ld failing%s: ", kinds[failure->kind].noun, failure->turn,
            failure->lasts ? ", and all after it" : "");
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    injector_print_place();
}

void trial_expect_explained(Trials *trials, const char *said) {
    bool is_explained = false;
    for (const char *const *words = kinds[trials->failure.kind].explanations; *words; words++)
        is_explained |= strstr(said, *words) != NULL;
    trial_expect(trials, is_explained && !trial_is_clean(trials), "the cause is not in \"%s\"",
                 said);
}

uint32_t checksum_of_file(const char *path) {
    Arena arena = {0};
    Bytes bytes;
    uint32_t checksum = file_read(path, SIZE_MAX, &arena, &bytes, &(Error){0})
                            ? (uint32_t)crc32_z(1, bytes.data, bytes.size)
                            : 0;
    arena_free(&arena);
    return checksum;
}

const char *fixture_path(const char *name) {
    static Arena paths;
    return path_join(&paths, FIXTURE_FOLDER, name);
}
