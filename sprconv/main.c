/* sprconv: makes sprites, and shows what is in them. */
#include "common/folder.h"
#include "common/os.h"
#include "sprconv/convert.h"
#include "sprconv/extract.h"
#include "sprconv/info.h"
#include "sprconv/preview.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define PROGRAM "sprconv"

static const char usage[] =
    "Usage: sprconv IN -o OUT.spr [OPTIONS]\n"
    "       sprconv info X.spr [--json]\n"
    "       sprconv extract X.spr -o FOLDER\n"
    "       sprconv preview X.spr -o OUT.png|OUT.gif|OUT.apng\n"
    "\n"
    "Makes a sprite from a video, an FLC, a GIF, a picture, a sheet, or a folder of numbered\n"
    "pictures. The options for duck.avi may also be kept in duck.ini, as 'key = auto'.\n";

static Cli describe_command(const CliOption *options, size_t count) {
    return (Cli){PROGRAM, usage, options, count, .fewest_operands = 1, .most_operands = 1};
}

static CliOption output_option(const char *value, const char *help, const char **path) {
    return (CliOption){"output", 'o', value, help, .text = path, .required = true};
}

static void show_progress(void *context, double done) {
    int *shown = context, percent = (int)(done * 100);
    if (percent > *shown)
        fprintf(stderr, "\rConverting: %d%%", *shown = percent);
}

static bool convert_with_progress(SpriteJob job, Error *error) {
    int shown = 0;
    job.report = isatty(STDERR_FILENO) ? show_progress : NULL;
    job.context = &shown;
    bool ok = sprite_convert(&job, error);
    if (shown)
        fputs("\r\033[K", stderr);
    return ok;
}

static int run_convert(int argc, char **argv) {
    SpriteJob job = {0};
    PictureArguments arguments = {0};
    double threads = os_processor_count();
    CliOption rows[2 + PICTURE_OPTION_COUNT] = {
        output_option("OUT.spr", "the sprite to write", &job.output),
        {"threads", 0, "N", "how many to use (one a core)", .number = &threads, .low = 1,
         .high = 256, .whole = true}};
    rows[0].writes = "spr";
    Cli cli =
        describe_command(rows, 2 + picture_arguments_describe(&arguments, FOR_SPRITES, rows + 2));
    if (!cli_parse(&cli, argc, argv))
        return cli.status;

    PictureOptions options = {0};
    job = (SpriteJob){cli.operands[0], job.output, &options, .threads = (int)threads};
    int status = picture_arguments_apply(&arguments, &cli, FOR_SPRITES, job.output, &options);
    Error error;
    if (status == EXIT_DONE && !convert_with_progress(job, &error))
        status = cli_fail(PROGRAM, &error);
    picture_options_free(&options);
    return status;
}

static int finish(SpriteFile *file, bool ok, const Error *error) {
    sprite_file_close(file);
    return ok ? EXIT_DONE : cli_fail(PROGRAM, error);
}

static bool print_info(const SpriteFile *file, bool as_json, Error *error) {
    Buffer text = {0};
    (as_json ? info_as_json : info_as_text)(file, &text);
    bool ok = buffer_check(&text, error) &&
              ((fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0) ||
               error_set(error, "cannot write to standard output: %s", strerror(errno)));
    buffer_free(&text);
    return ok;
}

static int run_info(int argc, char **argv) {
    bool as_json = false;
    CliOption row = {"json", .help = "print JSON", .flag = &as_json};
    Cli cli = describe_command(&row, 1);
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    SpriteFile file;
    Error error;
    bool ok =
        sprite_file_open(&file, cli.operands[0], &error) && print_info(&file, as_json, &error);
    return finish(&file, ok, &error);
}

static int run_extract(int argc, char **argv) {
    const char *folder = NULL;
    CliOption row = output_option("FOLDER", "where 0001.png and the rest go", &folder);
    Cli cli = describe_command(&row, 1);
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    SpriteFile file;
    Error error;
    bool found_more = false;
    bool ok = sprite_file_open(&file, cli.operands[0], &error) &&
              extract_frames(&file, folder, &found_more, &error);
    if (ok && found_more)
        fprintf(stderr, PROGRAM ": note: %s: the pictures after number %d were there before\n",
                folder, file.sprite.frame_count);
    return finish(&file, ok, &error);
}

static int run_preview(int argc, char **argv) {
    const char *path = NULL;
    CliOption row = output_option("FILE", "a .png contact sheet, or a moving .gif or .apng", &path);
    Cli cli = describe_command(&row, 1);
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    PictureFormat format = path_has_extension(path, "gif")    ? WRITE_GIF
                           : path_has_extension(path, "apng") ? WRITE_APNG
                                                              : WRITE_PNG;
    if (format == WRITE_PNG && !path_has_extension(path, "png"))
        return cli_usage_error(PROGRAM, "a preview's name must end in .png, .gif or .apng");
    SpriteFile file;
    Error error;
    bool lost_colours = false;
    bool ok = sprite_file_open(&file, cli.operands[0], &error) &&
              preview_write(&file, path, format, &lost_colours, &error);
    if (ok && lost_colours)
        fprintf(stderr,
                PROGRAM ": note: %s: a GIF holds only 256 colours a frame, so some are not "
                        "exact. A .png or an .apng is exact\n",
                path);
    return finish(&file, ok, &error);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int (*run)(int argc, char **argv);
    } commands[] = {{"info", run_info}, {"extract", run_extract}, {"preview", run_preview}};
    for (size_t i = 0; argc > 1 && i < COUNT_OF(commands); i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
    return run_convert(argc, argv);
}
