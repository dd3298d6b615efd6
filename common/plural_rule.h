/* gettext's plural rules: C expressions in `n`, such as "n != 1". gettext's libraries apply one
 * only to the process's own locale and .mo files, so the player has its own. */
#pragma once

#include "common/base.h"

enum { PLURAL_RULE_LONGEST = 1000 };

/* Which form goes with a count, from 0. False for a malformed rule, whatever the count. */
bool plural_rule_apply(const char *rule, uint64_t count, uint64_t *form);
