/* Everything that a menu, a key or a button can do. */
#pragma once

#include "sam/editor/panes.h"

typedef enum { ALWAYS, SELECTION, OBJECTS, ONE, THREE, CAN_UNDO, CAN_REDO, PLAYING } Condition;

typedef struct {
    const char *name;  /* NULL for a menu's heading, which has only a label */
    const char *label; /* "-" in front starts a new group */
    const char *keys, *icon, *tip;
    void (*run)(Editor *editor);
    void (*run_with)(Editor *editor, int argument);
    int argument;
    bool (*is_on)(const Editor *editor, int argument);
    Condition needs;
    bool beats_typing; /* its keys work even in a text field */
    bool is_in_pop_up;
    bool is_choice; /* one of several, like a radio button */
} Action;

extern const Action action_table[];
extern const size_t action_count;
