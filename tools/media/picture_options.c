#include "tools/media/picture_options.h"

#include "common/ini.h"
#include "common/sprite.h"
#include "common/text.h"
#include "tools/media/picture_files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define SPACES " \t"

/* Each of these steps over what it reads, and the spaces after it. */

static bool take_word(const char **text, const char *word) {
    bool found = strncasecmp(*text, word, strlen(word)) == 0;
    if (found)
        *text += strlen(word) + strspn(*text + strlen(word), SPACES);
    return found;
}

static bool take_number(const char **text, int low, int high, int *number) {
    char *end;
    long value = strtol(*text, &end, 10);
    if (end == *text || value < low || value > high)
        return false;
    *number = (int)value;
    *text = end + strspn(end, SPACES);
    return true;
}

static bool parse_key(PictureOptions *options, const char *text) {
    KeyOptions *key = &options->key;
    key->mode = text_same_word(text, "auto")   ? KEY_AUTO
                : text_same_word(text, "none") ? KEY_NONE
                                               : KEY_GIVEN;
    if (key->mode != KEY_GIVEN)
        return true;
    if (!take_word(&text, "#"))
        take_word(&text, "0x");
    unsigned long rgb = strtoul(text, NULL, 16);
    key->colour = (Pixel){{(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255}};
    return strspn(text, "0123456789abcdefABCDEF") == 6 && !text[6];
}

static bool parse_tolerance(PictureOptions *options, const char *text) {
    options->key.has_tolerance = true;
    return take_number(&text, 0, 254, &options->key.tolerance) && !*text;
}

static bool parse_edges(PictureOptions *options, const char *text) {
    options->key.edges = text_same_word(text, "hard")   ? EDGES_HARD
                         : text_same_word(text, "soft") ? EDGES_SOFT
                                                        : EDGES_AUTO;
    return options->key.edges != EDGES_AUTO || text_same_word(text, "auto");
}

static bool parse_fps(PictureOptions *options, const char *text) {
    return text_to_number(text, &options->fps) && options->fps >= SPRITE_MIN_FPS &&
           options->fps <= SPRITE_MAX_FPS;
}

static bool parse_grid(PictureOptions *options, const char *text) {
    return take_number(&text, 1, SPRITE_MAX_SIDE, &options->cell_width) &&
           (take_word(&text, "x") || take_word(&text, "×")) &&
           take_number(&text, 1, SPRITE_MAX_SIDE, &options->cell_height) && !*text;
}

static bool parse_loop(PictureOptions *options, const char *text) {
    return take_number(&text, 1, SPRITE_MAX_FRAMES, &options->loop_first) &&
           (take_word(&text, "-") || take_word(&text, "–")) &&
           take_number(&text, options->loop_first, SPRITE_MAX_FRAMES, &options->loop_last) &&
           !*text;
}

static bool take_marker(PictureOptions *options, const char **text) {
    size_t length = strcspn(*text, ":=,\"");
    char name[NAME_SIZE], folded[NAME_SIZE];
    while (length && strchr(SPACES, (*text)[length - 1]))
        length--;
    if (length == 0 || length >= sizeof name)
        return false;
    snprintf(name, sizeof name, "%.*s", (int)length, *text);
    MarkerOption marker = {0};
    return take_word(text, name) && (take_word(text, ":") || take_word(text, "=")) &&
           take_number(text, 1, SPRITE_MAX_FRAMES, &marker.frame) && text_fold_name(name, folded) &&
           (marker.name = arena_string(&options->arena, folded)) &&
           ARRAY_PUSH_IN(&options->arena, &options->markers, marker);
}

static int compare_markers(const void *first, const void *second) {
    const MarkerOption *a = first, *b = second;
    return a->frame != b->frame ? a->frame - b->frame : strcmp(a->name, b->name);
}

static bool parse_markers(PictureOptions *options, const char *text) {
    options->markers.count = 0;
    while (*text)
        if (!take_marker(options, &text) || (*text && !take_word(&text, ",")))
            return false;
    if (options->markers.count)
        qsort(options->markers.items, options->markers.count, sizeof(MarkerOption),
              compare_markers);
    return true;
}

static bool parse_dither(PictureOptions *options, const char *text) {
    options->no_dither = text_same_word(text, "no") || text_same_word(text, "false");
    return options->no_dither || text_same_word(text, "yes") || text_same_word(text, "true");
}

static const struct {
    const char *name, *value, *help, *wanted;
    int uses;
    bool (*parse)(PictureOptions *options, const char *text);
} table[PICTURE_OPTION_COUNT] = {
    {"key", "RRGGBB|auto", "make this colour clear; auto takes it from the border",
     "six hex digits such as FF00FF, auto or none", FOR_SPRITES | FOR_BACKGROUNDS, parse_key},
    {"tolerance", "N", "how far a channel may be from the key (0; 40 if lossy)",
     "a whole number from 0 to 254", FOR_SPRITES | FOR_BACKGROUNDS, parse_tolerance},
    {"edges", "soft|hard", "take the key's colour out of the edges, or leave them",
     "soft, hard or auto", FOR_SPRITES | FOR_BACKGROUNDS, parse_edges},
    {"fps", "N", "play at this rate (the source's own; 15 for pictures)",
     "a number from 0.01 to 1000", FOR_SPRITES, parse_fps},
    {"grid", "WxH", "cut a sheet into cells of this many pixels",
     "a cell's size in pixels, such as 128x128", FOR_SPRITES, parse_grid},
    {"loop", "FIRST-LAST", "the frames that repeat, counted from 1",
     "a first and a last frame, counted from 1, such as 5-12", FOR_SPRITES, parse_loop},
    {"markers", "NAME:N,...", "name frames, so that a script can wait for them",
     "names and frames counted from 1, such as 'step:7, step:15'", FOR_SPRITES, parse_markers},
    {"dither", "yes|no", "hide banding with a fine pattern (yes)", "yes or no", FOR_BACKGROUNDS,
     parse_dither},
};

static bool set_option(PictureOptions *options, size_t row, const char *dashes, const char *text,
                       Error *error) {
    errno = 0;
    if (table[row].parse(options, text))
        return true;
    return errno == ENOMEM ? error_no_memory(error)
                           : error_set(error, "%s%s needs %s, not '%s'", dashes, table[row].name,
                                       table[row].wanted, text);
}

static bool read_entry(PictureOptions *options, const IniEntry *entry, OptionsUse use, int *lines,
                       Error *error) {
    Suggestion suggestion = {.wanted = entry->key};
    for (size_t row = 0; row < COUNT_OF(table); row++) {
        if (!(table[row].uses & use))
            continue;
        suggestion_offer(&suggestion, table[row].name);
        if (!text_same_word(entry->key, table[row].name))
            continue;
        if (lines[row])
            return error_set(error, "'%s' was already set on line %d", entry->key, lines[row]);
        lines[row] = entry->line;
        const char *text = ini_unquote(entry->value, &options->arena);
        return text ? set_option(options, row, "", text, error) : error_no_memory(error);
    }
    char phrase[NAME_SIZE];
    return error_set(error, "a %s has no option '%s'.%s",
                     use == FOR_SPRITES ? "sprite" : "background", entry->key,
                     suggestion_phrase(&suggestion, phrase));
}

bool picture_options_read(PictureOptions *options, const char *source, OptionsUse use,
                          Error *error) {
    const char *path = options_path(&options->arena, source, error);
    if (!path)
        return false;
    IniFile file = {0};
    if (access(path, F_OK) == 0 && !ini_file_read(&file, path, &options->arena, error))
        return false;
    int lines[COUNT_OF(table)] = {0};
    for (size_t i = 0; i < file.sections.count; i++) {
        const IniSection *section = &file.sections.items[i];
        for (size_t j = 0; j < section->entries.count; j++)
            if (!read_entry(options, &section->entries.items[j], use, lines, error))
                return error_prefix(error, "%s:%d", path, section->entries.items[j].line);
    }
    return true;
}

void picture_options_free(PictureOptions *options) {
    arena_free(&options->arena);
    *options = (PictureOptions){0};
}

size_t picture_arguments_describe(PictureArguments *arguments, OptionsUse use, CliOption *rows) {
    size_t count = 0;
    for (size_t row = 0; row < COUNT_OF(table); row++)
        if (table[row].uses & use)
            rows[count++] = (CliOption){.name = table[row].name,
                                        .value = table[row].value,
                                        .help = table[row].help,
                                        .text = &arguments->values[row]};
    return count;
}

int picture_arguments_apply(const PictureArguments *arguments, const Cli *cli, OptionsUse use,
                            const char *output, PictureOptions *options) {
    Error error;
    if (path_is_picture(output) || path_is_video(output))
        return cli_usage_error(cli->program,
                               "'%s' is the name of a picture or a video, which would be lost. "
                               "Give the output another",
                               output);
    if (!picture_options_read(options, cli->operands[0], use, &error))
        return cli_fail(cli->program, &error);
    for (size_t row = 0; row < COUNT_OF(table); row++)
        if (arguments->values[row] &&
            !set_option(options, row, "--", arguments->values[row], &error))
            return cli_usage_error(cli->program, "%s", error.message);
    return EXIT_DONE;
}
