/* How a picture or an animation is to be converted. One table gives both the options of the
 * commands and the keys of the options file. */
#pragma once

#include "common/array.h"
#include "common/cli.h"
#include "tools/media/picture.h"

typedef enum { FOR_SPRITES = 1, FOR_BACKGROUNDS = 2 } OptionsUse;

typedef struct {
    enum { KEY_NONE, KEY_GIVEN, KEY_AUTO } mode;
    Pixel colour;
    bool has_tolerance;
    int tolerance;
    enum { EDGES_AUTO, EDGES_HARD, EDGES_SOFT } edges;
} KeyOptions;

typedef struct {
    const char *name; /* folded */
    int frame;        /* from 1 */
} MarkerOption;

/* A zeroed one holds the defaults. */
typedef struct {
    KeyOptions key;
    double fps;
    int cell_width, cell_height;
    int loop_first, loop_last;      /* frames from 1 */
    ARRAY_OF(MarkerOption) markers; /* in the order of their frames */
    bool no_dither;
    Arena arena;
} PictureOptions;

/* Reads the options file beside a source, if there is one. */
bool picture_options_read(PictureOptions *options, const char *source, OptionsUse use,
                          Error *error);
void picture_options_free(PictureOptions *options);

enum { PICTURE_OPTION_COUNT = 8 };

/* The options as a command line gives them. Start with a zeroed one. */
typedef struct {
    const char *values[PICTURE_OPTION_COUNT];
} PictureArguments;

/* Writes rows for cli_parse, which then fills `arguments`. Returns how many. */
size_t picture_arguments_describe(PictureArguments *arguments, OptionsUse use, CliOption *rows);
/* Reads the options file beside the command's operand, then lets each argument replace what it
 * said. Like cli_parse this is part of a main: it prints what is wrong, and returns an exit status.
 */
int picture_arguments_apply(const PictureArguments *arguments, const Cli *cli, OptionsUse use,
                            const char *output, PictureOptions *options);
