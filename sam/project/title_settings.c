#include "sam/project/title_settings.h"

#include "common/language.h"
#include "common/text.h"
#include "sam/project/document.h"

#include <string.h>

typedef enum {
    KEY_ID,
    KEY_NAME,
    KEY_START, /* the last that every title needs */
    KEY_STAGE,
    KEY_LANGUAGE,
    KEY_INTRO,
    KEY_OUTRO,
    KEY_SHARES, /* which common/title_shares.c reads */
    KEY_COUNT
} Key;

static const char *const keys[KEY_COUNT] = {"id",       "name",  "start", "stage",
                                            "language", "intro", "outro", "shares"};

typedef struct {
    const char *text;
    Place place;
} Given;

static void read_section(Given *given, const char *path, const IniSection *section,
                         Problems *problems) {
    for (size_t i = 0; i < section->entries.count; i++) {
        const IniEntry *entry = &section->entries.items[i];
        Place place = {path, entry->line};
        Key key = 0;
        while (key < KEY_COUNT && !text_same_word(keys[key], entry->key))
            key++;
        if (key == KEY_COUNT)
            problems_error(problems, place, "a title has no key '%s'.%s", entry->key,
                           name_suggestion_or_list(entry->key, keys, KEY_COUNT, problems->arena));
        else if (given[key].place.line)
            problems_error(problems, place, "'%s' is already set on line %d. Remove one",
                           entry->key, given[key].place.line);
        else
            given[key] = (Given){value_text(entry->value, problems->arena), place};
    }
}

static void read_sections(Given *given, const char *path, const IniFile *file, Problems *problems) {
    Place first = {path, file->sections.count ? file->sections.items[0].line : 1};
    for (size_t i = 0; i < file->sections.count; i++) {
        const IniSection *section = &file->sections.items[i];
        Place place = {path, section->line};
        if (!*section->name)
            problems_error(problems, place, "the line [title] must come before this one");
        else if (!text_same_word(section->name, "title"))
            problems_error(problems, place, "there is no section [%s]. Did you mean [title]?",
                           section->name);
        read_section(given, path, section, problems);
    }
    for (Key key = 0; key <= KEY_START; key++)
        if (!*given[key].text)
            problems_error(problems, given[key].place.line ? given[key].place : first,
                           "the title's '%s' is missing. Give it as '%s = ...' under [title]",
                           keys[key], keys[key]);
}

static void read_stage(TitleFacts *facts, Given stage, Problems *problems) {
    char *at;
    long width = strtol(stage.text, &at, 10);
    at += strspn(at, " \t");
    size_t sign = strncmp(at, "×", strlen("×")) == 0 ? strlen("×") : *at == 'x' || *at == 'X';
    long height = sign ? strtol(at + sign, &at, 10) : 0;
    if (*at || width < STAGE_SMALLEST || width > STAGE_LARGEST || height < STAGE_SMALLEST ||
        height > STAGE_LARGEST) {
        problems_error(problems, stage.place,
                       "the stage cannot be '%s'. Write it like 640x480, with each side from %d to "
                       "%d pixels",
                       stage.text, STAGE_SMALLEST, STAGE_LARGEST);
        return;
    }
    facts->stage_width = (int)width;
    facts->stage_height = (int)height;
}

static void read_language(TitleFacts *facts, Given language, Problems *problems) {
    char folded[LANGUAGE_SIZE];
    if (language_fold(language.text, folded))
        facts->language = arena_string(problems->arena, folded);
    else
        problems_error(problems, language.place,
                       "'%s' is not a language's code. Write it like 'en' or 'pt-BR'",
                       language.text);
}

void title_settings_read(TitleSettings *settings, const char *path, Problems *problems) {
    Given given[KEY_COUNT];
    for (Key key = 0; key < KEY_COUNT; key++)
        given[key] = (Given){"", {path, 0}};
    IniFile file;
    if (document_read(&file, path, problems))
        read_sections(given, path, &file, problems);

    Arena *arena = problems->arena;
    *settings = (TitleSettings){.facts = {.id = name_fold(given[KEY_ID].text, arena),
                                          .name = given[KEY_NAME].text,
                                          .start = name_fold(given[KEY_START].text, arena),
                                          .language = "en",
                                          .intro = name_fold(given[KEY_INTRO].text, arena),
                                          .outro = name_fold(given[KEY_OUTRO].text, arena),
                                          .stage_width = 640,
                                          .stage_height = 480},
                                .start = given[KEY_START].place,
                                .intro = given[KEY_INTRO].place,
                                .outro = given[KEY_OUTRO].place};
    if (*given[KEY_STAGE].text)
        read_stage(&settings->facts, given[KEY_STAGE], problems);
    if (*given[KEY_LANGUAGE].text)
        read_language(&settings->facts, given[KEY_LANGUAGE], problems);
    if (*settings->facts.id && !pak_id_is_valid(settings->facts.id))
        problems_error(problems, given[KEY_ID].place,
                       "the id names the title's saved games, so it must be short and have no "
                       "punctuation but hyphens. Write it like 'my-title'");
}
