#include "sam/project/path_document.h"

#include "common/text.h"
#include "noggin/tables/builtins.h"
#include "sam/project/plain_value.h"

#include <ctype.h>
#include <math.h>

enum { LARGEST_NUMBER = 1000000 };

static bool read_float(const char *what, const char *text, float *result, Error *error) {
    double number;
    if (!plain_number(text, &number, error))
        return error_set(error, "a key's %s %s", what, error->message);
    if (fabs(number) > LARGEST_NUMBER)
        return error_set(error, "a key's %s cannot be beyond %d", what, LARGEST_NUMBER);
    *result = (float)number;
    return true;
}

/* SECONDS = X, Y[, EASING] */
static bool read_key(const IniEntry *entry, PathKey *key, Arena *arena, Error *error) {
    TitleNames parts = value_items(entry->value, arena);
    if (!read_float("time", entry->key, &key->seconds, error))
        return false;
    if (!plain_number_list_is_clear(entry->value, error) &&
        (parts.count != 3 || isdigit((unsigned char)parts.items[2][0])))
        return error_set(error, "this key %s", error->message);
    if (parts.count < 2 || parts.count > 3)
        return error_set(error, "a key is a time and a place, and perhaps an easing. Write it "
                                "like '1.5 = 320, 120, out'");
    int easing =
        parts.count == 3 ? text_find_word(EASING_CHOICES, value_text(parts.items[2], arena)) : 0;
    if (easing < 0)
        return error_set(error, "there is no easing '%.80s'. Choose from: %s", parts.items[2],
                         EASING_CHOICES);
    key->easing = (uint32_t)easing;
    return read_float("x", parts.items[0], &key->x, error) &&
           read_float("y", parts.items[1], &key->y, error);
}

static void read_flag(KeyPath *path, const IniEntry *entry, Place place, Problems *problems) {
    static const char *const keys[] = {"curved", "relative"};
    bool *flag = text_same_word(entry->key, "curved")     ? &path->curved
                 : text_same_word(entry->key, "relative") ? &path->relative
                                                          : NULL;
    Error error;
    if (!flag)
        problems_error(problems, place, "a path has no key '%s'.%s", entry->key,
                       name_suggestion_or_list(entry->key, keys, COUNT_OF(keys), problems->arena));
    else if (!plain_boolean(value_text(entry->value, problems->arena), flag, &error))
        problems_error(problems, place, "'%s' %s", entry->key, error.message);
}

PathDocument path_document_read(const char *file, const IniSection *section, const char *name,
                                Problems *problems) {
    Arena *arena = problems->arena;
    PathKey *keys = ARENA_NEW(arena, PathKey, section->entries.count);
    PathDocument document = {{.name = value_name(name, arena), .keys = keys},
                             {file, section->line}};
    size_t count = 0, errors_before = problems->error_count;
    for (size_t i = 0; i < section->entries.count; i++) {
        const IniEntry *entry = &section->entries.items[i];
        Place place = {file, entry->line};
        Error error;
        if (document_key_repeats(file, section, entry, problems))
            continue;
        if (isalpha((unsigned char)entry->key[0]))
            read_flag(&document.path, entry, place, problems);
        else if (!read_key(entry, &keys[count], arena, &error))
            problems_error(problems, place, "%s", error.message);
        else if (count++ && keys[count - 1].seconds <= keys[count - 2].seconds)
            problems_error(problems, place, "each key must be later than the one above it");
    }
    document.path.key_count = count;
    if (!*document.path.name)
        problems_error(problems, document.place,
                       "this path has no name. Write its heading like [path hop]");
    else if (count > PATH_MAX_KEYS)
        problems_error(problems, document.place, "this path has %zu keys, and the limit is %d",
                       count, PATH_MAX_KEYS);
    else if (problems->error_count == errors_before && (count < 2 || keys[0].seconds != 0))
        problems_error(problems, document.place,
                       "a path needs two keys or more, and the first is at 0 seconds");
    return document;
}
