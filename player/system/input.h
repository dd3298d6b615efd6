/* What the child does, from whichever device, or from a play file. */
#pragma once

typedef enum {
    INPUT_MOVE,    /* x, y */
    INPUT_PRESS,   /* x, y: the first button or finger has gone down */
    INPUT_RELEASE, /* x, y: the last has come up */
    INPUT_KEY,     /* text is SDL's name for it; holding a key does not repeat it */
    INPUT_TYPED,   /* text is one character */
    INPUT_FOCUS_LOST,
    INPUT_FOCUS_GAINED,
    INPUT_CLOSE,
} InputKind;

typedef struct {
    InputKind kind;
    int x, y; /* in stage pixels, and on the stage */
    char text[32];
} Input;
