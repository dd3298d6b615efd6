/* Notices changes to a title, whichever program made them. */
#pragma once

#include "common/base.h"

/* A number that changes when any file of the title is saved, added, renamed or removed. Litter and
 * folders that are no part of the title do not count. */
uint64_t title_stamp(const char *folder);
