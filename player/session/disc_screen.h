/* The picture that asks for the disc back. It needs nothing from the title, which is on the disc.
 */
#pragma once

#include "player/system/font.h"
#include "player/system/window.h"

typedef struct {
    Window *window;
    int width, height; /* of the stage */
    Font *font;        /* or NULL for no words */
    const char *words;
    bool (*is_back)(void *context); /* asked twice a second */
    void *context;
} DiscScreen;

/* Shows it until the disc is back. False if the window is closed first. Other input is dropped. */
bool disc_screen_wait(const DiscScreen *screen);
