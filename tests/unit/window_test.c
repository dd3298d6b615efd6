/* The window on SDL's dummy display, with made-up events and virtual joysticks. */
#include "player/system/window.h"

#include "player/system/clock.h"
#include "player/system/storage/setting_table.h"
#include "player/system/window/scaler.h"
#include "tests/support/pictures.h"
#include "tests/support/unit.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

enum { WIDTH = 320, HEIGHT = 240 };

/* All that is waiting, as text. */
static void assert_inputs(Window *window, const char *expected) {
    static const char *const words[] = {"move", "press",  "release", "key",  "typed",
                                        "lost", "gained", "close",   "next", "previous",
                                        "hold", "letgo",  "screen"};
    char seen[512] = "";
    for (Input input; window_next_input(window, 0, &input);) {
        size_t used = strlen(seen);
        if (input.kind <= INPUT_RELEASE)
            snprintf(seen + used, sizeof seen - used, "%s %d %d;", words[input.kind], input.x,
                     input.y);
        else if (input.kind == INPUT_HOLD || input.kind == INPUT_LET_GO)
            snprintf(seen + used, sizeof seen - used, "%s %s %d;", words[input.kind],
                     action_word(input.action), input.player + 1);
        else
            snprintf(seen + used, sizeof seen - used, "%s%s%s;", words[input.kind],
                     input.text[0] ? " " : "", input.text);
    }
    assert_string_equal(seen, expected);
}

static SDL_Window *sdl_window(void) {
    SDL_Window *window = NULL;
    for (uint32_t id = 1; !window && id < 100; id++)
        window = SDL_GetWindowFromID(id);
    return window;
}

static void resize(Window *window, int width, int height) {
    SDL_SetWindowSize(sdl_window(), width, height);
    assert_inputs(window, "");
}

static int set_up(void **state) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", 1);
    Window *window = *state = window_open("Test", WIDTH, HEIGHT, &(Error){0});
    if (window)
        resize(window, WIDTH, HEIGHT);
    return window ? 0 : -1;
}

static int tear_down(void **state) {
    window_close(*state);
    return 0;
}

static void button(int which, bool down, int x, int y) {
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = (uint8_t)which,
                                          .state = down,
                                          .x = x,
                                          .y = y}});
}

static void finger(uint32_t type, int id, float x, float y) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type, .fingerId = id, .x = x, .y = y}});
}

static void key(SDL_Keycode code, int held, bool repeat) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                       .repeat = repeat,
                                       .keysym = {.sym = code, .mod = (uint16_t)held}}});
}

static void window_event(int kind) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (uint8_t)kind}});
}

static void all_buttons_are_one_and_the_bars_count_as_the_edge(void **state) {
    resize(*state, 1000, 480);
    button(SDL_BUTTON_RIGHT, true, 180 + 21, 41);
    button(SDL_BUTTON_LEFT, true, 180 + 21, 41);
    button(SDL_BUTTON_RIGHT, false, 5, -30);
    button(SDL_BUTTON_LEFT, false, 999, 479);
    assert_inputs(*state, "move 10 20;press 10 20;move 0 0;move 319 239;release 319 239;");
}

static void the_oldest_finger_is_the_pointer(void **state) {
    finger(SDL_FINGERDOWN, 7, 0.25f, 0.25f);
    finger(SDL_FINGERDOWN, 8, 0.9f, 0.9f);
    finger(SDL_FINGERMOTION, 8, 0.8f, 0.8f);
    finger(SDL_FINGERUP, 7, 0.25f, 0.25f);
    finger(SDL_FINGERUP, 8, 0.75f, 0.5f);
    finger(SDL_FINGERUP, 9, 0, 0);
    assert_inputs(*state, "move 80 60;press 80 60;move 240 120;release 240 120;");
}

static void keys_do_not_repeat_and_text_comes_a_character_at_a_time(void **state) {
    key(SDLK_a, 0, false);
    key(SDLK_a, 0, true);
    key(SDLK_RETURN, KMOD_LALT, false);
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "o\u00EB"}});
    assert_inputs(*state, "key A;screen;typed o;typed \u00EB;");
}

static void losing_focus_lets_go_and_a_press_brings_it_back(void **state) {
    window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    button(1, true, 160, 120);
    window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    button(2, true, 160, 120);
    assert_inputs(*state, "press 160 120;release 160 120;lost;gained;press 160 120;");
}

static void a_kiosk_closes_only_for_a_grown_up(void **state) {
    window_set_mode(*state, WINDOW_KIOSK);
    assert_true(SDL_GetWindowFlags(sdl_window()) & SDL_WINDOW_FULLSCREEN);
    window_event(SDL_WINDOWEVENT_CLOSE);
    key(SDLK_q, KMOD_LCTRL, false);
    key(SDLK_q, KMOD_LCTRL | KMOD_LALT | KMOD_RSHIFT, false);
    assert_inputs(*state, "key Q;close;");
    window_set_mode(*state, WINDOW_FRAMED);
    assert_false(SDL_GetWindowFlags(sdl_window()) & SDL_WINDOW_FULLSCREEN);
    window_event(SDL_WINDOWEVENT_CLOSE);
    assert_inputs(*state, "close;");
    window_show_cursor(*state, false);
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
}

static SDL_Joystick *plug_in(Window *window, SDL_JoystickType type, GamepadBindings bindings) {
    assert_true(window_use_gamepads(window, &bindings, &(Error){0}));
    SDL_Joystick *stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(type, 4, 15, 1));
    assert_non_null(stick);
    assert_inputs(window, "");
    return stick;
}

static void unplug(SDL_Joystick *stick) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickIsVirtual(i))
            SDL_JoystickDetachVirtual(i);
    SDL_JoystickClose(stick);
}

static void a_gamepad_steps_presses_steers_and_can_be_unplugged(void **state) {
    SDL_Joystick *pad =
        plug_in(*state, SDL_JOYSTICK_TYPE_GAMECONTROLLER, settings_default().gamepad);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    assert_inputs(*state, "next;");
    window_move_pointer(*state, 30, 40);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 5000); /* only drift */
    assert_inputs(*state, "press 30 40;");

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    for (Input input = {.x = 30}; input.x > 0;) {
        int before = input.x;
        assert_true(window_next_input(*state, 60, &input));
        assert_true(input.kind == INPUT_MOVE && input.by_gamepad && input.x < before &&
                    input.y == 40);
    }
    unplug(pad);
    assert_inputs(*state, "release 0 40;");
}

static void a_plain_joystick_follows_the_bindings(void **state) {
    GamepadBindings bindings = settings_default().gamepad;
    Error error;
    assert_true(gamepad_bind(&bindings, "Press", " Button9 ,+axis3,", &error));
    assert_false(gamepad_bind(&bindings, "press", "a, buton1", &error));
    assert_contains(error.message, "'buton1'");
    assert_false(gamepad_bind(&bindings, "prss", "a", &error));
    assert_contains(error.message, "'press'");

    SDL_Joystick *stick = plug_in(*state, SDL_JOYSTICK_TYPE_FLIGHT_STICK, bindings);
    SDL_JoystickSetVirtualButton(stick, 0, 1);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFTUP);
    assert_inputs(*state, "previous;");
    SDL_JoystickSetVirtualButton(stick, 9, 1);
    assert_inputs(*state, "press 160 120;");
    unplug(stick);
    assert_inputs(*state, "release 160 120;");
}

static void two_pads_give_two_players_actions_and_leave_the_pointer_alone(void **state) {
    GamepadBindings bindings = settings_default().gamepad;
    SDL_Joystick *first = plug_in(*state, SDL_JOYSTICK_TYPE_GAMECONTROLLER, bindings);
    SDL_Joystick *second = plug_in(*state, SDL_JOYSTICK_TYPE_FLIGHT_STICK, bindings);
    window_use_actions(*state, true, NULL);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    assert_inputs(*state, "hold go 1;");
    SDL_JoystickSetVirtualHat(second, 0, SDL_HAT_LEFTUP);
    assert_inputs(*state, "hold left 2;hold up 2;");

    /* A stick that trembles about the point where it counts is held once. */
    static const int16_t pushes[] = {22000, 18000, 22000, 5000};
    static const char *const answers[] = {"hold right 1;", "", "", "letgo right 1;"};
    for (size_t i = 0; i < COUNT_OF(pushes); i++) {
        SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, pushes[i]);
        assert_inputs(*state, answers[i]);
    }

    /* The button that ended a game does not press whatever comes next. */
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    SDL_JoystickClose(second);
    assert_inputs(*state, "letgo left 2;letgo up 2;");
    window_use_actions(*state, false, NULL);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    assert_inputs(*state, "next;");
    unplug(first);
}

static void scancode(SDL_Scancode code, bool down) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = code}}});
}

static void an_action_lasts_until_its_last_key_is_up_or_the_focus_goes(void **state) {
    KeyBindings keys = {0};
    assert_true(action_keys_read(&keys.keys[1][ACTION_GO], " f ,Right Ctrl,", &(Error){0}));
    window_use_actions(*state, true, &keys);
    scancode(SDL_SCANCODE_F, true);
    scancode(SDL_SCANCODE_RCTRL, true);
    scancode(SDL_SCANCODE_F, false);
    assert_inputs(*state, "hold go 2;");
    scancode(SDL_SCANCODE_RCTRL, false);
    scancode(SDL_SCANCODE_F, true);
    window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_inputs(*state, "letgo go 2;hold go 2;letgo go 2;lost;");
}

static uint32_t screen_pixel(int x, int y) {
    const SDL_Surface *screen = SDL_GetWindowSurface(sdl_window());
    return ((const uint32_t *)screen->pixels)[y * screen->pitch / 4 + x] & 0xFFFFFF;
}

static void a_resized_window_repairs_itself_between_bars(void **state) {
    Cel *red = pictures_flat_cel(WIDTH, HEIGHT, 0x7C00, ALPHA_OPAQUE);
    window_present(*state, &(StageFrame){.stage = cel_image(red)});
    resize(*state, 160, 300);
    assert_int_equal(screen_pixel(0, 89), 0);
    assert_int_equal(screen_pixel(0, 90), 0xFF0000);
    assert_int_equal(screen_pixel(159, 209), 0xFF0000);
    assert_int_equal(screen_pixel(159, 210), 0);
    cel_free(red);
}

static void stretching_an_area_equals_stretching_the_whole(void **state) {
    (void)state;
    enum { MOST = 130 };
    static uint32_t patched[MOST * MOST], whole[MOST * MOST];
    Random random = {5};
    for (int round = 0; round < 150; round++) {
        Size from = {random_between(&random, 1, 50), random_between(&random, 1, 50)};
        Size to = round % 9
                      ? (Size){random_between(&random, 1, MOST), random_between(&random, 1, MOST)}
                      : from;
        Cel *cel = pictures_random_cel(from.width, from.height, false, &random);
        Image *stage = cel_image(cel);
        Scaler scaler;
        assert_true(scaler_create(&scaler, from, to, &(Error){0}));
        scaler_draw(&scaler, stage, whole_of(stage), patched, MOST);
        Rect area = {random_between(&random, 0, from.width - 1),
                     random_between(&random, 0, from.height - 1), 1 + round % 7, 3};
        area = rect_intersection(area, whole_of(stage));
        pictures_scribble(stage, area, &random);
        scaler_draw(&scaler, stage, area, patched, MOST);
        Rect done = scaler_draw(&scaler, stage, whole_of(stage), whole, MOST);
        assert_memory_equal(&done, (&(Rect){0, 0, to.width, to.height}), sizeof done);
        assert_int_equal(memcmp(patched, whole, sizeof whole), 0);
        if (round % 9 == 0)
            assert_int_equal(whole[area.y * MOST + area.x] & 255,
                             channel_to_byte(colour_at(stage, area.x, area.y)));
        scaler_free(&scaler);
        cel_free(cel);
    }
}

static void keys_have_one_name_with_no_window(void **state) {
    (void)state;
    static const char *const names[][2] = {
        {"return", "Return"},         {"a", "A"}, {"SPACE", "Space"},  {"f11", "F11"},
        {"left shift", "Left Shift"}, {"7", "7"}, {"\u00C9", "\u00E9"}};
    char name[32];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(input_key_name(names[i][0], name));
        assert_string_equal(name, names[i][1]);
    }
    assert_false(input_key_name("", name) || input_key_name("Retrun", name) ||
                 input_key_name("\xF0", name));
}

static void peak_memory_follows_what_is_touched(void **state) {
    (void)state;
    long before = process_peak_memory_kb();
    size_t size = (size_t)(before + 8192) * 1024;
    volatile char *block = malloc(size);
    for (size_t i = 0; block && i < size; i += 1024)
        block[i] = 1;
    assert_true(before > 0 && process_peak_memory_kb() > before + 4096);
    free((char *)block);
}

#define WINDOW_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_have_one_name_with_no_window),
        cmocka_unit_test(peak_memory_follows_what_is_touched),
        cmocka_unit_test(stretching_an_area_equals_stretching_the_whole),
        WINDOW_TEST(all_buttons_are_one_and_the_bars_count_as_the_edge),
        WINDOW_TEST(the_oldest_finger_is_the_pointer),
        WINDOW_TEST(keys_do_not_repeat_and_text_comes_a_character_at_a_time),
        WINDOW_TEST(losing_focus_lets_go_and_a_press_brings_it_back),
        WINDOW_TEST(a_kiosk_closes_only_for_a_grown_up),
        WINDOW_TEST(a_gamepad_steps_presses_steers_and_can_be_unplugged),
        WINDOW_TEST(a_plain_joystick_follows_the_bindings),
        WINDOW_TEST(two_pads_give_two_players_actions_and_leave_the_pointer_alone),
        WINDOW_TEST(an_action_lasts_until_its_last_key_is_up_or_the_focus_goes),
        WINDOW_TEST(a_resized_window_repairs_itself_between_bars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
