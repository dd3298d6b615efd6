/* The one voice. A line lasts as long as its asset says, whatever the sound device does. */
#pragma once

#include "player/game/object.h"

typedef struct {
    const char *text;      /* or NULL */
    const PakEntry *entry; /* NULL for a line that is written but not yet recorded */
    LineFacts facts;
} SpokenLine;

typedef struct {
    ARRAY_OF(SpokenLine) lines; /* empty in silence */
    size_t current;
    double elapsed;    /* in the current line */
    ObjectRef speaker; /* NOTHING for the narrator */
    Ticket ticket;
} Speech;

/* Speaks lines, named by strings, in turn. What was being said is cut short, and its task wakes. */
CallOutcome speech_start(Game *game, ObjectRef speaker, const Value *lines, size_t count,
                         Ticket ticket, Error *error);
void speech_hush(Game *game);
void speech_advance(Game *game, double seconds);

/* Changes what the speaker shows to the frame of its "talk" animation that fits the voice. */
void speech_mouth_frame(const Game *game, const Object *speaker, Animation **animation, int *frame);
