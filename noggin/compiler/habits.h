/* Words that people bring from other languages, and what to write instead. */
#pragma once

#include "noggin/compiler/syntax/token.h"

typedef enum { HABIT_STATEMENT, HABIT_VALUE, HABIT_MEMBER, HABIT_TYPE, HABIT_EVENT } HabitPlace;

typedef struct {
    HabitPlace place;
    TokenKind meant;   /* for a statement: what to read in its place, so as to go on */
    const char *words; /* with a space between */
    const char *advice;
} Habit;

/* NULL when the word is no known habit in that place. */
const Habit *habit_find(HabitPlace place, const char *word);
