#include "common/cli.h"
#include "player/session/launch.h"
#include "player/session/play_file.h"
#include "player/system/clock.h"

#define PROGRAM "tumblebrick"

/* Flushed, so that whoever reads it through a pipe sees each line as it happens. */
static void print_line(const char *text) {
    puts(text);
    fflush(stdout);
}

static void log_line(const char *text) {
    fprintf(stderr, "%s\n", text);
}

int main(int argc, char **argv) {
    LaunchOptions launch_options = {.game = {.print = print_line, .log = log_line},
                                    .seed = -1,
                                    .fps = -1,
                                    .launched = clock_seconds()};
    LaunchOptions *run = &launch_options;
    const CliOption options[] = {
        {"scene", 0, "NAME", "start in this scene, with no intro", .text = &run->game.scene},
        {"child", 0, "NAME", "sign this child in, made if new", .text = &run->game.child},
        {"language", 0, "L", "play in this language, such as es", .text = &run->game.language},
        {"seed", 0, "N", "the same seed and input give the same run", .number = &run->seed,
         .high = PLAY_MAX_SEED, .whole = true},
        {"play", 0, "F.play", "take the input from a play file", .text = &run->play},
        {"record", 0, "F.play", "write the input as a play file", .text = &run->record},
        {"headless", 0, NULL, "no window or sound device; as fast as it can",
         .flag = &run->headless},
        {"fps", 0, "N", "frames a second (60)", .number = &run->fps, .low = 1,
         .high = PLAY_MAX_FPS},
        {"audio-out", 0, "F.wav", "write all that the speakers would play",
         .text = &run->game.audio.wav_path},
        {"stats", 0, "F.json", "write frame times and memory", .text = &run->stats},
        {"trace", 0, "F", "write what was said, sounded and recorded", .text = &run->trace},
    };
    Cli cli = {.program = PROGRAM,
               .usage = "Usage: " PROGRAM " [TITLE.pak] [options]\n"
                        "Plays a title: the one beside the program, if none is named.\n",
               .options = options,
               .option_count = COUNT_OF(options),
               .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    run->title = cli.operand_count ? cli.operands[0] : NULL;

    Error error;
    LaunchResult result = launch(run, &error);
    if (result == LAUNCH_FAILED)
        return cli_fail(PROGRAM, &error);
    return result == LAUNCH_PASSED ? EXIT_DONE : EXIT_BAD_INPUT;
}
