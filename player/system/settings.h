/* A grown-up's choices, kept in settings.ini in the save folder. Nothing that is wrong with the
 * file stops play: it is logged, and the defaults stand in. Call everything from one thread. */
#pragma once

#include "common/language.h"
#include "player/system/audio.h"
#include "player/system/gamepad.h"

/* storage/settings.def says what each means. */
typedef struct {
    double volumes[AUDIO_BUS_COUNT]; /* from 0 to 1 */
    bool captions, full_screen, kiosk, scanning;
    char language[LANGUAGE_SIZE];      /* folded, or "" for the title's own */
    char next_key[32], choose_key[32]; /* as INPUT_KEY names them */
    GamepadBindings gamepad;
    KeyBindings actions;
} Settings;

typedef struct SettingsFile SettingsFile;

/* With a NULL folder there is no file. Fails only when memory runs out. */
SettingsFile *settings_open(const char *folder, void (*log)(const char *text), Error *error);
/* Writes what is left first. */
void settings_close(SettingsFile *file);

/* They last as long as the file, and follow every change. */
const Settings *settings_of(const SettingsFile *file);
/* One that is on or off, by its key. */
bool settings_get_switch(const SettingsFile *file, const char *key, bool *on, Error *error);
/* The key and the value are as the file would have them. An error changes nothing. */
bool settings_change(SettingsFile *file, const char *key, const char *value, Error *error);

/* Starts to put the changes into the file, leaving all else in it as it is. It never waits. */
void settings_commit(SettingsFile *file);
/* Commits, and waits until the changes are on disk or have failed to get there. */
void settings_flush(SettingsFile *file);
