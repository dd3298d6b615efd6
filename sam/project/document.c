#include "sam/project/document.h"

#include "common/file.h"
#include "common/text.h"

#include <string.h>

const char *document_read_text(const char *path, Problems *problems) {
    Bytes bytes;
    Error error;
    if (!file_read_text(path, INI_SIZE_LIMIT, problems->arena, &bytes, &error)) {
        problems_add(problems, path, error.message);
        return NULL;
    }
    char *text = arena_copy(problems->arena, bytes.data, bytes.size);
    for (char *at = text; (at = strchr(at, '\r')); at++)
        *at = at[1] == '\n' ? '\r' : '\n';
    if (text[strspn(text, " \t\r\n")])
        return text;
    problems_error(problems, (Place){path, 0}, "the file is empty");
    return NULL;
}

bool document_read(IniFile *file, const char *path, Problems *problems) {
    const char *text = document_read_text(path, problems);
    Error error;
    if (!text)
        return false;
    if (!ini_file_parse(file, text, problems->arena, &error)) {
        problems_add(problems, path, error.message);
        return false;
    }
    for (size_t i = 0; i < file->mistakes.count; i++)
        problems_error(problems, (Place){path, file->mistakes.items[i].line}, "%s",
                       file->mistakes.items[i].message);
    for (size_t i = 0; i < file->sections.count; i++) {
        if (file->sections.items[i].entries.count > DOCUMENT_MOST_KEYS) {
            problems_error(problems, (Place){path, file->sections.items[i].line},
                           "this section has too many keys: the limit is %d", DOCUMENT_MOST_KEYS);
            return false;
        }
    }
    return true;
}

bool document_key_repeats(const char *path, const IniSection *section, const IniEntry *entry,
                          Problems *problems) {
    for (const IniEntry *other = section->entries.items; other < entry; other++) {
        if (text_same_word(other->key, entry->key)) {
            problems_error(problems, (Place){path, entry->line},
                           "'%s' is already set on line %d. Remove one", entry->key, other->line);
            return true;
        }
    }
    return false;
}

const char *value_text(const char *value, Arena *arena) {
    if (value[0] != '"')
        return value;
    char *text = arena_string(arena, value), *to = text;
    const char *from = value + 1;
    while (*from && (from[0] != '"' || from[1] == '"')) {
        from += from[0] == '"';
        *to++ = *from++;
    }
    *to = 0;
    return strcmp(from, "\"") == 0 ? text : value;
}

const char *value_name(const char *value, Arena *arena) {
    return name_fold(value_text(value, arena), arena);
}

TitleNames value_items(const char *value, Arena *arena) {
    TitleNames items = {0};
    for (const char *at = value + strspn(value, " \t"); *at; at += strspn(at, " \t")) {
        const char *end = at;
        for (const char *closing; *end == '"' && (closing = strchr(end + 1, '"'));)
            end = closing + 1;
        end += strcspn(end, ",");
        size_t length = (size_t)(end - at);
        while (length && strchr(" \t", at[length - 1]))
            length--;
        ARRAY_PUSH_IN(arena, &items, arena_copy(arena, at, length));
        at = end + (*end == ',');
    }
    return items;
}

const char *name_fold(const char *name, Arena *arena) {
    char folded[NAME_SIZE];
    return text_fold_name(name, folded) ? arena_string(arena, folded) : name;
}

const char *name_suggestion(const char *wanted, const char *const *names, size_t count,
                            Arena *arena) {
    Suggestion suggestion = {.wanted = wanted};
    for (size_t i = 0; i < count; i++)
        suggestion_offer(&suggestion, names[i]);
    char phrase[NAME_SIZE];
    return arena_string(arena, suggestion_phrase(&suggestion, phrase));
}

const char *name_suggestion_or_list(const char *wanted, const char *const *names, size_t count,
                                    Arena *arena) {
    enum { MOST_LISTED = 12 };
    const char *phrase = name_suggestion(wanted, names, count, arena);
    if (*phrase || count > MOST_LISTED)
        return phrase;
    for (size_t i = 0; i < count; i++)
        phrase = arena_format(arena, "%s%s'%s'%s", phrase, i ? ", " : " It has ", names[i],
                              i + 1 == count ? "." : "");
    return phrase;
}
