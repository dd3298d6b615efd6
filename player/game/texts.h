/* The language being played, and its words. A text that is found lasts as long as the game,
 * whatever the language becomes. */
#pragma once

#include "common/array.h"
#include "common/catalogue.h"
#include "common/language.h"
#include "common/pak.h"
#include "common/value.h"

typedef struct Game Game;

typedef struct {
    const PakEntry *entry;
    Catalogue catalogue;
} LoadedCatalogue;

typedef struct {
    Arena arena;
    ARRAY_OF(Value) languages; /* the title's own, then the others in order */
    ARRAY_OF(LoadedCatalogue) loaded;
    /* Where to look for an id, best first. Some are empty. */
    Catalogue choices[sizeof(LanguageChoices) / LANGUAGE_SIZE];
    Buffer filled;
} Texts;

/* Starts in the language that the options name, or else the settings, or else the title. */
bool texts_open(Game *game, Error *error);
void texts_free(Texts *texts);

/* The nearest of the title's languages to a code, or NULL if it has nothing like it. */
const char *texts_match_language(const Texts *texts, const char *code);
/* Sets game->language to one of the title's, and reads its words if this is their first use. */
bool texts_set_language(Game *game, const char *language, Error *error);

/* NULL when no language has words for the id. `count`, which may be NULL, picks the plural form. */
const char *texts_find(const Texts *texts, const char *id, const double *count);
/* Fills in {child}, {count}, and {1}, {2} and so on from a list of strings. Other braces stay as
 * they are. The result is valid until the next call, and NULL when memory runs out. */
const char *texts_fill(Game *game, const char *text, const double *count, Value values);
