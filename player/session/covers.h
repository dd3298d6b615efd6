/* A title's picture, for choosing it. A Cover owns its cels. */
#pragma once

#include "common/pak.h"
#include "player/system/compositor.h"

typedef struct {
    Cel *picture; /* or NULL */
    Cel *name;    /* or NULL */
} Cover;

/* The title's background "cover", or else that of its first scene, shrunk to fill a size. What
 * cannot be read is left out. */
Cover cover_load(Pak *pak, const char *language, int width, int height);
void cover_free(Cover *cover);
