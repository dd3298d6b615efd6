#include "player/session/play_words.h"

#include "common/text.h"

#include <string.h>

#define SPACES " \t"
#define COMPARISONS "<=>!"
#define NO_BREAK_SPACE "\xC2\xA0"

bool words_read_line(Words *words, const char **text, Arena *arena, Error *error) {
    size_t length = strcspn(*text, "\r\n");
    char *line = arena_copy(arena, *text, length);
    if (!line)
        return error_no_memory(error);
    *text += length;
    *text += strncmp(*text, "\r\n", 2) == 0 ? 2 : **text != 0;

    /* Outside quotes, the no-break spaces that come with pasted text are plain ones. */
    size_t kept = 0;
    bool quoted = false;
    for (const char *at = line; *at && (quoted || *at != '#'); at++) {
        quoted ^= *at == '"';
        bool is_no_break = !quoted && strncmp(at, NO_BREAK_SPACE, 2) == 0;
        at += is_no_break;
        line[kept++] = is_no_break ? ' ' : *at;
    }
    while (kept && strchr(SPACES, line[kept - 1]))
        kept--;
    line[kept] = 0;
    *words = (Words){line + strspn(line, SPACES), arena};
    return true;
}

const char *words_rest(const Words *words) {
    return words->next;
}

/* How many bytes the quoted text takes, both quotes included; 0 if it never ends. */
static size_t quoted_length(const char *text) {
    for (size_t at = 1; text[at]; at++) {
        if (text[at] == '"' && text[at + 1] != '"')
            return at + 1;
        at += text[at] == '"';
    }
    return 0;
}

static void unquote(char *text) {
    size_t kept = 0;
    for (const char *at = text + 1; at[1]; at++) {
        text[kept++] = *at;
        at += *at == '"';
    }
    text[kept] = 0;
}

bool words_take(Words *words, const char *wanted, Word *word, Error *error) {
    const char *start = words->next;
    if (!*start)
        return error_set(error, "%s is missing at the end of the line", wanted);
    if (strncmp(start, "\xE2\x80\x9C", 3) == 0)
        return error_set(error, "write straight quotes (\") instead of curly ones");
    size_t length = *start == '"'                 ? quoted_length(start)
                    : strchr(COMPARISONS, *start) ? strspn(start, COMPARISONS)
                                                  : strcspn(start, SPACES COMPARISONS);
    if (length == 0)
        return error_set(error, "the closing quote is missing");
    *word = (Word){arena_copy(words->arena, start, length), *start == '"'};
    if (!word->text)
        return error_no_memory(error);
    if (word->quoted)
        unquote(word->text);
    words->next = start + length + strspn(start + length, SPACES);
    return true;
}

bool words_take_rest(Words *words, const char *wanted, const char **text, Error *error) {
    Word word;
    if (*words->next && *words->next != '"') {
        *text = words->next;
        words->next += strlen(words->next);
        return true;
    }
    if (!words_take(words, wanted, &word, error))
        return false;
    *text = word.text;
    return true;
}

bool words_take_value(Words *words, Value *value, Error *error) {
    Word word;
    double number;
    if (!words_take(words, "a value", &word, error))
        return false;
    if (word.quoted)
        *value = value_string(word.text);
    else if (text_same_word(word.text, "TRUE") || text_same_word(word.text, "FALSE"))
        *value = value_boolean(text_same_word(word.text, "TRUE"));
    else if (text_to_number(word.text, &number))
        *value = value_number(number);
    else
        *value = (Value){.kind = VALUE_NONE, .string = word.text};
    return true;
}
