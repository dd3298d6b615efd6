#include "sam/project/text_document.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/plural_rule.h"
#include "common/text.h"
#include "sam/project/po_call.h"

#include <string.h>
#include <strings.h>

enum { COUNTS_TRIED = 200 }; /* enough to reach every form of every language */

typedef struct {
    TextDocument *document;
    Problems *problems;
    const char *next_line; /* libgettextpo keeps no line numbers, so the text is followed too */
    int line;
    bool has_rule;
    ARRAY_OF(TextEntry) plain_names; /* entries with a context, under their ids alone */
} Reading;

/* The text is known to be UTF-8, but libgettextpo would split it into characters by the header's
 * charset, which tools often leave as ASCII. With none it reads bytes. */
static const char *hide_other_charset(const char *text, Arena *arena) {
    const char *field = strstr(text, "Content-Type:"),
               *key = field ? strstr(field, "charset=") : NULL;
    if (!key || key > field + strcspn(field, "\n") ||
        strncasecmp(key, "charset=UTF-8", strlen("charset=UTF-8")) == 0)
        return text;
    char *hidden = arena_string(arena, text);
    hidden[key - text] = '_';
    return hidden;
}

/* libgettextpo reads only files, and takes a byte order mark for a mistake. So a file
 * that needed cleaning is read from a copy. */
static po_file_t parse(const char *text, const char *path, Problems *problems) {
    text = hide_other_charset(text, problems->arena);
    Error error;
    Bytes saved;
    if (file_read(path, strlen(text), problems->arena, &saved, &error) &&
        strcmp((const char *)saved.data, text) == 0)
        return po_call_read(path, path, problems);
    const char *folder = folder_create_temporary(problems->arena, &error);
    const char *copy_path = folder ? path_join(problems->arena, folder, "copy.po") : NULL;
    FILE *copy = copy_path ? fopen(copy_path, "wb") : NULL;
    bool is_copied = copy && fputs(text, copy) >= 0;
    is_copied = copy && fclose(copy) == 0 && is_copied;
    po_file_t file = is_copied ? po_call_read(copy_path, path, problems) : NULL;
    if (!is_copied)
        problems_error(problems, (Place){path, 0}, "%s",
                       folder ? "cannot make a temporary copy to read" : error.message);
    if (folder)
        folder_remove(folder);
    return file;
}

static Place next_message_place(Reading *reading) {
    for (bool found = false; !found && *reading->next_line; reading->line++) {
        const char *at = reading->next_line + strspn(reading->next_line, " \t");
        found = strncmp(at, "msgid", strlen("msgid")) == 0 && at[strlen("msgid")] != '_';
        at += strcspn(at, "\n");
        reading->next_line = at + (*at != 0);
    }
    return (Place){reading->document->file->path, reading->line};
}

static void read_header(Reading *reading, const char *header, Place place) {
    const char *field = strstr(header, "Plural-Forms:");
    const char *rule = field ? strstr(field, "plural=") : NULL;
    if (!rule || strncmp(rule, "plural=EXPRESSION", strlen("plural=EXPRESSION")) == 0)
        return; /* the second is as a template has it */
    rule += strlen("plural=");
    rule = arena_copy(reading->problems->arena, rule, strcspn(rule, ";\r\n"));
    uint64_t form;
    reading->has_rule = plural_rule_apply(rule, 1, &form);
    if (reading->has_rule)
        reading->document->plural_rule = rule;
    else
        problems_error(reading->problems, place,
                       "the rule in Plural-Forms cannot be read. English has "
                       "'nplurals=2; plural=n != 1;'");
}

static size_t forms_needed(const char *rule) {
    uint64_t last = 0, form;
    for (uint64_t count = 0; count < COUNTS_TRIED; count++)
        if (plural_rule_apply(rule, count, &form) && form > last)
            last = form;
    return last + 1;
}

/* None, unless every form is there. */
static TitleNames read_forms(Reading *reading, po_message_t message, Place place) {
    Arena *arena = reading->problems->arena;
    bool is_plural = po_message_msgid_plural(message);
    TitleNames forms = {0};
    const char *form =
        is_plural ? po_message_msgstr_plural(message, 0) : po_message_msgstr(message);
    for (int i = 1; form; form = po_message_msgstr_plural(message, i++)) {
        if (!*form || po_message_is_fuzzy(message))
            return (TitleNames){0};
        if (text_valid_length((Bytes){(const uint8_t *)form, strlen(form)}) < strlen(form))
            problems_error(reading->problems, place, "an escape in these words is not UTF-8");
        ARRAY_PUSH_IN(arena, &forms, arena_string(arena, form));
    }
    size_t needed = is_plural ? forms_needed(reading->document->plural_rule) : 1;
    if (forms.count < needed)
        problems_error(reading->problems, place,
                       "this has %zu of the %zu plural forms that the header's rule needs",
                       forms.count, needed);
    else if (forms.count > needed && !reading->has_rule)
        problems_error(reading->problems, place,
                       "this has %zu plural forms, but the header has no Plural-Forms line to "
                       "choose between them",
                       forms.count);
    return forms;
}

static void read_message(Reading *reading, po_message_t message, Place place) {
    Arena *arena = reading->problems->arena;
    const char *id = po_message_msgid(message), *context = po_message_msgctxt(message);
    const char *plural_id = po_message_msgid_plural(message);
    TextEntry entry = {.written_id = arena_string(arena, id),
                       .plural_id = plural_id ? arena_string(arena, plural_id) : NULL,
                       .note = arena_string(arena, po_message_extracted_comments(message)),
                       .forms = read_forms(reading, message, place),
                       .place = place};
    entry.id = name_fold(entry.written_id, arena);
    if (context) {
        ARRAY_PUSH_IN(arena, &reading->plain_names, entry);
        entry.written_id = arena_format(arena, "%s|%s", context, id);
        entry.id = name_fold(entry.written_id, arena);
    }
    if (text_valid_length((Bytes){(const uint8_t *)entry.id, strlen(entry.id)}) < strlen(entry.id))
        problems_error(reading->problems, place, "an escape in this id is not UTF-8");
    ARRAY_PUSH_IN(arena, &reading->document->entries, entry);
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const TextEntry *)a)->id, ((const TextEntry *)b)->id);
}

static int compare_entries(const void *a, const void *b) {
    int order = compare_ids(a, b);
    return order ? order : ((const TextEntry *)a)->place.line - ((const TextEntry *)b)->place.line;
}

/* Of entries with one id, keeps the first. `problems` may be NULL. */
static void sort_entries(TextDocument *text, Problems *problems) {
    TextEntry *entries = text->entries.items;
    if (text->entries.count == 0)
        return;
    qsort(entries, text->entries.count, sizeof *entries, compare_entries);
    size_t kept = 1;
    for (size_t i = 1; i < text->entries.count; i++) {
        if (compare_ids(&entries[i], &entries[kept - 1]) != 0)
            entries[kept++] = entries[i];
        else if (problems)
            problems_warning(problems, entries[i].place,
                             "ids ignore letter case, so '%s' on line %d is used instead of this",
                             entries[kept - 1].written_id, entries[kept - 1].place.line);
    }
    text->entries.count = kept;
}

static void add_plain_names(Reading *reading) {
    const TextDocument before = *reading->document;
    for (size_t i = 0; i < reading->plain_names.count; i++)
        if (!text_document_find(&before, reading->plain_names.items[i].id))
            ARRAY_PUSH_IN(reading->problems->arena, &reading->document->entries,
                          reading->plain_names.items[i]);
    sort_entries(reading->document, NULL);
}

void text_document_read(TextDocument *text, const TitleFile *file, Problems *problems) {
    *text = (TextDocument){.file = file, .plural_rule = "n != 1"};
    const char *source = document_read_text(file->path, problems);
    po_file_t po = source ? parse(source, file->path, problems) : NULL;
    text->is_broken = !po;
    if (!po)
        return;
    Reading reading = {.document = text, .problems = problems, .next_line = source};
    text->is_broken = po_file_domains(po)[1] != NULL;
    if (text->is_broken)
        problems_error(problems, (Place){file->path, 0},
                       "a title's texts have no domains. Remove the line: domain \"%s\"",
                       po_file_domains(po)[1]);
    po_message_iterator_t messages = po_message_iterator(po, NULL);
    for (po_message_t message; (message = po_next_message(messages));) {
        if (po_message_is_obsolete(message))
            continue;
        Place place = next_message_place(&reading);
        if (*po_message_msgid(message) || po_message_msgctxt(message))
            read_message(&reading, message, place);
        else
            read_header(&reading, po_message_msgstr(message), place);
    }
    po_message_iterator_free(messages);
    po_file_free(po);
    sort_entries(text, problems);
    add_plain_names(&reading);
    for (size_t i = 0; i < text->entries.count; i++)
        text->entries.items[i].source = file->source;
}

static bool has_plurals(const TextDocument *text) {
    for (size_t i = 0; i < text->entries.count; i++)
        if (text->entries.items[i].forms.count > 1)
            return true;
    return false;
}

static bool rules_agree(const char *first, const char *second) {
    uint64_t a = 0, b = 0;
    for (uint64_t count = 0; count < COUNTS_TRIED && a == b; count++)
        if (!plural_rule_apply(first, count, &a) || !plural_rule_apply(second, count, &b))
            return false;
    return a == b;
}

/* From the end, in place. To sort again for each file would cost the square of a title's size. */
static void merge_entries(TextDocument *text, const TextEntry **fresh, size_t count, Arena *arena) {
    size_t old = text->entries.count;
    (void)ARRAY_RESERVE_IN(arena, &text->entries, old + count);
    text->entries.count += count;
    TextEntry *entries = text->entries.items;
    for (size_t to = old + count; count > 0;) {
        bool takes_old = old > 0 && compare_ids(&entries[old - 1], fresh[count - 1]) > 0;
        entries[--to] = takes_old ? entries[--old] : *fresh[--count];
    }
}

void text_document_join(TextDocument *text, const TextDocument *part, Problems *problems) {
    text->is_broken |= part->is_broken;
    if (!has_plurals(text))
        text->plural_rule = part->plural_rule;
    else if (has_plurals(part) && !rules_agree(text->plural_rule, part->plural_rule))
        problems_error(problems, (Place){part->file->path, 0},
                       "its Plural-Forms rule differs from '%s', in the language's other files",
                       text->plural_rule);
    ARRAY_OF(const TextEntry *) fresh = {0};
    for (size_t i = 0; i < part->entries.count; i++) {
        const TextEntry *entry = &part->entries.items[i];
        const TextEntry *twin = text_document_find(text, entry->id);
        if (!twin)
            ARRAY_PUSH_IN(problems->arena, &fresh, entry);
        else if (twin->source == entry->source)
            problems_error(problems, entry->place, "'%s' is also on line %d of %s. Remove one",
                           entry->written_id, twin->place.line, twin->place.path);
        else if (twin->forms.count && entry->forms.count &&
                 strcmp(twin->forms.items[0], entry->forms.items[0]) != 0)
            text->entries.items[twin - text->entries.items].rewords = true;
    }
    merge_entries(text, fresh.items, fresh.count, problems->arena);
}

const TextEntry *text_document_find(const TextDocument *text, const char *id) {
    return text->entries.count ? bsearch(&(TextEntry){.id = id}, text->entries.items,
                                         text->entries.count, sizeof(TextEntry), compare_ids)
                               : NULL;
}
