/* A background on the stage. Only the strips in view are held decoded, so a wide world costs
 * little more than one screen. */
#pragma once

#include "common/arena.h"
#include "common/background.h"
#include "player/system/compositor.h"

typedef struct {
    Cel *cel;
    bool in_view;
} Strip;

typedef struct {
    Background background;
    Strip *strips; /* in the arena; their cels are freed by strips_release */
} Strips;

bool strips_open(Strips *strips, Bytes file, Arena *arena, Error *error);
void strips_release(Strips *strips);

/* `look` places the background's top left corner, and gives its opacity and tint. */
bool strips_draw(Strips *strips, Compositor *compositor, Drawing look, int stage_width,
                 Error *error);
/* Call between frames: frees the strips that were not drawn since the last call. */
void strips_trim(Strips *strips);
