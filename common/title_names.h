/* A list of names or paths, which belong to whoever made them. */
#pragma once

#include "common/array.h"

typedef ARRAY_OF(const char *) TitleNames;

/* Puts names in order and drops repeats, as the other two need. */
void title_names_sort(TitleNames *names);
bool title_names_has(const TitleNames *names, const char *name);
/* A view, to be read only, of the names that start with the first `length` bytes of `start`. */
TitleNames title_names_starting(const TitleNames *names, const char *start, size_t length);
