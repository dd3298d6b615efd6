#include "player/game/game.h"

#include <math.h>
#include <string.h>

static const char *find_language(const Texts *texts, const char *folded) {
    for (size_t i = 0; i < texts->languages.count; i++)
        if (strcmp(texts->languages.items[i].string, folded) == 0)
            return texts->languages.items[i].string;
    return NULL;
}

const char *texts_match_language(const Texts *texts, const char *code) {
    LanguageChoices wanted = language_choices(code, "");
    const char *found = find_language(texts, wanted.codes[0]);
    if (!found)
        found = find_language(texts, wanted.codes[1]);
    for (size_t i = 0; !found && i < texts->languages.count; i++) {
        const char *language = texts->languages.items[i].string;
        if (strcmp(language_choices(language, "").codes[1], wanted.codes[1]) == 0)
            found = language;
    }
    return found;
}

static int compare_languages(const void *a, const void *b) {
    return strcmp(((const Value *)a)->string, ((const Value *)b)->string);
}

/* An "en" folder in a title whose language is "en_gb" is that language, and not another. */
static bool list_languages(Game *game, Error *error) {
    Texts *texts = &game->texts;
    LanguageChoices own = language_choices(game->title->language, "");
    if (!ARRAY_PUSH_IN(&texts->arena, &texts->languages, value_string(game->title->language)))
        return error_no_memory(error);
    for (size_t i = 0; i < pak_entry_count(game->pak); i++) {
        const char *language = pak_entry(game->pak, i)->language;
        if (*language && strcmp(language, own.codes[1]) != 0 && !find_language(texts, language) &&
            !ARRAY_PUSH_IN(&texts->arena, &texts->languages, value_string(language)))
            return error_no_memory(error);
    }
    qsort(texts->languages.items + 1, texts->languages.count - 1, sizeof(Value), compare_languages);
    return true;
}

static bool load_catalogue(Game *game, const char *language, Catalogue *catalogue, Error *error) {
    Texts *texts = &game->texts;
    const PakEntry *entry = pak_find(game->pak, ASSET_TEXT, "text", language);
    if (!entry || strcmp(entry->language, language) != 0)
        return true;
    for (size_t i = 0; i < texts->loaded.count; i++) {
        if (texts->loaded.items[i].entry == entry) {
            *catalogue = texts->loaded.items[i].catalogue;
            return true;
        }
    }
    Bytes bytes;
    if (!pak_read(game->pak, entry, &texts->arena, &bytes, error))
        return false;
    if (!catalogue_open(catalogue, bytes, error))
        return assets_blame(game, entry, error);
    return ARRAY_PUSH_IN(&texts->arena, &texts->loaded, (LoadedCatalogue){entry, *catalogue}) ||
           error_no_memory(error);
}

bool texts_set_language(Game *game, const char *language, Error *error) {
    LanguageChoices codes = language_choices(language, game->title->language);
    Catalogue choices[COUNT_OF(codes.codes)] = {0};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (!load_catalogue(game, codes.codes[i], &choices[i], error))
            return false;
    memcpy(game->texts.choices, choices, sizeof choices);
    game->language = language;
    return true;
}

bool texts_open(Game *game, Error *error) {
    if (!list_languages(game, error))
        return false;
    const char *wanted = game->options.language ? game->options.language : game->settings->language;
    const char *language = texts_match_language(&game->texts, wanted);
    if (!language && *wanted) {
        Error warning;
        error_set(&warning,
                  "warning: this title does not have the language '%s', and will use '%s'", wanted,
                  game->title->language);
        game->options.log(warning.message);
    }
    return texts_set_language(game, language ? language : game->title->language, error);
}

void texts_free(Texts *texts) {
    arena_free(&texts->arena);
    buffer_free(&texts->filled);
}

/* Plural rules know only whole numbers. A fraction takes the form of 2, which suits most. */
static uint64_t count_for_rule(double count) {
    return count == floor(count) ? (uint64_t)fmin(fabs(count), 1e18) : 2;
}

const char *texts_find(const Texts *texts, const char *id, const double *count) {
    char folded[NAME_SIZE];
    const char *text = NULL;
    if (!text_fold_name(id, folded))
        return NULL;
    for (size_t i = 0; !text && i < COUNT_OF(texts->choices); i++) {
        const Catalogue *catalogue = &texts->choices[i];
        if (catalogue->count)
            text = count ? catalogue_find_plural(catalogue, folded, count_for_rule(*count))
                         : catalogue_find(catalogue, folded);
    }
    return text;
}

/* False if there is nothing of that name. */
static bool fill_one(Game *game, const char *name, const double *count, Value values) {
    Buffer *out = &game->texts.filled;
    char *end;
    unsigned long place = strtoul(name, &end, 10);
    if (text_same_word(name, "child"))
        buffer_append_text(out, saves_child_name(game));
    else if (count && text_same_word(name, "count"))
        buffer_format(out, "%.14g", *count + 0.0); /* the sum is never -0 */
    else if (!*end && place >= 1 && place <= values.count)
        buffer_append_text(out, values.items[place - 1].string);
    else
        return false;
    return true;
}

const char *texts_fill(Game *game, const char *text, const double *count, Value values) {
    Buffer *out = &game->texts.filled;
    buffer_free(out);
    while (*text) {
        char name[16];
        int length = 0;
        if (*text == '{' && sscanf(text, "{%15[^{}]}%n", name, &length) == 1 && length &&
            fill_one(game, name, count, values))
            text += length;
        else
            buffer_append_byte(out, (uint8_t)*text++);
    }
    return out->failed ? NULL : buffer_text(out);
}
