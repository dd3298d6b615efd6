/* Building a title while memory, reads and writes fail. */
#include "common/folder.h"
#include "sam/build/build.h"
#include "sam/build/converters.h"
#include "sam/project/companions.h"
#include "tests/failures/trials.h"
#include "tests/support/scratch.h"
#include "tests/support/titles.h"
#include "tests/support/unit.h"

#include <stdlib.h>
#include <unistd.h>

#define OUTPUT "made"

typedef struct {
    uint32_t old, whole; /* checksums */
} Output;

static void put_old_output(Output *output) {
    scratch_write(OUTPUT, "the last one");
    output->old = checksum_of_file(OUTPUT);
}

static void expect_whole_or_old(Trials *trials, Output *output, bool ok, const char *said) {
    uint32_t checksum = checksum_of_file(OUTPUT);
    if (trial_is_clean(trials))
        output->whole = checksum;
    if (!ok)
        trial_expect_explained(trials, said);
    trial_expect(trials, checksum == output->whole || (!ok && checksum == output->old),
                 "the file is wrong, after \"%s\"", said);
}

static void build(Trials *trials, const char *folder, Output *output, bool may_fail) {
    BuildResult result;
    Error error = {""};
    put_old_output(output);
    if (may_fail)
        trial_start(trials);
    bool ok =
        build_title(&(BuildOptions){folder, OUTPUT, .lint = true, .jobs = 1}, &result, &error);
    if (may_fail)
        trial_stop(trials);
    const char *said = ok ? buffer_text(&result.report) : error.message;
    ok = ok && result.error_count == 0;
    trial_expect(trials, ok || may_fail, "the next build failed too: %s", said);
    expect_whole_or_old(trials, output, ok, said);
    buffer_free(&result.report);
    buffer_free(&result.listing);
}

static void cache_here(void) {
    char here[1024];
    assert_non_null(getcwd(here, sizeof here));
    setenv("XDG_CACHE_HOME", here, true);
}

static void building_from_the_cache(void **state) {
    (void)state;
    const char *folder = fixture_path("museum");
    Output output = {0};
    cache_here();
    build(&(Trials){0}, folder, &output, false);
    for (Trials trials = {.sample = 12}; trials_next(&trials);)
        build(&trials, folder, &output, true);
}

static void filling_the_cache(void **state) {
    (void)state;
    title_put_settings();
    title_put_picture("props/duck/idle/1.png", 8, 8);
    title_put_picture("props/duck/idle/2.png", 8, 8);
    title_put("props/duck/idle.ini", "fps = 5\n");
    title_put("scenes/main.sam", "[scene]\n[object duck]\nsprite = duck\n");
    Output output = {0};
    cache_here();
    for (Trials trials = {.sample = 10}; trials_next(&trials);) {
        folder_remove("tumblebrick");
        build(&trials, "t", &output, true);
        build(&trials, "t", &output, false);
    }
}

static void convert(const TitleFile *source) {
    Output output = {0};
    uint32_t whole_facts_size = 0;
    for (Trials trials = {.sample = 1}; trials_next(&trials);) {
        Arena arena = {0};
        Conversion conversion = {.source = source, .output = OUTPUT, .arena = &arena};
        Error error = {""};
        put_old_output(&output);
        trial_start(&trials);
        bool ok = converter_run(&conversion, &error);
        trial_stop(&trials);
        expect_whole_or_old(&trials, &output, ok, error.message);
        uint32_t facts_size = (uint32_t)(conversion.facts.size + conversion.markers.size);
        if (trial_is_clean(&trials))
            whole_facts_size = facts_size;
        trial_expect(&trials, !ok || facts_size == whole_facts_size, "%s lost facts", source->path);
        buffer_free(&conversion.facts);
        buffer_free(&conversion.markers);
        arena_free(&arena);
    }
}

static void converting_each_kind_of_file(void **state) {
    (void)state;
    Arena arena = {0};
    TitleFolder title;
    assert_true(title_folder_scan(&title, fixture_path("museum"), &arena, &(Error){0}));
    companions_attach(&title, &arena);
    for (size_t i = 0; i < title.files.count; i++)
        if (converter_exists(&title.files.items[i]))
            convert(&title.files.items[i]);
    arena_free(&arena);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(building_from_the_cache),
        SCRATCH_TEST(filling_the_cache),
        SCRATCH_TEST(converting_each_kind_of_file),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
