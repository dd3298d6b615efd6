/* The list of settings, and how each is written as text. */
#pragma once

#include "common/buffer.h"
#include "player/system/settings.h"

typedef enum {
    SETTING_PERCENT,
    SETTING_SWITCH,
    SETTING_LANGUAGE,
    SETTING_KEY,
    SETTING_KEYS,
    SETTING_CONTROLS
} SettingKind;

typedef struct {
    const char *heading, *key;
    SettingKind kind;
    size_t offset; /* in Settings */
    const char *otherwise, *comment;
} Setting;

extern const Setting setting_table[];
extern const size_t setting_count;

Settings settings_default(void);
const Setting *setting_find(const char *key, Error *error);
/* An error changes nothing. */
bool setting_read(const Setting *setting, const char *text, Settings *settings, Error *error);

/* The whole file, with its comments. */
void settings_write_default(Buffer *out);
/* Writes the text of a settings file again, with one value changed, or added at the end. */
bool settings_rewrite(Buffer *out, const char *text, const Setting *setting, const char *value,
                      Error *error);
