#include "noggin/tables/builtins.h"
#include "player/system/storage/setting_table.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

#include <stdio.h>

#define FILE_NAME "settings.ini"

static SettingsFile *open_text(const char *text) {
    if (text)
        scratch_write(FILE_NAME, text);
    SettingsFile *file = settings_open(".", scratch_log, &(Error){0});
    assert_non_null(file);
    return file;
}

static const char *text_of(const char *path) {
    return (const char *)scratch_read(path).data;
}

static void writes_a_default_file_that_reads_back(void **state) {
    (void)state;
    settings_close(open_text(NULL));
    assert_contains(text_of(FILE_NAME), "on or off.\ncaptions = off\n");
    SettingsFile *file = open_text(NULL);
    const Settings *settings = settings_of(file);
    GamepadBindings usual = settings_default().gamepad;
    assert_memory_equal(settings->gamepad.controls, usual.controls, sizeof usual.controls);
    assert_true(settings->gamepad.pointer_speed == usual.pointer_speed);
    assert_true(settings->volumes[AUDIO_MUSIC] == 1 && !settings->kiosk);
    assert_string_equal(settings->next_key, "Space");
    settings_close(file);
    assert_string_equal(scratch_take_log(), "");
}

static void reads_values_as_people_type_them(void **state) {
    (void)state;
    SettingsFile *file =
        open_text("\xEF\xBB\xBF Music_Volume=25 %\r\n[Window]\r\n\tKIOSK : Yes\r\n"
                  "language = \"pt-BR\" ; Brazil\r\nnext_key = f1\r\npress = start");
    const Settings *settings = settings_of(file);
    assert_true(settings->volumes[AUDIO_MUSIC] == 0.25 && settings->kiosk);
    assert_string_equal(settings->language, "pt_br");
    assert_string_equal(settings->next_key, "F1");
    assert_int_equal(settings->gamepad.counts[GAMEPAD_PRESS], 1);
    settings_close(file);
    assert_string_equal(scratch_take_log(), "");
}

static void names_each_bad_line_and_leaves_the_file(void **state) {
    (void)state;
    const char *text = "captoins = on\nmusic_volume = 0.5\nkiosk = on\nlanguage = Spanish\n"
                       "next_key = Spacebar\npress = fire\nscanning = maybe\n";
    SettingsFile *file = open_text(text);
    assert_true(settings_of(file)->kiosk && settings_of(file)->volumes[AUDIO_MUSIC] == 1);
    settings_close(file);
    const char *log = scratch_take_log();
    assert_contains(log,
                    "settings.ini:1: there is no setting 'captoins'. Did you mean 'captions'?");
    assert_contains(log, "settings.ini:2: music_volume: it needs a whole number from 0 to 100");
    assert_contains(log, "settings.ini:4: language: it needs a code");
    assert_contains(log, "settings.ini:5: next_key: no key is called 'Spacebar'");
    assert_contains(log, "settings.ini:6: press: no control is called 'fire'");
    assert_contains(log, "settings.ini:7: scanning: it needs 'on' or 'off'");
    assert_string_equal(text_of(FILE_NAME), text);
}

static void sets_a_damaged_file_aside_and_keeps_what_it_can(void **state) {
    (void)state;
    settings_close(open_text("kiosk = on\n[sound\n"));
    assert_contains(scratch_take_log(), "settings.ini:2: this heading has no closing");
    assert_contains(text_of(FILE_NAME), "Shift+Q.\nkiosk = on\n");

    settings_close(open_text("\xFF\xFE\x01"));
    assert_contains(scratch_take_log(), "settings.ini.damaged-2");
    assert_contains(text_of(FILE_NAME), "kiosk = off\n");
    assert_string_equal(text_of(FILE_NAME ".damaged-1"), "kiosk = on\n[sound\n");
    assert_string_equal(text_of(FILE_NAME ".damaged-2"), "\xFF\xFE\x01");
}

static void changes_only_the_value(void **state) {
    (void)state;
    SettingsFile *file = open_text("captions = off\n");
    scratch_write(
        FILE_NAME,
        "; mine\r\nkiosk = no\r\n  Kiosk=no  ; no = never\r\nlanguage = ; ask\r\nodd = 1");
    Error error;
    for (int volume = 0; volume <= 50; volume++) {
        char text[16];
        snprintf(text, sizeof text, "%d", volume);
        assert_true(settings_change(file, "music_volume", text, &error));
        settings_commit(file);
    }
    assert_true(settings_change(file, "kiosk", "on", &error));
    assert_true(settings_change(file, "language", "es", &error));
    assert_false(settings_change(file, "language", "es\nkiosk = off", &error));
    assert_string_equal(settings_of(file)->language, "es");
    settings_close(file);
    assert_string_equal(
        text_of(FILE_NAME),
        "; mine\r\nkiosk = no\r\n  Kiosk=on  ; no = never\r\nlanguage = es ; ask\r\n"
        "odd = 1\r\n[sound]\r\nmusic_volume = 50\r\n");
}

/* The compiler may not include the player's table, so it has a list of its own. */
static void offers_scripts_every_switch(void **state) {
    (void)state;
    Buffer switches = {0};
    for (size_t i = 0; i < setting_count; i++)
        if (setting_table[i].kind == SETTING_SWITCH)
            buffer_format(&switches, " %s", setting_table[i].key);
    assert_string_equal(buffer_text(&switches), " " SWITCH_CHOICES);
    buffer_free(&switches);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(writes_a_default_file_that_reads_back),
        SCRATCH_TEST(reads_values_as_people_type_them),
        SCRATCH_TEST(names_each_bad_line_and_leaves_the_file),
        SCRATCH_TEST(sets_a_damaged_file_aside_and_keeps_what_it_can),
        SCRATCH_TEST(changes_only_the_value),
        cmocka_unit_test(offers_scripts_every_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
