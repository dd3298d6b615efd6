#include "common/language.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

bool language_fold(const char *code, char folded[LANGUAGE_SIZE]) {
    size_t length = strnlen(code, LANGUAGE_SIZE);
    folded[0] = 0;
    if (length == LANGUAGE_SIZE)
        return false;
    char result[LANGUAGE_SIZE] = "";
    for (size_t i = 0; i < length; i++)
        result[i] = (char)(code[i] == '-' ? '_' : tolower((unsigned char)code[i]));

    size_t at = strspn(result, "abcdefghijklmnopqrstuvwxyz");
    if (at < 2 || at > 3)
        return false;
    while (result[at] == '_' || result[at] == '@') {
        size_t part = strspn(result + at + 1, "abcdefghijklmnopqrstuvwxyz0123456789");
        if (part < 2)
            return false;
        at += 1 + part;
    }
    if (at == length)
        memcpy(folded, result, sizeof result);
    return at == length;
}

static void language_base(const char *folded, char base[LANGUAGE_SIZE]) {
    snprintf(base, LANGUAGE_SIZE, "%.*s", (int)strcspn(folded, "_@"), folded);
}

LanguageChoices language_choices(const char *wanted, const char *own) {
    LanguageChoices choices = {0};
    language_fold(wanted, choices.codes[0]);
    language_base(choices.codes[0], choices.codes[1]);
    language_fold(own, choices.codes[3]);
    language_base(choices.codes[3], choices.codes[4]);
    return choices;
}

bool language_is_standard(const char *folded) {
    static const char codes[] =
        "aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu "
        "cv cy da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi "
        "ho hr ht hu hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks "
        "ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl "
        "nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl "
        "sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve "
        "vi vo wa wo xh yi yo za zh zu ";
    char base[LANGUAGE_SIZE];
    language_base(folded, base);
    return strlen(base) == 2 && strstr(codes, base);
}
