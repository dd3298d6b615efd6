#include "player/system/storage/setting_table.h"

#include "common/ini.h"
#include "common/text.h"
#include "player/system/input.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const Setting setting_table[] = {
#define SETTING(heading, key, kind, member, otherwise, comment)                                    \
    {heading, key, SETTING_##kind, offsetof(Settings, member), otherwise, comment},
#include "player/system/storage/settings.def"
#undef SETTING
};
const size_t setting_count = COUNT_OF(setting_table);

Settings settings_default(void) {
    Settings settings = {0};
    for (size_t i = 0; i < setting_count; i++)
        setting_read(&setting_table[i], setting_table[i].otherwise, &settings, &(Error){0});
    return settings;
}

const Setting *setting_find(const char *key, Error *error) {
    Suggestion suggestion = {.wanted = key};
    for (size_t i = 0; i < setting_count; i++) {
        if (text_same_word(key, setting_table[i].key))
            return &setting_table[i];
        suggestion_offer(&suggestion, setting_table[i].key);
    }
    char phrase[NAME_SIZE];
    error_set(error, "there is no setting '%s'.%s", key, suggestion_phrase(&suggestion, phrase));
    return NULL;
}

/* "0.5" might mean half or next to nothing, so only whole numbers will do. */
static bool read_percent(char *text, double *share, Error *error) {
    size_t length = strcspn(text, " %");
    if (strcmp(text + length + strspn(text + length, " "), "%") == 0)
        text[length] = 0;
    double number;
    if (!text_to_number(text, &number) || number != floor(number) || number < 0 || number > 100)
        return error_set(error, "it needs a whole number from 0 to 100, not '%s'", text);
    *share = number / 100;
    return true;
}

static bool read_switch(const char *text, bool *on, Error *error) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_same_word(text, words[i])) {
            *on = i % 2;
            return true;
        }
    }
    return error_set(error, "it needs 'on' or 'off', not '%s'", text);
}

static bool read_language(const char *text, char *language, Error *error) {
    char folded[LANGUAGE_SIZE];
    if (!language_fold(text, folded) && *text)
        return error_set(error, "it needs a code such as es or pt-BR, not '%s'", text);
    snprintf(language, LANGUAGE_SIZE, "%s", folded);
    return true;
}

static bool read_key(const char *text, char *key, Error *error) {
    char name[sizeof((Settings){0}.next_key)];
    if (!input_key_name(text, name))
        return error_set(error, "no key is called '%s'. Names are like Space, Return and F1", text);
    memcpy(key, name, sizeof name);
    return true;
}

bool setting_read(const Setting *setting, const char *text, Settings *settings, Error *error) {
    char plain[512];
    size_t length = strlen(text);
    bool is_quoted = length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0];
    if (length >= sizeof plain)
        return error_set(error, "%s: its value is too long", setting->key);
    snprintf(plain, sizeof plain, "%.*s", (int)length - 2 * is_quoted, text + is_quoted);

    void *member = (char *)settings + setting->offset;
    bool ok = false;
    switch (setting->kind) {
    case SETTING_PERCENT: ok = read_percent(plain, member, error); break;
    case SETTING_SWITCH: ok = read_switch(plain, member, error); break;
    case SETTING_LANGUAGE: ok = read_language(plain, member, error); break;
    case SETTING_KEY: ok = read_key(plain, member, error); break;
    case SETTING_KEYS: ok = action_keys_read(member, plain, error); break;
    case SETTING_CONTROLS: ok = gamepad_bind(member, setting->key, plain, error); break;
    }
    return ok || error_prefix(error, "%s", setting->key);
}

void settings_write_default(Buffer *out) {
    buffer_append_text(out,
                       "; Tumblebrick's settings. Changes count from the next time it starts.\n"
                       "; Delete a line, or this whole file, to go back to the default.\n");
    const char *heading = "";
    for (const Setting *setting = setting_table; setting < setting_table + setting_count;
         setting++) {
        if (strcmp(heading, setting->heading) != 0)
            buffer_format(out, "\n[%s]\n", setting->heading);
        heading = setting->heading;
        for (const char *line = setting->comment; line && *line; line += *line == '\n') {
            int length = (int)strcspn(line, "\n");
            buffer_format(out, "; %.*s\n", length, line);
            line += length;
        }
        buffer_format(out, "%s =%s%s\n", setting->key, *setting->otherwise ? " " : "",
                      setting->otherwise);
    }
}

/* The last, since that is the one that counts. */
static const IniEntry *find_entry(const IniFile *file, const Setting *setting) {
    const IniEntry *found = NULL;
    for (size_t s = 0; s < file->sections.count; s++)
        for (size_t e = 0; e < file->sections.items[s].entries.count; e++)
            if (text_same_word(file->sections.items[s].entries.items[e].key, setting->key))
                found = &file->sections.items[s].entries.items[e];
    return found;
}

static void replace_value(Buffer *out, const char *text, const IniEntry *entry, const char *value) {
    const char *at = text;
    for (int line = 1; line < entry->line; line++) {
        at += strcspn(at, "\r\n");
        at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    }
    at += strcspn(at, "=:") + 1;
    const char *old = *entry->value ? strstr(at, entry->value) : at;
    buffer_append(out, text, (size_t)(old - text));
    buffer_format(out, "%s%s%s", *entry->value ? "" : " ", value, old + strlen(entry->value));
}

bool settings_rewrite(Buffer *out, const char *text, const Setting *setting, const char *value,
                      Error *error) {
    Arena arena = {0};
    IniFile file;
    bool ok = ini_file_parse(&file, text, &arena, error);
    const IniEntry *entry = ok ? find_entry(&file, setting) : NULL;
    const char *end = strstr(text, "\r\n") ? "\r\n" : "\n";
    if (entry)
        replace_value(out, text, entry, value);
    else
        buffer_format(out, "%s%s[%s]%s%s = %s%s", text, end, setting->heading, end, setting->key,
                      value, end);
    arena_free(&arena);
    return ok && buffer_check(out, error);
}
