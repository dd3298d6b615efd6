/* Where this system keeps fonts that may have a text's letters. Any thread may ask. */
#pragma once

#include "common/arena.h"

typedef struct {
    const char *path; /* the arena's; NULL when there are no more */
    int index;        /* among the fonts that share the file */
} FontPlace;

/* Attempts count from 0, the likeliest first. It may take some time. */
FontPlace font_finder_propose(const char *text, int attempt, Arena *arena);
