/* A title's picture, for choosing it. A Cover owns its cels. */
#pragma once

#include "player/system/compositor.h"

typedef struct {
    const char *path;
    Cel *picture; /* or NULL */
    Cel *name;    /* or NULL */
} Cover;

/* The title's background "cover", or else that of its first scene, shrunk to fill a size. Fails
 * only when the title cannot be opened at all. */
bool cover_load(Cover *cover, const char *path, const char *language, int width, int height,
                Error *error);
void cover_free(Cover *cover);
