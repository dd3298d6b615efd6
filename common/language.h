/* Language codes, as folders, PO files and the player's options give them. */
#pragma once

#include "common/base.h"

enum { LANGUAGE_SIZE = 24 };

/* The one spelling of a code: "es-MX" is "es_mx". False, leaving "", for what has not the shape of
 * one: two or three letters, then any parts such as a region. */
bool language_fold(const char *code, char folded[LANGUAGE_SIZE]);

/* Where to look for an asset, best first: in the wanted language, its first part ("es" for
 * "es-MX"), no language (""), the title's own, and its first part. Some may be the same. */
typedef struct {
    char codes[5][LANGUAGE_SIZE];
} LanguageChoices;

LanguageChoices language_choices(const char *wanted, const char *own);

/* Whether a folded code begins with one of ISO 639-1's two-letter codes. */
bool language_is_standard(const char *folded);
