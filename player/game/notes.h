/* Lines of small text on a dark ground, for designers: PrintAt, the overlay and the console. */
#pragma once

#include "player/game/object.h"

enum { NOTE_HEIGHT = 18, NOTES_MAX = 200 };

typedef struct {
    int x, y; /* its top left corner on the stage */
    Label label;
} Note;

typedef ARRAY_OF(Note) Notes;

/* Takes the place of the note that was there; "" removes it. */
bool notes_put(Notes *notes, int x, int y, const char *text, Error *error);
void notes_draw(Game *game, Notes *notes);
void notes_free(Notes *notes);
