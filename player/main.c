#include "common/cli.h"
#include "player/report/report.h"
#include "player/session/launch.h"
#include "player/session/play_file.h"
#include "player/system/clock.h"
#include "player/system/leaks.h"
#include "player/system/window.h"

#include <string.h>

#define PROGRAM "tumblebrick"

#define LOG_PATH "tumblebrick.log"

static FILE *log_file; /* with --debug */

/* Flushed, so that a pipe gets each line as it happens, and a crash loses none. */
static void write_line(FILE *stream, const char *text) {
    fprintf(stream, "%s\n", text);
    fflush(stream);
    if (log_file && stream != log_file)
        write_line(log_file, text);
}

static void print_line(const char *text) {
    write_line(stdout, text);
}

static void log_line(const char *text) {
    write_line(stderr, text);
}

static int play(const LaunchOptions *options) {
    Error error;
    LaunchResult result = launch(options, &error);
    if (result != LAUNCH_FAILED)
        return result == LAUNCH_PASSED ? EXIT_DONE : EXIT_BAD_INPUT;
    if (log_file)
        write_line(log_file, error.message);
    int status = cli_fail(PROGRAM, &error);
    if (!options->headless && !options->play)
        window_show_error(error.message);
    return status;
}

static int play_and_debug(const LaunchOptions *options) {
    log_file = fopen(LOG_PATH, "w");
    if (!log_file)
        perror(PROGRAM ": warning: cannot write " LOG_PATH);
    leaks_start_watching();
    int status = play(options);
    Buffer report = {0};
    leaks_report(&report);
    log_line(buffer_text(&report));
    buffer_free(&report);
    if (log_file)
        fclose(log_file);
    return status;
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "report") == 0)
        return report_command(argc - 1, argv + 1);
    LaunchOptions launch_options = {.game = {.print = print_line, .log = log_line},
                                    .seed = -1,
                                    .fps = -1,
                                    .launched = clock_seconds()};
    LaunchOptions *run = &launch_options;
    const CliOption options[] = {
        {"scene", 0, "NAME", "start in this scene, with no intro", .text = &run->game.scene},
        {"child", 0, "NAME", "sign this child in, made if new", .text = &run->game.child},
        {"save-dir", 0, "D", "keep records and settings in this folder",
         .text = &run->game.save_folder},
        {"language", 0, "L", "play in this language, such as es", .text = &run->game.language},
        {"seed", 0, "N", "the same seed and input give the same run", .number = &run->seed,
         .high = PLAY_MAX_SEED, .whole = true},
        {"play", 0, "F.play", "take the input from a play file", .text = &run->play},
        {"record", 0, "F.play", "write the input as a play file", .text = &run->record,
         .writes = "play"},
        {"headless", 0, NULL, "no window or sound device; as fast as it can",
         .flag = &run->headless},
        {"draw-every", 0, "N", "draw only every Nth frame, and for shots: for quick tests",
         .number = &run->draw_every, .low = 1, .high = 1000},
        {"fps", 0, "N", "frames a second (60)", .number = &run->fps, .low = 1,
         .high = PLAY_MAX_FPS},
        {"audio-out", 0, "F.wav", "write all that the speakers would play",
         .text = &run->game.audio.wav_path, .writes = "wav"},
        {"stats", 0, "F.json", "write frame times and memory", .text = &run->stats,
         .writes = "json"},
        {"trace", 0, "F", "write what was said, sounded and recorded", .text = &run->trace,
         .writes = "txt"},
        {"watch", 0, NULL, "start the scene again when the title is rebuilt", .flag = &run->watch},
        {"debug", 0, NULL, "console on F2, overlay on F3, " LOG_PATH, .flag = &run->game.debug},
    };
    Cli cli = {.program = PROGRAM,
               .usage = "Usage: " PROGRAM " [TITLE.pak] [options]\n"
                        "       " PROGRAM " report [--save-dir D] [--format html|csv|json]\n"
                        "Plays a title: the one beside the program, if none is named.\n",
               .options = options,
               .option_count = COUNT_OF(options),
               .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    run->title = cli.operand_count ? cli.operands[0] : NULL;
    return run->game.debug ? play_and_debug(run) : play(run);
}
