/* One language's words for each id, as its PO files were read. */
#pragma once

#include "sam/project/document.h"

typedef struct {
    const char *id, *written_id; /* the first is folded */
    const char *plural_id;       /* or NULL */
    const char *note;            /* for translators: the "#." comments, or "" */
    TitleNames forms;            /* none if it is untranslated, or marked fuzzy */
    Place place;
    int source;   /* as its file's */
    bool rewords; /* it hides a shared entry that has other words */
} TextEntry;

typedef struct {
    const TitleFile *file; /* the first, if there are several */
    const char *plural_rule;
    bool is_broken;              /* so its ids are not known */
    ARRAY_OF(TextEntry) entries; /* in order of id, each once */
} TextDocument;

void text_document_read(TextDocument *text, const TitleFile *file, Problems *problems);
/* Adds another file of the same language. An id from an earlier source hides this one's. */
void text_document_join(TextDocument *text, const TextDocument *part, Problems *problems);
const TextEntry *text_document_find(const TextDocument *text, const char *id);
