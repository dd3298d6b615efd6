/* The scripts that the editor has open, and how the protocol names files and places in them. */
#pragma once

#include "common/array.h"
#include "common/buffer.h"

#include <jansson.h>

/* It owns its three strings. */
typedef struct {
    char *uri, *path, *text;
} Document;

typedef ARRAY_OF(Document) Documents;

Document *documents_find(const Documents *documents, const char *uri);
/* Opens a document, or replaces its text. False when memory runs out. */
bool documents_set(Documents *documents, const char *uri, const char *text);
void documents_close(Documents *documents, const char *uri);
void documents_free(Documents *documents);
/* As the editor spells it, if the file is open. */
json_t *documents_uri_of(const Documents *documents, const char *path);

/* A place in a text, in bytes and as the protocol counts: lines, and UTF-16 units, from 0. */
typedef struct {
    const char *text;
    size_t offset;
    json_int_t line, character;
} TextPlace;

/* The byte of a position. One past the end of its line means the end. */
size_t position_offset(const char *text, const json_t *position);
/* Leaves `place` at `start`, so that ranges in order take one pass over the text. */
json_t *range_json(TextPlace *place, size_t start, size_t end);
