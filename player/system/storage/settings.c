#include "common/file.h"
#include "common/folder.h"
#include "common/ini.h"
#include "player/system/job.h"
#include "player/system/save_folder.h"
#include "player/system/storage/setting_table.h"

#include <string.h>

struct SettingsFile {
    Settings settings;
    void (*log)(const char *text);
    Arena arena;
    const char *folder, *path; /* NULL when there is no file to write */

    /* For each row of the table, a new value that this owns, or NULL. */
    char **changed, **writing;
    bool needs_writing;
    Job writer;
    bool has_failed; /* said once is enough, when a slider is being dragged */
};

static void warn(const SettingsFile *file, Error warning) {
    error_prefix(&warning, "warning");
    file->log(warning.message);
}

static bool apply(SettingsFile *file, const char *key, const char *value, bool to_be_written,
                  Error *error) {
    const Setting *setting = setting_find(key, error);
    if (!setting || !setting_read(setting, value, &file->settings, error))
        return false;
    if (!to_be_written || !file->path)
        return true;
    char **slot = &file->changed[setting - setting_table], *copy = strdup(value);
    if (!copy)
        return error_no_memory(error);
    free(*slot);
    *slot = copy;
    file->needs_writing = true;
    return true;
}

bool settings_change(SettingsFile *file, const char *key, const char *value, Error *error) {
    return apply(file, key, value, true, error);
}

static void apply_entries(SettingsFile *file, const IniFile *ini, bool to_be_written) {
    for (size_t s = 0; s < ini->sections.count; s++) {
        for (size_t e = 0; e < ini->sections.items[s].entries.count; e++) {
            const IniEntry *entry = &ini->sections.items[s].entries.items[e];
            Error error;
            if (apply(file, entry->key, entry->value, to_be_written, &error))
                continue;
            error_prefix(&error, "%s:%d", path_name(file->path), entry->line);
            warn(file, error);
        }
    }
}

static bool set_aside(SettingsFile *file, const Error *damage, Error *error) {
    const char *aside = save_folder_set_aside(file->path, &file->arena, error);
    if (!aside)
        return false;
    error_set(error, "%s. The damaged file is now %s, and a new one takes its place",
              damage->message, path_name(aside));
    warn(file, *error);
    file->needs_writing = true;
    return true;
}

/* What can be read of a damaged file goes into the new one. False if the file is to be left be. */
static bool load(SettingsFile *file, Arena *scratch, Error *error) {
    file->needs_writing = !save_folder_may_have(file->path);
    if (file->needs_writing)
        return true;
    Bytes text;
    if (!file_read(file->path, INI_SIZE_LIMIT, scratch, &text, error))
        return false;
    IniFile ini = {0};
    Error damage;
    bool is_text = file_check_text(file->path, &text, &damage);
    if (is_text && !ini_file_parse(&ini, (const char *)text.data, scratch, error))
        return error_prefix(error, "%s", file->path);
    bool is_sound = is_text && ini_file_check(&ini, file->path, &damage);
    apply_entries(file, &ini, !is_sound);
    return is_sound || set_aside(file, &damage, error);
}

SettingsFile *settings_open(const char *folder, void (*log)(const char *text), Error *error) {
    SettingsFile *file = calloc(1, sizeof *file);
    if (!file) {
        error_no_memory(error);
        return NULL;
    }
    *file = (SettingsFile){.settings = settings_default(), .log = log};
    if (!folder)
        return file;
    file->folder = arena_string(&file->arena, folder);
    file->path = path_join(&file->arena, folder, "settings.ini");
    file->changed = ARENA_NEW(&file->arena, char *, setting_count);
    file->writing = ARENA_NEW(&file->arena, char *, setting_count);
    if (!file->folder || !file->path || !file->changed || !file->writing) {
        arena_free(&file->arena);
        free(file);
        error_no_memory(error);
        return NULL;
    }
    Arena scratch = {0};
    Error cause;
    if (!load(file, &scratch, &cause)) {
        warn(file, cause);
        file->path = NULL;
        file->needs_writing = false;
    }
    arena_free(&scratch);
    return file;
}

void settings_close(SettingsFile *file) {
    settings_flush(file);
    for (size_t i = 0; file->changed && i < setting_count; i++)
        free(file->changed[i]);
    arena_free(&file->arena);
    free(file);
}

const Settings *settings_of(const SettingsFile *file) {
    return &file->settings;
}

bool settings_get_switch(const SettingsFile *file, const char *key, bool *on, Error *error) {
    const Setting *setting = setting_find(key, error);
    if (!setting)
        return false;
    if (setting->kind != SETTING_SWITCH)
        return error_set(error, "the setting '%s' is not one that is on or off", key);
    *on = *(const bool *)((const char *)&file->settings + setting->offset);
    return true;
}

/* Read afresh, because a grown-up may have edited it since the game began. */
static bool read_present_text(const SettingsFile *file, Buffer *text, Error *error) {
    if (!save_folder_may_have(file->path)) {
        settings_write_default(text);
        return folder_create(file->folder, error) && buffer_check(text, error);
    }
    Arena arena = {0};
    Bytes contents;
    bool ok = save_folder_check_writable(file->path, error) && /* a teacher may have locked it */
              file_read_text(file->path, INI_SIZE_LIMIT, &arena, &contents, error);
    if (ok)
        buffer_append(text, contents.data, contents.size);
    arena_free(&arena);
    return ok && buffer_check(text, error);
}

static bool write_changes(void *context, Error *error) {
    const SettingsFile *file = context;
    Buffer text = {0};
    bool ok = read_present_text(file, &text, error);
    for (size_t i = 0; ok && i < setting_count; i++) {
        if (!file->writing[i])
            continue;
        Buffer changed = {0};
        ok = settings_rewrite(&changed, buffer_text(&text), &setting_table[i], file->writing[i],
                              error);
        buffer_free(&text);
        text = changed;
    }
    ok = ok && file_write(file->path, buffer_bytes(&text), error);
    buffer_free(&text);
    return ok;
}

/* What could not be written goes with the next change or flush, unless it has been replaced. */
static void finish_write(SettingsFile *file) {
    if (job_is_idle(&file->writer))
        return;
    Error error;
    bool ok = job_finish(&file->writer, &error);
    for (size_t i = 0; i < setting_count; i++) {
        if (!ok && !file->changed[i])
            file->changed[i] = file->writing[i];
        else
            free(file->writing[i]);
        file->writing[i] = NULL;
    }
    if (!ok && !file->has_failed) {
        error_prefix(&error, "the settings are not being saved");
        warn(file, error);
    }
    file->has_failed = !ok;
}

void settings_commit(SettingsFile *file) {
    if (job_is_working(&file->writer))
        return;
    finish_write(file);
    if (!file->needs_writing)
        return;
    char **none = file->writing;
    file->writing = file->changed;
    file->changed = none;
    file->needs_writing = false;
    job_start(&file->writer, write_changes, file);
}

void settings_flush(SettingsFile *file) {
    finish_write(file);
    file->needs_writing |= file->has_failed;
    settings_commit(file);
    finish_write(file);
}
