/* Another program, started by sam, with sam's own standard streams. */
#pragma once

#include "common/error.h"

typedef struct {
    intptr_t handle;
    bool was_asked_to_stop;
} Process;

/* What a program's file name ends with. */
extern const char process_file_ending[];

/* `words` are the program's path and its arguments, ended by NULL. */
bool process_start(Process *process, char *const *words, Error *error);
/* Waits about that long at most. One that was killed has the status EXIT_BAD_INPUT. */
bool process_has_ended(Process *process, int milliseconds, int *status);
/* Asks only once, since a second signal would cut short the program's tidying up. */
void process_stop(Process *process);
/* Hands over to the program, and returns only if it cannot. */
void process_become(char *const *words, Error *error);

/* From now on Ctrl+C does not end sam, but is remembered. */
void process_catch_interruptions(void);
bool process_was_interrupted(void);
