/* Builds the title and its icon here, and leaves the packing to installer/export/export.sh. */
#include "sam/commands.h"

#include "common/folder.h"
#include "common/text.h"
#include "common/title_shares.h"
#include "sam/build/state.h"
#include "sam/export_icon.h"
#include "sam/process.h"
#include "tools/media/song_render.h"

#include <ctype.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define PROGRAM "sam export"

enum { LONGEST_RELEASE = 32, POLL_MILLISECONDS = 20 };

typedef struct {
    Arena arena;
    const char *folder, *target, *output, *release;
    int jobs;
    const char *script;
    /* What the build found. */
    const char *id, *name;
    const char *shared[TITLE_MOST_SHARES];
    bool has_movies, has_midi;
} Export;

static void note_title(void *context, Build *build) {
    Export *export = context;
    const TitleFacts *facts = &build->project.settings.facts;
    export->id = arena_string(&export->arena, facts->id);
    export->name = arena_string(&export->arena, facts->name);
    for (size_t i = 0; i < build->project.folder.shared.count; i++)
        export->shared[i] = arena_string(&export->arena, build->project.folder.shared.items[i]);
    for (size_t i = 0; i < build->project.folder.files.count; i++) {
        const TitleFile *file = &build->project.folder.files.items[i];
        export->has_movies |= file->kind == ASSET_MOVIE;
        export->has_midi |= text_has_word("mid midi", path_extension(file->path));
    }
}

static int run_script(const char *const *words) {
    Process process;
    Error error;
    if (!process_start(&process, (char *const *)words, &error))
        return cli_fail(PROGRAM, &error);
    int status;
    while (!process_has_ended(&process, POLL_MILLISECONDS, &status))
        if (process_was_interrupted())
            process_stop(&process);
    return status;
}

static int pack_in(Export *export, const char *work) {
    Arena *arena = &export->arena;
    BuildOptions build = {.folder = export->folder,
                          .output = path_join(arena, work, "title.pak"),
                          .jobs = export->jobs,
                          .inspect = note_title,
                          .context = export};
    BuildResult result;
    int status = run_build(PROGRAM, build, &result);
    if (status != EXIT_DONE)
        return status;
    process_catch_interruptions();
    Error error;
    if (!export_icon_write(export->folder, path_beside_program(arena, "../installer/icon.png"),
                           path_join(arena, work, "icon.png"), arena, &error))
        return cli_fail(PROGRAM, &error);
    const char *sound_font = export->has_midi ? midi_usual_sound_font(arena, &error) : NULL;
    enum { FIXED_WORDS = 11 };
    const char *words[FIXED_WORDS + TITLE_MOST_SHARES + 1] = {export->script,
                                                              "make",
                                                              export->target,
                                                              export->output,
                                                              work,
                                                              export->folder,
                                                              export->id,
                                                              export->name,
                                                              export->release,
                                                              export->has_movies ? "true" : "false",
                                                              sound_font ? sound_font : ""};
    memcpy((void *)(words + FIXED_WORDS), (const void *)export->shared, sizeof export->shared);
    return run_script(words);
}

static int run(Export *export) {
    export->script = path_beside_program(&export->arena, "../installer/export/export.sh");
    if (!export->script || access(export->script, F_OK) != 0)
        return cli_fail(PROGRAM, &(Error){"this sam has no players to export with. Titles are "
                                          "exported from Linux, after 'make' or 'make install'"});
    int status =
        run_script((const char *[]){export->script, "check", export->target, export->output, NULL});
    if (status != EXIT_DONE)
        return status;
    Error error;
    const char *work = folder_create_temporary(&export->arena, &error);
    if (!work)
        return cli_fail(PROGRAM, &error);
    status = pack_in(export, work);
    folder_remove(work);
    return status;
}

static int run_within_memory(Export *export) {
    jmp_buf out_of_memory;
    export->arena.on_failure = &out_of_memory;
    int status;
    if (setjmp(out_of_memory))
        status = cli_fail(PROGRAM, &(Error){OUT_OF_MEMORY});
    else
        status = run(export);
    export->arena.on_failure = NULL;
    return status;
}

/* What a .deb, a Windows installer and a file's name can all hold. */
static bool release_is_valid(const char *release) {
    size_t length = strspn(release, "0123456789.+~abcdefghijklmnopqrstuvwxyz");
    return isdigit((unsigned char)*release) && !release[length] && length <= LONGEST_RELEASE;
}

static int check_options(Export *export) {
    static const char *const targets[] = {"linux", "linux-arm64", "windows", "disc"};
    size_t i = 0;
    while (i < COUNT_OF(targets) && !text_same_word(targets[i], export->target))
        i++;
    if (i == COUNT_OF(targets))
        return cli_usage_error(
            PROGRAM, "the target is linux, linux-arm64, windows or disc, not '%s'", export->target);
    export->target = targets[i];
    if (!*export->output)
        return cli_usage_error(PROGRAM, "--output needs the name of a file or a folder");
    if (!release_is_valid(export->release))
        return cli_usage_error(PROGRAM, "write the release like 1.2 or 2.0~beta, not '%s'",
                               export->release);
    return EXIT_DONE;
}

int command_export(int argc, char **argv) {
    char today[LONGEST_RELEASE];
    strftime(today, sizeof today, "%Y.%m.%d", localtime(&(time_t){time(NULL)}));
    Export export = {.release = today};
    double jobs = 0;
    const CliOption options[] = {
        {"target", 't', "NAME", "linux, linux-arm64, windows or disc", .text = &export.target,
         .required = true},
        {"output", 'o', "OUT", "a .tar.gz, .deb, .exe or .iso, or a folder to write in",
         .text = &export.output, .required = true},
        {"release", 0, "1.2", "the title's version (default: today's date)",
         .text = &export.release},
        jobs_option(&jobs),
    };
    Cli cli = {PROGRAM,
               "Usage: sam export DIR --target NAME -o OUT\n"
               "Makes a download or a disc image of a title, with the player and every licence.\n"
               "The icon is the title's icon.png, and the files in its credits/ go with it.\n",
               options,
               COUNT_OF(options),
               .fewest_operands = 1,
               .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    export.folder = cli.operands[0];
    export.jobs = (int)jobs;
    int status = check_options(&export);
    if (status == EXIT_DONE)
        status = run_within_memory(&export);
    arena_free(&export.arena);
    return status;
}
