/* bgconv: makes backgrounds, and turns them back into pictures. */
#include "common/background.h"
#include "tools/bgconv/convert.h"
#include "tools/media/media_stream.h"
#include "tools/media/picture_writer.h"

#include <string.h>

#define PROGRAM "bgconv"

static const char usage[] =
    "Usage: bgconv IN -o OUT.bgs [OPTIONS]\n"
    "       bgconv extract X.bgs -o OUT.png\n"
    "\n"
    "Cuts a picture of any size into strips of 15-bit colour, keeping its alpha. The options for\n"
    "meadow.tga may also be kept in meadow.ini, as 'dither = no'.\n";

static int run_convert(int argc, char **argv) {
    const char *output = NULL;
    bool no_dither = false;
    PictureArguments arguments = {0};
    CliOption rows[2 + PICTURE_OPTION_COUNT] = {
        {"output", 'o', "OUT.bgs", "the background to write", .text = &output, .required = true,
         .writes = "bgs"},
        {"no-dither", .help = "drop the low three bits, as for a sprite", .flag = &no_dither}};
    size_t count = 2 + picture_arguments_describe(&arguments, FOR_BACKGROUNDS, rows + 2);
    Cli cli = {PROGRAM, usage, rows, count, .fewest_operands = 1, .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;

    PictureOptions options = {0};
    int status = picture_arguments_apply(&arguments, &cli, FOR_BACKGROUNDS, output, &options);
    options.no_dither |= no_dither;
    Error error;
    if (status == EXIT_DONE && !background_convert(cli.operands[0], output, &options, &error))
        status = cli_fail(PROGRAM, &error);
    picture_options_free(&options);
    return status;
}

static bool decode_picture(Bytes file, Picture *picture, Error *error) {
    Background background;
    Image strip = {0};
    bool ok = background_open(&background, file, error) &&
              media_check_size(background.width, background.height, BACKGROUND_MAX_SIDE, error) &&
              picture_resize(picture, background.width, background.height, error) &&
              image_create(&strip, STRIP_WIDTH, background.height, background.has_alpha, error);
    for (int i = 0; ok && i < background.strip_count; i++)
        if ((ok = background_decode_strip(&background, i, &strip, error)))
            picture_place(picture, i * STRIP_WIDTH, 0, &strip);
    image_free(&strip);
    return ok;
}

static int run_extract(int argc, char **argv) {
    const char *output = NULL;
    CliOption row = {"output",        'o', "OUT.png", "the picture to write", .text = &output,
                     .required = true};
    Cli cli = {PROGRAM, usage, &row, 1, .fewest_operands = 1, .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    const char *path = cli.operands[0];
    Arena arena = {0};
    Picture picture = {0};
    Bytes file;
    Error error;
    bool ok = file_read(path, MEDIA_MAX_PIXELS * sizeof(Pixel), &arena, &file, &error) &&
              (decode_picture(file, &picture, &error) || error_prefix(&error, "%s", path)) &&
              picture_write_png(output, &picture, &error);
    picture_free(&picture);
    arena_free(&arena);
    return ok ? EXIT_DONE : cli_fail(PROGRAM, &error);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "extract") == 0)
        return run_extract(argc - 1, argv + 1);
    return run_convert(argc, argv);
}
