/* A child's name as it was typed, as it is shown, and as it is compared. */
#pragma once

#include "player/system/storage.h"

typedef struct {
    char shown[4 * CHILD_NAME_LONGEST + 1]; /* composed, with single spaces between its words */
    char key[16 * CHILD_NAME_LONGEST];      /* that again, under Unicode's NFKC_Casefold */
} ChildName;

/* An error for what cannot be a name, "" included. */
bool child_name_read(ChildName *name, const char *typed, Error *error);
