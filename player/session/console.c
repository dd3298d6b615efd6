#include "player/session/console.h"

#include "player/session/play_words.h"
#include "player/session/variables.h"

#include <string.h>

enum { MOST_ARGUMENTS = 16, MOST_LISTED = 60 };

static bool go_to_scene(Game *game, Words *words, Error *error) {
    const char *name;
    if (!words_take_rest(words, "a scene's name", &name, error))
        return false;
    game->next_scene = assets_find_entry(game, ASSET_SCENE, name, error);
    game->next_transition = TRANSITION_CUT;
    return game->next_scene != NULL;
}

static void list_objects(const Game *game, Buffer *answer) {
    const Stage *stage = &game->scene.stage;
    for (size_t i = 0; i < stage->objects.count && i < MOST_LISTED; i++)
        buffer_format(answer, "%s%s", i ? ", " : "", stage->objects.items[i]->name.written);
    if (stage->objects.count > MOST_LISTED)
        buffer_format(answer, " and %zu more", stage->objects.count - MOST_LISTED);
}

static bool take_member(Words *words, const char **owner, const char **name, Error *error) {
    Word word;
    if (!words_take(words, "object.name", &word, error))
        return false;
    char *dot = strrchr(word.text, '.');
    if (!dot)
        return error_set(error, "'%s' is not understood. Type help", word.text);
    *dot = 0;
    *owner = word.text;
    *name = dot + 1;
    return true;
}

static bool call_sub(Game *game, Words *words, Error *error) {
    const char *owner, *name;
    Value arguments[MOST_ARGUMENTS];
    int count = 0;
    if (!take_member(words, &owner, &name, error))
        return false;
    for (; *words_rest(words) && count < MOST_ARGUMENTS; count++)
        if (!words_take_value(words, &arguments[count], error) ||
            !value_resolve(game, &arguments[count], error))
            return false;
    const Object *object = stage_named(game, owner, NULL);
    return object ? vm_start_sub(game->vm, object->ref, name, arguments, count, error)
                  : stage_explain_missing(game, owner, error);
}

static bool read_or_set(Game *game, Words *words, Buffer *answer, Error *error) {
    const char *owner, *name;
    Word sign;
    Value value;
    if (!take_member(words, &owner, &name, error))
        return false;
    if (*words_rest(words)) {
        if (!words_take(words, "=", &sign, error) || strcmp(sign.text, "=") != 0)
            return error_set(error, "to run a SUB, write: call %s.%s ...", owner, name);
        if (!words_take_value(words, &value, error) ||
            !variable_set(game, owner, name, value, error))
            return false;
    }
    if (!variable_get(game, owner, name, &value, error))
        return false;
    value_describe(game, value, answer);
    return true;
}

static bool run(Game *game, Words *words, Buffer *answer, Error *error) {
    enum { HELP, OBJECTS, SCENE, CALL };
    Words whole = *words;
    Word first;
    if (!words_take(words, "a command", &first, error))
        return false;
    switch (text_find_word("help objects scene call", first.text)) {
    case HELP:
        buffer_append_text(answer, "duck.x  |  duck.x = 3  |  call duck.Hop 3 \"high\"  |  "
                                   "scene pond  |  objects");
        return true;
    case OBJECTS: list_objects(game, answer); return true;
    case SCENE: return go_to_scene(game, words, error);
    case CALL: return call_sub(game, words, error);
    default: return read_or_set(game, &whole, answer, error);
    }
}

void console_run(Game *game, const char *line, Buffer *answer) {
    Arena arena = {0};
    Words words;
    Error error;
    if (!words_read_line(&words, &line, &arena, &error) || !run(game, &words, answer, &error))
        buffer_append_text(answer, error.message);
    arena_free(&arena);
}
