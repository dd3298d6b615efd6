/* The controls of an action game, which keys and pads work for two players. */
#pragma once

#include "common/error.h"

enum { ACTION_PLAYERS = 2, ACTION_MAX_KEYS = 8 };

/* X(name, "word", the first player's keys, the second's, the controls of a pad) */
#define ACTIONS(X)                                                                                 \
    X(LEFT, "left", "Left", "A", "dpleft, -leftx, hatleft, -axis0")                                \
    X(RIGHT, "right", "Right", "D", "dpright, +leftx, hatright, +axis0")                           \
    X(UP, "up", "Up", "W", "dpup, -lefty, hatup, -axis1")                                          \
    X(DOWN, "down", "Down", "S", "dpdown, +lefty, hatdown, +axis1")                                \
    X(GO, "go", "Space, Return, Keypad Enter", "F, E", "a, y, button0, button3")                   \
    X(OTHER, "other", "Right Ctrl, Backspace, M", "G, Q", "b, x, button1, button2")                \
    X(MENU, "menu", "Escape, P", "Tab", "start, back, button8, button9")

typedef enum {
#define X(name, ...) ACTION_##name,
    ACTIONS(X)
#undef X
        ACTION_COUNT
} Action;

#define ACTION_WORD(name, word, ...) " " word
/* With a space between, for text_find_word. */
#define ACTION_WORDS (&ACTIONS(ACTION_WORD)[1])

static inline const char *action_word(Action action) {
    static const char *const words[] = {
#define X(name, word, ...) word,
        ACTIONS(X)
#undef X
    };
    return words[action];
}

/* Keys by their place on the keyboard, so that W, A, S and D make a cross in any layout. */
typedef struct {
    int scancodes[ACTION_MAX_KEYS];
    int count;
} ActionKeys;

/* Reads a list such as "Space, Right Ctrl", which may be empty. An error changes nothing. */
bool action_keys_read(ActionKeys *keys, const char *list, Error *error);

typedef struct {
    ActionKeys keys[ACTION_PLAYERS][ACTION_COUNT];
} KeyBindings;
