#include "player/session/play_file.h"

#include "common/file.h"
#include "common/text.h"
#include "player/session/play_words.h"
#include "player/system/input.h"

#include <math.h>
#include <string.h>

enum { MAX_FILE_SIZE = 64 * 1024 * 1024, MAX_PIXEL = 100000 };
#define MAX_SECONDS 1e6

typedef enum {
    TAKES_NOTHING,
    TAKES_SECONDS,
    TAKES_FOLLOWING,
    TAKES_MASHING,
    TAKES_PLACE,
    TAKES_TWO_PLACES,
    TAKES_KEY,
    TAKES_ACTION,
    TAKES_TEXT,
    TAKES_CLAIM,
    TAKES_SEED,
    TAKES_FPS
} Operands;

static const struct {
    const char *word;
    Operands operands;
} step_forms[] = {
#define X(name, word, operands) {word, TAKES_##operands},
    PLAY_STEPS(X)
#undef X
};

static bool read_number(Words *words, double low, double high, double *number, Error *error) {
    Word word;
    if (!words_take(words, "a number", &word, error))
        return false;
    if (!text_to_number(word.text, number))
        return error_set(error, "'%s' is not a number. Write one such as 1.5", word.text);
    return (*number >= low && *number <= high) ||
           error_set(error, "%s is out of range: it must be from %.16g to %.16g", word.text, low,
                     high);
}

/* A number of seconds, and then either nothing or the one word that this step allows. */
static bool read_seconds_and(Words *words, const char *option, PlayStep *step, bool *given,
                             Error *error) {
    Word word;
    if (!read_number(words, 0, MAX_SECONDS, &step->seconds, error))
        return false;
    *given = *words_rest(words);
    return !*given || (words_take(words, option, &word, error) &&
                       (text_same_word(word.text, option) ||
                        error_set(error, "expected '%s' or nothing, not '%s'", option, word.text)));
}

static bool read_mashing(Words *words, PlayStep *step, Error *error) {
    bool spares;
    if (!read_seconds_and(words, "except", step, &spares, error))
        return false;
    for (Word name; spares; spares = *words_rest(words)) {
        if (!words_take(words, "an object's name", &name, error))
            return false;
        if (!ARRAY_PUSH_IN(words->arena, &step->spared, name.text))
            return error_no_memory(error);
    }
    return true;
}

static bool read_place(Words *words, Place *place, Error *error) {
    Word word;
    double x, y;
    if (!words_take(words, "an object's name, or an x and a y,", &word, error))
        return false;
    if (word.quoted || !text_to_number(word.text, &x)) {
        *place = (Place){.object = word.text};
        return true;
    }
    if (!read_number(words, -MAX_PIXEL, MAX_PIXEL, &y, error))
        return false;
    *place = (Place){.x = (int)double_clamp(x, -MAX_PIXEL, MAX_PIXEL), .y = (int)y};
    return true;
}

static bool read_key(Words *words, PlayStep *step, Error *error) {
    char name[sizeof(Input){0}.text];
    if (!words_take_rest(words, "a key's name", &step->text, error))
        return false;
    if (!input_key_name(step->text, name))
        return error_set(error, "there is no key '%s'. Keys have names such as A, Return and Left",
                         step->text);
    step->text = arena_string(words->arena, name);
    return step->text || error_no_memory(error);
}

static bool read_action(Words *words, PlayStep *step, Error *error) {
    Word word, player = {.text = "1"};
    if (!words_take(words, "an action", &word, error) ||
        (*words_rest(words) && !words_take(words, "a player", &player, error)))
        return false;
    int action = text_find_word(ACTION_WORDS, word.text);
    if (action < 0)
        return error_set(error, "there is no action '%s'. Choose from: %s", word.text,
                         ACTION_WORDS);
    step->action = (Action)action;
    step->player = text_find_word("1 2", player.text);
    return step->player >= 0 || error_set(error, "a player is 1 or 2, not '%s'", player.text);
}

static bool read_comparison(Words *words, unsigned *orderings, Error *error) {
    Word word;
    if (!words_take(words, "'=' and a value", &word, error))
        return false;
    /* In the order of the bits of Ordering, from 1. */
    int index = text_find_word("< = <= > <> >=", word.text);
    *orderings = (unsigned)(index + 1);
    return index >= 0 || error_set(error, "expected one of = <> < <= > >=, not '%s'", word.text);
}

static bool read_claim(Words *words, PlayStep *step, Error *error) {
    Claim *claim = &step->claim;
    Word subject;
    if (!words_take(words, "'scene NAME', or 'object.name = value',", &subject, error))
        return false;
    if (text_same_word(subject.text, "scene"))
        return words_take_rest(words, "a scene's name", &claim->name, error);

    char *dot = strrchr(subject.text, '.');
    if (!dot)
        return error_set(error, "write 'expect scene NAME' or 'expect OBJECT.%s = VALUE'",
                         subject.text);
    *dot = 0;
    claim->owner = subject.text;
    claim->name = dot + 1;
    return read_comparison(words, &claim->orderings, error) &&
           words_take_value(words, &claim->value, error);
}

static bool read_operands(PlayFile *file, Words *words, PlayStep *step, Error *error) {
    switch (step_forms[step->kind].operands) {
    case TAKES_SECONDS: return read_number(words, 0, MAX_SECONDS, &step->seconds, error);
    case TAKES_FOLLOWING: return read_seconds_and(words, "tapping", step, &step->tapping, error);
    case TAKES_MASHING: return read_mashing(words, step, error);
    case TAKES_PLACE: return read_place(words, &step->places[0], error);
    case TAKES_TWO_PLACES:
        return read_place(words, &step->places[0], error) &&
               read_place(words, &step->places[1], error);
    case TAKES_KEY: return read_key(words, step, error);
    case TAKES_ACTION: return read_action(words, step, error);
    case TAKES_TEXT: return words_take_rest(words, "some text", &step->text, error);
    case TAKES_CLAIM: return read_claim(words, step, error);
    case TAKES_SEED: return read_number(words, 0, PLAY_MAX_SEED, &file->seed, error);
    case TAKES_FPS: return read_number(words, 1, PLAY_MAX_FPS, &file->fps, error);
    default: return true;
    }
}

static bool find_step(const char *word, StepKind *kind, Error *error) {
    Suggestion suggestion = {.wanted = word};
    char phrase[NAME_SIZE];
    for (size_t i = 0; i < COUNT_OF(step_forms); i++) {
        *kind = (StepKind)i;
        if (text_same_word(word, step_forms[i].word))
            return true;
        suggestion_offer(&suggestion, step_forms[i].word);
    }
    return error_set(error, "there is no step '%s'.%s", word,
                     suggestion_phrase(&suggestion, phrase));
}

static bool read_step(PlayFile *file, Words *words, int line, Error *error) {
    PlayStep step = {.line = line};
    Word word;
    if (!words_take(words, "a step", &word, error) || !find_step(word.text, &step.kind, error))
        return false;
    step.text = words_rest(words);
    if (!read_operands(file, words, &step, error))
        return false;
    if (*words_rest(words))
        return error_set(error, "'%s' is too much for '%s'. A name with spaces needs quotes",
                         words_rest(words), word.text);
    return step.kind == STEP_SEED || step.kind == STEP_FPS ||
           ARRAY_PUSH_IN(words->arena, &file->steps, step) || error_no_memory(error);
}

bool play_file_parse(PlayFile *file, const char *path, const char *text, Arena *arena,
                     Error *error) {
    *file = (PlayFile){.path = path, .seed = -1, .fps = -1};
    for (int line = 1; *text; line++) {
        Words words;
        if (!words_read_line(&words, &text, arena, error) ||
            (*words_rest(&words) && !read_step(file, &words, line, error)))
            return error_prefix(error, "%s:%d", path, line);
    }
    return true;
}

bool play_file_read(PlayFile *file, const char *path, Arena *arena, Error *error) {
    Bytes text;
    if (!file_read_text(path, MAX_FILE_SIZE, arena, &text, error))
        return false;
    if (text.size == 0)
        return error_set(error, "%s: the file is empty", path);
    return play_file_parse(file, path, (const char *)text.data, arena, error);
}
