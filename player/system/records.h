/* Every child's answers in every title, added up by day, as a report needs them. The arena owns
 * everything. Any thread may read, even while a game is saving. */
#pragma once

#include "common/array.h"
#include "common/error.h"

typedef struct {
    const char *child; /* "" for play with nobody signed in */
    const char *title, *title_name;
    const char *skill, *skill_name; /* its name may be "" */
    const char *scene;
    const char *date; /* "2027-03-09", in this computer's time zone */
    int day;          /* the same, as a count of days */
    int64_t tries, correct;
} RecordDay;

/* In order of child (with "" last), title, skill, scene and day. */
typedef ARRAY_OF(RecordDay) RecordDays;

/* A folder in which nothing has been saved has no records. A missing one is an error. */
bool records_read(const char *folder, Arena *arena, RecordDays *days, Error *error);
