/* Turns SDL's events into Inputs. Mouse, fingers and gamepads all work one pointer, which is down
 * while any of them holds it. A Reader starts zeroed, but for its sizes. */
#pragma once

#include "player/system/input.h"
#include "player/system/window/pads.h"
#include "player/system/window/viewport.h"

typedef struct {
    Size stage;
    Size pixels, points; /* of the window; on a dense screen the mouse counts in the second */
    bool kiosk, unfocused;
    Pads pads;

    double x, y; /* the pointer, on the stage */
    bool down;
    bool by_gamepad; /* the event in hand */
    uint32_t buttons;
    SDL_FingerID fingers[16]; /* oldest first; the pointer follows that one */
    int finger_count;
    bool pad_holds[GAMEPAD_FOR_GAMES];
    bool pad_presses; /* the pointer, that is */

    bool gives_actions;
    const KeyBindings *keys; /* or NULL */
    bool keys_down[SDL_NUM_SCANCODES];
    bool actions_held[ACTION_PLAYERS][ACTION_COUNT];

    Input queue[SDL_TEXTINPUTEVENT_TEXT_SIZE]; /* room for all that one event can give */
    int queued, taken;
} Reader;

/* Empty the queue with reader_next before each of the two calls after it. */
bool reader_next(Reader *reader, Input *input);
void reader_take_event(Reader *reader, const SDL_Event *event);
/* Lets sticks move the pointer for some time. False when none is pushed. */
bool reader_steer(Reader *reader, double seconds);
