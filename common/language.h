/* Language codes, as folders, PO files and the player's options give them. */
#pragma once

#include "common/base.h"

enum { LANGUAGE_SIZE = 24 };

/* The one spelling of a code: "es-MX" is "es_mx". False, leaving "", for what has not the shape of
 * one: two or three letters, then any parts such as a region. */
bool language_fold(const char *code, char folded[LANGUAGE_SIZE]);

/* The first part of a folded code: "es" for "es_mx". */
void language_base(const char *folded, char base[LANGUAGE_SIZE]);

/* Whether a folded code begins with one of ISO 639-1's two-letter codes. */
bool language_is_standard(const char *folded);
