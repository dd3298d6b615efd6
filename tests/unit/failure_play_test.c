/* Loading scenes and saving while memory, reads and writes fail. */
#include "common/file.h"
#include "common/folder.h"
#include "player/session/launch.h"
#include "tests/failures/trials.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

#include <stdlib.h>
#include <unistd.h>

/* Not a Buffer, which would be given failures of its own. */
typedef struct {
    char text[8192];
} Lines;

/* The player's callbacks are given no context. */
static Lines printed, logged;

static void add_line(Lines *lines, const char *text) {
    size_t length = strlen(lines->text);
    snprintf(lines->text + length, sizeof lines->text - length, "%s\n", text);
}

static void print_line(const char *text) {
    add_line(&printed, text);
}

static void log_line(const char *text) {
    add_line(&logged, text);
}

static LaunchOptions options_for(const char *play_file) {
    return (LaunchOptions){.game = {.scene = "hall", .print = print_line, .log = log_line},
                           .title = fixture_path("museum.pak"),
                           .play = play_file,
                           .seed = -1,
                           .fps = 10,
                           .headless = true};
}

static void play(const LaunchOptions *options) {
    Error error;
    *printed.text = *logged.text = 0;
    if (launch(options, &error) == LAUNCH_FAILED)
        log_line(error.message);
}

static void play_trial(Trials *trials, const LaunchOptions *options) {
    trial_start(trials);
    play(options);
    trial_stop(trials);
    if (*logged.text)
        trial_expect_explained(trials, logged.text);
}

static void loading_scenes(void **state) {
    (void)state;
    static const char *const outputs[] = {"movie.png", "hall.png", "heard.wav", "trace", "record"};
    scratch_write("steps", "wait 0.2\nshot movie.png\nwait 0.3\nkey F\nkey C\nkey H\nkey 1\nkey G\n"
                           "key G\nkey E\nkey W\nwait 0.2\nshot hall.png\n");
    LaunchOptions options = options_for("steps");
    options.game.scene = NULL;
    options.game.language = "es";
    options.game.audio.wav_path = "heard.wav";
    options.trace = "trace";
    options.record = "record";
    uint32_t whole[COUNT_OF(outputs)] = {0};
    Lines all_printed;
    for (Trials trials = {.sample = 20}; trials_next(&trials);) {
        play_trial(&trials, &options);
        if (trial_is_clean(&trials))
            all_printed = printed;
        trial_expect(&trials, *logged.text || strcmp(printed.text, all_printed.text) == 0,
                     "it printed \"%s\", with no complaint", printed.text);
        for (size_t i = 0; i < COUNT_OF(outputs); i++) {
            uint32_t checksum = checksum_of_file(outputs[i]);
            if (trial_is_clean(&trials))
                whole[i] = checksum;
            /* The last sound of a scene is cut short, unremarked, if there is no room to keep it.
             */
            bool may_differ = *logged.text ? !checksum || !strstr(logged.text, outputs[i])
                                           : path_has_extension(outputs[i], "wav") &&
                                                 trials.failure.kind == FAIL_ALLOCATION;
            trial_expect(&trials, whole[i] && (checksum == whole[i] || may_differ), "%s is wrong",
                         outputs[i]);
            remove(outputs[i]);
        }
    }
}

static void copy_save(const char *name) {
    Arena arena = {0};
    Bytes contents;
    Error error;
    assert_true(file_read(path_join(&arena, fixture_path("saves"), name), SIZE_MAX, &arena,
                          &contents, &error) &&
                file_write(path_join(&arena, "saves", name), contents, &error));
    arena_free(&arena);
}

static void put_fixture_saves(void) {
    assert_true(folder_create("saves", &(Error){0}));
    copy_save("records.db");
    copy_save("records.db.backup");
    copy_save("settings.ini");
}

static void put_damaged_saves(void) {
    put_fixture_saves();
    scratch_write("saves/records.db", "This is no database at all, whatever its name may say.");
}

static LaunchOptions saving_options(const char *play_file) {
    LaunchOptions options = options_for(play_file);
    options.game.child = "Zoë";
    options.game.save_folder = "saves";
    return options;
}

/* How many of the two presses of M each value shows. All that M leaves alone must be whole. */
static bool read_presses(double presses[3]) {
    const char *rest = " TRUE ¡Olé! 你好\n1 0.5 1000 a+c\nowl,émeu 4\nattic TRUE TRUE TRUE\n";
    const char *more = " 1 2 250\n16711935 65535\nZoë,Kai fox ";
    char *at;
    presses[0] = strtod(printed.text, &at) + 12.625;
    if (strncmp(at, rest, strlen(rest)) != 0)
        return false;
    presses[1] = strtod(at + strlen(rest), &at) - 7;
    if (strncmp(at, more, strlen(more)) != 0)
        return false;
    presses[2] = strtod(at + strlen(more), &at) - 3;
    return strstr(at, "\n0.5 TRUE") != NULL;
}

/* Each trial is followed by a run with no failure, which looks at what was kept. */
static void expect_nothing_lost(Trials *trials, bool has_complained) {
    LaunchOptions looking = saving_options("look");
    play(&looking);
    double presses[3] = {0};
    bool ok = read_presses(presses);
    for (size_t i = 0; i < COUNT_OF(presses); i++)
        ok = ok && presses[i] >= (has_complained ? 0 : 2) && presses[i] <= 2;
    /* With no memory, a script may itself stop halfway. */
    if (trials->failure.kind != FAIL_ALLOCATION)
        ok = ok && presses[0] == presses[1] && presses[1] == presses[2];
    trial_expect(trials, ok, "the save holds \"%s\" (%s)", printed.text, logged.text);
}

static bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

static void write_play_files(void) {
    scratch_write("steps", "key M\nwait 0.6\nkey M\nkey R\nwait 0.8\n");
    scratch_write("look", "wait 0\nkey P\nkey V\n");
}

static void saving(void **state) {
    (void)state;
    write_play_files();
    LaunchOptions options = saving_options("steps");
    for (Trials trials = {.sample = 15}; trials_next(&trials);) {
        put_fixture_saves();
        play_trial(&trials, &options);
        trial_expect(&trials, *logged.text || exists("saves/report.csv"), "there is no report");
        expect_nothing_lost(&trials, *logged.text);
        trial_expect(&trials,
                     !exists("saves/records.db.damaged-1") &&
                         !exists("saves/settings.ini.damaged-1"),
                     "a sound file was set aside");
        folder_remove("saves");
    }
}

static void falling_back_on_the_backup(void **state) {
    (void)state;
    write_play_files();
    scratch_write("steps", "key M\nkey M\n");
    LaunchOptions options = saving_options("steps");
    for (Trials trials = {.sample = 8}; trials_next(&trials);) {
        put_damaged_saves();
        uint32_t damaged = checksum_of_file("saves/records.db");
        trial_start(&trials);
        play(&options);
        trial_stop(&trials);
        expect_nothing_lost(&trials, !trial_is_clean(&trials));
        trial_expect(&trials,
                     checksum_of_file("saves/records.db.damaged-1") == damaged &&
                         !exists("saves/records.db.damaged-2") &&
                         !exists("saves/records.db.backup.damaged-1"),
                     "the wrong files were set aside");
        folder_remove("saves");
    }
}

static void saving_for_the_first_time(void **state) {
    (void)state;
    scratch_write("steps", "wait 0\nkey K\n");
    scratch_write("nothing", "wait 0\n");
    scratch_write("look", "wait 0\nkey M\nkey M\nkey P\nkey V\n");
    LaunchOptions options = saving_options("steps"), again = saving_options("nothing");
    for (Trials trials = {.sample = 8}; trials_next(&trials);) {
        play_trial(&trials, &options);
        bool has_complained = *logged.text;
        play(&again);
        trial_expect(&trials, !*logged.text, "the next run said \"%s\"", logged.text);
        if (!has_complained)
            expect_nothing_lost(&trials, false);
        folder_remove("saves");
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(loading_scenes),
        SCRATCH_TEST(saving),
        SCRATCH_TEST(falling_back_on_the_backup),
        SCRATCH_TEST(saving_for_the_first_time),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
