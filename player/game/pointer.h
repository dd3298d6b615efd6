/* Turns the pointer's moves and presses into objects' events: clicks, hovering, drags and drops. */
#pragma once

#include "player/game/pose.h"

typedef struct {
    ObjectRef object;
    Ticket ticket;
} ClickWait;

typedef struct {
    int x, y;
    bool known; /* it has been on the stage */
    bool down;
    unsigned presses; /* in this scene */
    bool travelled;   /* far enough from the press for this to be no tap */
    Point pressed_at;
    Point swept; /* how far it has moved in this frame, since it began to travel */

    ObjectRef hovered, pressed;
    ObjectRef dragged; /* follows the pointer */
    Point grip;        /* from the pointer to the pressed object's centre */
    ObjectRef picked;  /* tapped, and to be put down by the next tap */
    ARRAY_OF(ClickWait) waits;
} Pointer;

void pointer_move(Game *game, int x, int y);
void pointer_press(Game *game, int x, int y);
/* Gives the object a press that is still down and that nothing has had as a click. */
void pointer_pass_press(Game *game, const Object *object);
void pointer_release(Game *game, int x, int y);

/* Before and after a frame, since objects and the view move under a pointer that is still. */
void pointer_update_hover(Game *game);
void pointer_finish_frame(Game *game);

/* The ticket is woken with the first of the objects to be pressed, or with NOTHING once they have
 * all been destroyed. */
CallOutcome pointer_wait_for_click(Game *game, Value objects, Ticket ticket, Error *error);
bool pointer_awaits(const Game *game, const Object *object);
void pointer_forget_destroyed(Game *game);

/* Frees it, and gives the next scene's pointer: in the same place, with nothing pressed. */
Pointer pointer_leave_scene(Pointer *pointer);
