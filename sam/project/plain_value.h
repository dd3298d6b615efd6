/* Numbers, colours and yes-or-no as people type them in a scene file. A message goes on from the
 * key's name: "needs a number, not 'x'". */
#pragma once

#include "common/error.h"

bool plain_number(const char *text, double *number, Error *error);
/* #RRGGBB, #RGB, or the number that `Rgb` gives. */
bool plain_colour(const char *text, double *number, Error *error);
bool plain_boolean(const char *text, bool *boolean, Error *error);

/* Refuses "1,5, 2,5", which could be two numbers or four. */
bool plain_number_list_is_clear(const char *text, Error *error);
