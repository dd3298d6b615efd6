#include "player/system/gamepad.h"

#include "common/text.h"

#include <SDL_gamecontroller.h>

static const char *const action_words[] = {
#define X(name, word, controls) word,
    GAMEPAD_ACTIONS(X)
#undef X
#define X(name, word, first_keys, second_keys, controls) word "_pad",
        ACTIONS(X)
#undef X
};

/* The number in a name such as "button7", or -1. */
static int number_after(const char *name, const char *prefix) {
    size_t length = strlen(prefix);
    if (SDL_strncasecmp(name, prefix, length) != 0)
        return -1;
    size_t digits = strspn(name + length, "0123456789");
    return digits && digits <= 3 && !name[length + digits] ? SDL_atoi(name + length) : -1;
}

static bool read_control(const char *written, Control *control, Error *error) {
    static const char *const hat_names[] = {"hatup", "hatright", "hatdown", "hatleft"};
    const char *name = written + (written[0] == '-' || written[0] == '+');
    int sign = written[0] == '-' ? -1 : 1, hat = -1;
    for (size_t i = 0; i < COUNT_OF(hat_names); i++)
        hat = text_same_word(written, hat_names[i]) ? 1 << i : hat;
    const Control meanings[] = {
        {CONTROL_PAD_BUTTON, SDL_GameControllerGetButtonFromString(written), 1},
        {CONTROL_PAD_AXIS, SDL_GameControllerGetAxisFromString(written), sign},
        {CONTROL_BUTTON, number_after(written, "button"), 1},
        {CONTROL_AXIS, number_after(name, "axis"), sign},
        {CONTROL_HAT, hat, 1},
    };
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (meanings[i].number >= 0) {
            *control = meanings[i];
            return true;
        }
    return error_set(error,
                     "no control is called '%s'. Names are like a, dpup, leftshoulder, -leftx, "
                     "button0, +axis1 and hatup",
                     written);
}

static bool bind_action(GamepadBindings *bindings, int action, const char *list, Error *error) {
    static const char separators[] = ", \t";
    Control controls[GAMEPAD_MAX_CONTROLS] = {0};
    int count = 0;
    for (list += strspn(list, separators); *list; list += strspn(list, separators)) {
        char name[64];
        size_t length = strcspn(list, separators);
        SDL_utf8strlcpy(name, list, SDL_min(length + 1, sizeof name));
        if (count == GAMEPAD_MAX_CONTROLS)
            return error_set(error, "an action can have at most %d controls", count);
        if (!read_control(name, &controls[count++], error))
            return false;
        list += length;
    }
    memcpy(bindings->controls[action], controls, sizeof controls);
    bindings->counts[action] = count;
    return true;
}

bool gamepad_bind(GamepadBindings *bindings, const char *action, const char *controls,
                  Error *error) {
    Suggestion suggestion = {.wanted = action};
    for (int i = 0; i < GAMEPAD_ACTION_COUNT; i++) {
        if (text_same_word(action, action_words[i]))
            return bind_action(bindings, i, controls, error);
        suggestion_offer(&suggestion, action_words[i]);
    }
    char phrase[NAME_SIZE];
    return error_set(error, "a gamepad has no action '%s'.%s", action,
                     suggestion_phrase(&suggestion, phrase));
}
