#include "common/title_shares.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/ini.h"
#include "common/os.h"
#include "common/text.h"

#include <string.h>

const char *title_settings_in(const char *folder, Arena *arena) {
    FolderEntries entries;
    if (folder && folder_list(folder, arena, &entries, &(Error){0}))
        for (size_t i = 0; i < entries.count; i++)
            if (text_same_word(entries.items[i].name, "title.ini"))
                return entries.items[i].path;
    return NULL;
}

/* NULL when the folder can be shared. */
static const char *objection_to(const TitleFolder *title, const char *written, const char *path,
                                Arena *arena) {
    if (os_path_is_absolute(written))
        return "must be given from the title's own folder, like '../common', so that the two can "
               "be moved together";
    if (!folder_exists(path) && strchr(written, ','))
        return "is not a folder. If it is a list, take the quotes off it";
    if (!folder_exists(path))
        return "is not a folder. Give the way to it from the title's own, like '../common'";
    if (paths_are_same(title->path, path))
        return "is the title's own folder. Remove it from this list";
    if (title_settings_in(path, arena))
        return "is a title itself. Move what both need into a folder with no title.ini";
    for (size_t i = 0; i < title->shared.count; i++)
        if (paths_are_same(title->shared.items[i], path))
            return "is in this list twice. Remove one";
    return title->shared.count == TITLE_MOST_SHARES
               ? arena_format(arena, "is one too many: the limit is %d", TITLE_MOST_SHARES)
               : NULL;
}

static char *tidy_path(const char *item, Arena *arena) {
    char *path = arena_string(arena, ini_unquote(item, arena));
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/';)
        path[--length] = 0;
    return path;
}

static TitleNames split_list(const char *at, Arena *arena) {
    TitleNames paths = {0};
    while (*(at += strspn(at, ", \t"))) {
        const char *closing = *at == '"' ? strchr(at + 1, '"') : NULL;
        size_t length = closing ? (size_t)(closing + 1 - at) : strcspn(at, ","), kept = length;
        while (at[kept - 1] == ' ' || at[kept - 1] == '\t')
            kept--;
        ARRAY_PUSH_IN(arena, &paths, tidy_path(arena_copy(arena, at, kept), arena));
        at += length;
    }
    return paths;
}

/* What else is wrong with the file is for whoever reads the rest of it. */
static bool read_settings(IniFile *file, const char *path, Arena *arena, Error *error) {
    Bytes text;
    *file = (IniFile){0};
    return !path || (file_read(path, INI_SIZE_LIMIT, arena, &text, error) &&
                     (!file_check_text(path, &text, error) ||
                      ini_file_parse(file, (const char *)text.data, arena, error)));
}

static TitleNames find_shares(IniFile file, int *line, Arena *arena) {
    for (size_t i = 0; i < file.sections.count; i++) {
        for (size_t j = 0; j < file.sections.items[i].entries.count; j++) {
            const IniEntry *entry = &file.sections.items[i].entries.items[j];
            if (text_same_word(entry->key, "shares")) {
                *line = entry->line;
                return split_list(entry->value, arena);
            }
        }
    }
    return (TitleNames){0};
}

TitleNames title_shares_written(const char *settings_path, int *line, Arena *arena) {
    IniFile file;
    read_settings(&file, settings_path, arena, &(Error){0});
    return find_shares(file, line, arena);
}

void title_shares_read(TitleFolder *title, Arena *arena) {
    int line = 0;
    IniFile file;
    Error error;
    if (!read_settings(&file, title->settings_path, arena, &error))
        ARRAY_PUSH_IN(arena, &title->mistakes,
                      (TitleMistake){title->settings_path, arena_string(arena, error.message), 0});
    TitleNames written = find_shares(file, &line, arena);
    for (size_t i = 0; i < written.count; i++) {
        const char *path = path_join(arena, title->path, written.items[i]);
        const char *objection = objection_to(title, written.items[i], path, arena);
        if (!objection) {
            ARRAY_PUSH_IN(arena, &title->shared, path);
            continue;
        }
        ARRAY_PUSH_IN(arena, &title->mistakes,
                      (TitleMistake){title->settings_path,
                                     arena_format(arena, "'%s' %s", written.items[i], objection),
                                     line});
        if (title->shared.count == TITLE_MOST_SHARES)
            return;
    }
}

static const char *folder_above(const char *folder, Arena *arena) {
    const char *name = path_name(folder);
    if (strcmp(folder, ".") == 0)
        return "..";
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return path_join(arena, folder, "..");
    return path_folder(arena, folder);
}

static const char *find_sharer(const char *folder, Arena *arena) {
    FolderEntries beside;
    if (!folder_list(folder_above(folder, arena), arena, &beside, &(Error){0}))
        return NULL;
    for (size_t i = 0; i < beside.count; i++) {
        TitleFolder title = {.path = beside.items[i].path};
        title.settings_path =
            beside.items[i].is_folder ? title_settings_in(title.path, arena) : NULL;
        title_shares_read(&title, arena);
        for (size_t j = 0; j < title.shared.count; j++)
            if (paths_are_same(title.shared.items[j], folder))
                return title.path;
    }
    return NULL;
}

static const char *find_title(const char *file_path, Arena *arena) {
    const char *folder = path_folder(arena, file_path), *maybe_shared = NULL;
    for (int depth = 0; depth <= DEEPEST_FOLDER; depth++) {
        if (title_settings_in(folder, arena))
            return folder;
        bool holds_sources = text_has_word("scripts scenes", path_name(folder));
        folder = folder_above(folder, arena);
        maybe_shared = holds_sources && !maybe_shared ? folder : maybe_shared;
    }
    return maybe_shared ? find_sharer(maybe_shared, arena) : NULL;
}

static const char *find_within_memory(const char *file_path, Arena *arena) {
    jmp_buf on_failure;
    arena->on_failure = &on_failure;
    if (setjmp(on_failure))
        return NULL;
    return find_title(file_path, arena);
}

const char *title_folder_of(const char *file_path, Arena *arena) {
    jmp_buf *outer = arena->on_failure;
    const char *folder = find_within_memory(file_path, arena);
    arena->on_failure = outer;
    return folder;
}
