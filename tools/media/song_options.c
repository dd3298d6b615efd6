#include "tools/media/song_options.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/ini.h"
#include "common/os.h"
#include "common/text.h"
#include "tools/media/song_render.h"

#include <string.h>

static const struct {
    const char *key;
    size_t offset;
    double least, most;
} numbers[] = {
#define X(key, absent, least, most) {#key, offsetof(SongOptionsFile, key), least, most},
    SONG_NUMBER_OPTIONS(X)
#undef X
};

static SongSource source_of(const char *song) {
    static const char *const modules[] = {"mod", "xm", "s3m", "it"};
    for (size_t i = 0; i < COUNT_OF(modules); i++)
        if (path_has_extension(song, modules[i]))
            return SONG_MODULE;
    return path_has_extension(song, "mid") || path_has_extension(song, "midi") ? SONG_MIDI
                                                                               : SONG_RECORDED;
}

static bool set_sound_font(SongOptionsFile *options, const char *name, Arena *arena, Error *error) {
    const char *folder = path_folder(arena, options->path);
    options->sound_font = !folder                     ? NULL
                          : os_path_is_absolute(name) ? name
                                                      : path_join(arena, folder, name);
    return options->sound_font || error_no_memory(error);
}

static bool set_option(SongOptionsFile *options, const IniEntry *entry, Arena *arena,
                       Error *error) {
    const char *text = ini_unquote(entry->value, arena);
    if (!text)
        return error_no_memory(error);
    if (text_same_word(entry->key, "sound_font"))
        return options->source == SONG_MIDI ? set_sound_font(options, text, arena, error)
                                            : error_set(error, "only MIDI uses a sound font");
    Suggestion suggestion = {.wanted = entry->key};
    suggestion_offer(&suggestion, "sound_font");
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        suggestion_offer(&suggestion, numbers[i].key);
        if (!text_same_word(entry->key, numbers[i].key))
            continue;
        double *value = (double *)((char *)options + numbers[i].offset);
        return (text_to_number(text, value) && *value >= numbers[i].least &&
                *value <= numbers[i].most) ||
               error_set(error, "'%s' must be a number from %g to %g, not '%s'", numbers[i].key,
                         numbers[i].least, numbers[i].most, entry->value);
    }
    char phrase[NAME_SIZE];
    return error_set(error, "a song has no '%s'.%s", entry->key,
                     suggestion_phrase(&suggestion, phrase));
}

static bool read_file(SongOptionsFile *options, Arena *arena, Error *error) {
    IniFile file = {0};
    if (!ini_file_read(&file, options->path, arena, error))
        return false;
    for (size_t i = 0; i < file.sections.count; i++) {
        const IniSection *section = &file.sections.items[i];
        if (*section->name && !text_same_word(section->name, "song"))
            return error_set(error, "%s:%d: the only heading here is [song], not [%s]",
                             options->path, section->line, section->name);
        for (size_t k = 0; k < section->entries.count; k++)
            if (!set_option(options, &section->entries.items[k], arena, error))
                return error_prefix(error, "%s:%d", options->path, section->entries.items[k].line);
    }
    return true;
}

static bool find_sound_font(SongOptionsFile *options, const char *song, Arena *arena,
                            Error *error) {
    const char *advice = options->sound_font
                             ? ""
                             : ". Install one (Debian has timgm6mb-soundfont), or name one with "
                               "'sound_font' in the song's .ini file";
    if (!options->sound_font && !(options->sound_font = midi_usual_sound_font(arena, error)))
        return error_prefix(error, "%s", song);
    uint64_t size;
    Error cause;
    FILE *file = file_open(options->sound_font, &size, &cause);
    if (!file)
        return error_set(error, "%s: MIDI needs a sound font. %s%s", song, cause.message, advice);
    fclose(file);
    return true;
}

bool song_options_read(SongOptionsFile *options, const char *song, const char *path, Arena *arena,
                       Error *error) {
    *options = (SongOptionsFile){.source = source_of(song), .path = path};
#define X(key, absent, least, most) options->key = absent;
    SONG_NUMBER_OPTIONS(X)
#undef X
    return (!path || read_file(options, arena, error)) &&
           (options->source != SONG_MIDI || find_sound_font(options, song, arena, error));
}
