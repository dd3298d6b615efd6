/* `sam run`: builds a title into a folder of its own, starts the player on it with --watch, and
 * builds again whenever a file changes. A failed build leaves the old title, and so the old game.
 */
#include "sam/commands.h"

#include "common/array.h"
#include "common/file.h"
#include "common/folder.h"
#include "common/pak.h"
#include "common/text.h"
#include "sam/process.h"
#include "sam/project/title_stamp.h"
#include "sam/sibling.h"

#include <limits.h>
#include <string.h>

#define PROGRAM "sam run"

enum { POLL_MILLISECONDS = 50, MOST_ERRORS_SHOWN = 3, LONGEST_ERROR_SHOWN = 400 };

typedef struct {
    Arena arena;
    const char *folder;
    char *scratch, *pak, *errors;
    ARRAY_OF(char *) command; /* the player's, ended by NULL */
} Run;

/* The first few errors, without their source lines, and with paths from the title's folder. */
static void summarise(const char *report, const char *folder, Buffer *summary) {
    int shown = 0;
    for (const char *line = report; *line && shown < MOST_ERRORS_SHOWN;) {
        size_t length = strcspn(line, "\n");
        const char *mark = strstr(line, ": error: ");
        if (mark && mark < line + length) {
            size_t skipped = strncmp(line, folder, strlen(folder)) == 0 ? strlen(folder) : 0;
            skipped += line[skipped] == '/';
            Bytes text = {(const uint8_t *)line + skipped,
                          (size_t)int_clamp((int)(length - skipped), 0, LONGEST_ERROR_SHOWN)};
            buffer_append_text(summary, shown++ ? "\n" : "");
            buffer_append(summary, text.data, text_valid_length(text));
        }
        line += length + (line[length] != 0);
    }
}

static bool rebuild(const Run *run) {
    BuildResult result;
    Buffer report = {0}, summary = {0};
    BuildOptions options = {.folder = run->folder, .output = run->pak, .output_is_scratch = true};
    bool built = run_build_keeping_report(PROGRAM, options, &result, &report) == EXIT_DONE;
    summarise(buffer_text(&report), run->folder, &summary);
    Error error;
    if (built)
        remove(run->errors);
    else if (!file_write(run->errors, buffer_bytes(&summary), &error))
        cli_fail(PROGRAM, &error);
    buffer_free(&report);
    buffer_free(&summary);
    return built;
}

static int build_and_play(const Run *run) {
    uint64_t stamp = title_stamp(run->folder);
    if (!rebuild(run))
        return EXIT_BAD_INPUT;
    Process player;
    Error error;
    if (!process_start(&player, run->command.items, &error))
        return cli_fail(PROGRAM, &error);
    int status;
    while (!process_has_ended(&player, POLL_MILLISECONDS, &status)) {
        uint64_t now = title_stamp(run->folder);
        if (process_was_interrupted())
            process_stop(&player);
        else if (now != stamp)
            rebuild(run);
        stamp = now;
    }
    return status;
}

static bool add_word(Run *run, const char *word, Error *error) {
    char *copy = arena_string(&run->arena, word);
    return (copy && ARRAY_PUSH_IN(&run->arena, &run->command, copy)) || error_no_memory(error);
}

/* Saves go to the scratch folder, so that trying a title out touches no child's records. */
static bool prepare(Run *run, const char *scene, char **options, int count, Error *error) {
    Arena *arena = &run->arena;
    const char *player = sibling_program("tumblebrick", arena, error);
    run->scratch = player ? folder_create_temporary(arena, error) : NULL;
    if (!run->scratch)
        return false;
    run->pak = path_join(arena, run->scratch, "title.pak");
    run->errors = path_join(arena, run->scratch, "title.pak" PAK_ERRORS_SUFFIX);
    if (!run->pak || !run->errors)
        return error_no_memory(error);

    const char *words[] = {player,       run->pak,  "--watch", "--save-dir",
                           run->scratch, "--scene", scene};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(words) - (scene ? 0 : 2); i++)
        ok = add_word(run, words[i], error);
    for (int i = 0; ok && i < count; i++)
        ok = add_word(run, options[i], error);
    return ok && (ARRAY_PUSH_IN(arena, &run->command, NULL) || error_no_memory(error));
}

int command_run(int argc, char **argv) {
    const char *scene = NULL;
    const CliOption options[] = {{"scene", 0, "NAME", "start in this scene", .text = &scene}};
    Cli cli = {
        PROGRAM,
        "Usage: sam run DIR [--scene NAME] [-- PLAYER OPTIONS]\n"
        "Builds a title and plays it. Whatever is then saved in its folder shows in the game.\n",
        options,
        COUNT_OF(options),
        .fewest_operands = 1,
        .most_operands = INT_MAX};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;

    process_catch_interruptions();
    Run run = {.folder = cli.operands[0]};
    Error error;
    int status = prepare(&run, scene, cli.operands + 1, cli.operand_count - 1, &error)
                     ? build_and_play(&run)
                     : cli_fail(PROGRAM, &error);
    if (run.scratch)
        folder_remove(run.scratch);
    arena_free(&run.arena);
    return status;
}
