/* The chooser of titles on SDL's dummy display, worked by a virtual pad. */
#include "player/session/chooser.h"

#include "tests/support/scratch.h"
#include "tests/support/titles.h"
#include "tests/support/unit.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

static void tap(SDL_Joystick *pad, int button) {
    for (int down = 1; down >= 0; down--)
        SDL_PushEvent(&(SDL_Event){
            .cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                        .which = SDL_JoystickInstanceID(pad),
                        .button = (uint8_t)button,
                        .state = (uint8_t)down}});
}

static void a_pad_steps_round_the_titles_and_chooses(void **state) {
    (void)state;
    const char *paths[] = {"a.pak", "b.pak", "c.pak"}, *chosen = NULL;
    title_put_settings();
    title_put("scenes/main.sam", "[scene]\n");
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        title_build(paths[i]);

    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *pad =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 15, 1));
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});

    Error error;
    SettingsFile *settings = settings_open(NULL, scratch_log, &error);
    TitleNames titles = {paths, COUNT_OF(paths), COUNT_OF(paths)};
    assert_true(chooser_run(&titles, settings, scratch_log, &chosen, &error));
    assert_ptr_equal(chosen, paths[2]);
    assert_string_equal(scratch_take_log(), "");
    settings_close(settings);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(a_pad_steps_round_the_titles_and_chooses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
