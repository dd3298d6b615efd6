/* What translators and voice studios need: a template of every id, and a list of what each
 * language lacks. */
#include "sam/build/state.h"

#include "common/file.h"
#include "common/language.h"
#include "sam/project/po_call.h"

#include <string.h>

typedef struct {
    TitleNames ids;    /* in the title's own PO file, recorded, or named by a script */
    TitleNames spoken; /* those of them that are recorded in some language, or given to Say */
    TitleNames languages;
    const TextDocument *own; /* or NULL */
} Survey;

static const TextDocument *find_text(const Build *build, const char *language) {
    for (size_t i = 0; i < build->project.texts.count; i++)
        if (strcmp(build->project.texts.items[i].file->language, language) == 0)
            return &build->project.texts.items[i];
    return NULL;
}

/* Such as the syllables of a word, which no other language can be asked for. */
static bool is_for_one_language(const Build *build, const char *id) {
    for (size_t i = 0; i < build->project.texts.count; i++) {
        const TextEntry *entry = text_document_find(&build->project.texts.items[i], id);
        if (entry && strstr(entry->note, "this language only"))
            return true;
    }
    return false;
}

static void add_id(Build *build, Survey *survey, AssetKind kind, const char *id) {
    if (is_for_one_language(build, id))
        return;
    if (kind == ASSET_LINE || kind == ASSET_TEXT)
        ARRAY_PUSH_IN(&build->arena, &survey->ids, id);
    if (kind == ASSET_LINE)
        ARRAY_PUSH_IN(&build->arena, &survey->spoken, id);
}

static Survey take_survey(Build *build) {
    Arena *arena = &build->arena;
    const char *language = build->project.settings.facts.language;
    const Asset *own = assets_find(build, ASSET_TEXT, "text");
    Survey survey = {.own = own ? find_text(build, own->entry.language) : NULL};
    ARRAY_PUSH_IN(arena, &survey.languages, own ? own->entry.language : language);
    for (size_t i = 0; survey.own && i < survey.own->entries.count; i++)
        add_id(build, &survey, ASSET_TEXT, survey.own->entries.items[i].id);
    for (size_t i = 0; i < build->assets.count; i++) {
        const PakEntry *entry = &build->assets.items[i].entry;
        if (entry->kind == ASSET_LINE)
            add_id(build, &survey, ASSET_LINE, entry->name);
        if (*entry->language)
            ARRAY_PUSH_IN(arena, &survey.languages, entry->language);
    }
    for (size_t i = 0; i < build->scripts.count; i++) {
        const ScriptFacts *facts = build->scripts.items[i].facts;
        for (size_t j = 0; j < facts->literal_count; j++)
            if (*facts->literals[j].text)
                add_id(build, &survey, facts->literals[j].kind,
                       name_fold(facts->literals[j].text, arena));
    }
    title_names_sort(&survey.ids);
    title_names_sort(&survey.spoken);
    title_names_sort(&survey.languages);
    return survey;
}

/* "es" serves "es_mx" too, and so the first two choices count. */
static bool is_translated(const Build *build, const LanguageChoices *choices, const char *id) {
    for (size_t i = 0; i < 2; i++) {
        const TextDocument *text = find_text(build, choices->codes[i]);
        const TextEntry *entry = text ? text_document_find(text, id) : NULL;
        if (entry && entry->forms.count)
            return true;
    }
    return false;
}

static bool is_recorded(const Build *build, const LanguageChoices *choices, const char *id) {
    AssetRange range = assets_named(build, ASSET_LINE, id);
    for (size_t i = 0; i < range.count; i++) {
        const char *language = range.items[i].entry.language;
        if (!*language || strcmp(language, choices->codes[0]) == 0 ||
            strcmp(language, choices->codes[1]) == 0)
            return true;
    }
    return false;
}

static void list_language(Build *build, const Survey *survey, const char *language) {
    Buffer *listing = &build->result->listing;
    LanguageChoices choices = language_choices(language, language);
    size_t written = 0, recorded = 0;
    for (size_t i = 0; i < survey->ids.count; i++) {
        if (is_translated(build, &choices, survey->ids.items[i]))
            written++;
        else
            buffer_format(listing, "%s: untranslated: %s\n", language, survey->ids.items[i]);
    }
    for (size_t i = 0; i < survey->spoken.count; i++) {
        if (is_recorded(build, &choices, survey->spoken.items[i]))
            recorded++;
        else
            buffer_format(listing, "%s: unrecorded: %s\n", language, survey->spoken.items[i]);
    }
    buffer_format(listing, "%s: %zu of %zu texts written, %zu of %zu lines recorded\n", language,
                  written, survey->ids.count, recorded, survey->spoken.count);
}

/* An id tells a translator little, so the title's own words go above it. */
static po_message_t template_message(Build *build, const Survey *survey, const char *id) {
    const TextEntry *entry = survey->own ? text_document_find(survey->own, id) : NULL;
    const char *note = entry ? entry->note : "";
    for (size_t i = 0; entry && i < entry->forms.count; i++)
        note = arena_format(&build->arena, "%s%s: %s\n", note, survey->own->file->language,
                            entry->forms.items[i]);
    if (title_names_has(&survey->spoken, id))
        note = arena_format(&build->arena, "%sThis is spoken: record it as %s.wav\n", note, id);
    po_message_t message = po_message_create();
    po_message_set_msgid(message, entry ? entry->written_id : id);
    po_message_set_extracted_comments(message, note);
    po_message_set_msgstr(message, "");
    if (entry && entry->plural_id) {
        po_message_set_msgid_plural(message, entry->plural_id);
        po_message_set_msgstr_plural(message, 1, "");
    }
    return message;
}

static po_message_t template_header(Build *build) {
    po_message_t header = po_message_create();
    po_message_set_msgid(header, "");
    po_message_set_msgstr(header,
                          arena_format(&build->arena,
                                       "Project-Id-Version: %s\n"
                                       "Language: \n"
                                       "MIME-Version: 1.0\n"
                                       "Content-Type: text/plain; charset=UTF-8\n"
                                       "Content-Transfer-Encoding: 8bit\n"
                                       "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n",
                                       build->project.settings.facts.name));
    return header;
}

static bool write_template(Build *build, const Survey *survey, Error *error) {
    po_file_t file = po_file_create();
    po_message_iterator_t end = po_message_iterator(file, NULL);
    po_message_insert(end, template_header(build));
    for (size_t i = 0; i < survey->ids.count; i++)
        po_message_insert(end, template_message(build, survey, survey->ids.items[i]));
    po_message_iterator_free(end);

    OutputFile output;
    const char *path = build->options->output;
    bool ok = output_open(&output, path, error);
    if (ok && po_call_write(file, output.temporary_path, path, &build->problems))
        ok = output_commit(&output, error);
    output_abandon(&output);
    po_file_free(file);
    return ok;
}

bool texts_survey(Build *build, Error *error) {
    Survey survey = take_survey(build);
    for (size_t i = 0; i < survey.languages.count; i++)
        list_language(build, &survey, survey.languages.items[i]);
    return !build->options->output || write_template(build, &survey, error);
}
