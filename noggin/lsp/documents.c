#include "noggin/lsp/documents.h"

#include "common/folder.h"
#include "common/os.h"
#include "common/text.h"

#include <ctype.h>
#include <string.h>

#define FILE_SCHEME "file://"

/* A document that is not a file is known by its URI. */
static char *path_of_uri(const char *uri) {
    bool is_file = strncmp(uri, FILE_SCHEME, strlen(FILE_SCHEME)) == 0;
    const char *at = is_file ? strchr(uri + strlen(FILE_SCHEME), '/') : NULL;
    char *path = strdup(at ? at : uri), *end = path;
    if (!path || !at)
        return path;
    for (; *at; at++) {
        if (at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *end++ = (char)strtol((char[]){at[1], at[2], 0}, NULL, 16);
            at += 2;
        } else {
            *end++ = *at;
        }
    }
    *end = 0;
    if (os_path_is_absolute(path + 1)) /* as in /C:/farm */
        memmove(path, path + 1, strlen(path));
    return path;
}

static const Document *documents_at_path(const Documents *documents, const char *path) {
    for (size_t i = 0; i < documents->count; i++)
        if (paths_are_same(documents->items[i].path, path))
            return &documents->items[i];
    return NULL;
}

json_t *documents_uri_of(const Documents *documents, const char *path) {
    const Document *open = documents_at_path(documents, path);
    if (open)
        return json_string(open->uri);
    /* An editor would take "farm/../common/pup.nog" for another file than "common/pup.nog". */
    char *direct = strstr(path, "/../") ? os_real_path(path) : NULL;
    path = direct ? direct : path;
    Buffer uri = {0};
    buffer_append_text(&uri, *path == '/' ? FILE_SCHEME : FILE_SCHEME "/");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        buffer_format(&uri, isalnum(*at) || strchr("/-._~", *at) ? "%c" : "%%%02X", *at);
    json_t *result = json_string(buffer_text(&uri));
    buffer_free(&uri);
    free(direct);
    return result;
}

Document *documents_find(const Documents *documents, const char *uri) {
    for (size_t i = 0; uri && i < documents->count; i++)
        if (strcmp(documents->items[i].uri, uri) == 0)
            return &documents->items[i];
    return NULL;
}

static void free_document(const Document *document) {
    free(document->uri);
    free(document->path);
    free(document->text);
}

bool documents_set(Documents *documents, const char *uri, const char *text) {
    text = (const char *)text_without_mark((Bytes){(const uint8_t *)text, strlen(text)}).data;
    Document document = {strdup(uri), path_of_uri(uri), strdup(text)};
    documents_close(documents, uri);
    if (document.uri && document.path && document.text && ARRAY_PUSH(documents, document))
        return true;
    free_document(&document);
    return false;
}

void documents_close(Documents *documents, const char *uri) {
    Document *document = documents_find(documents, uri);
    if (!document)
        return;
    free_document(document);
    *document = documents->items[--documents->count];
}

void documents_free(Documents *documents) {
    for (size_t i = 0; i < documents->count; i++)
        free_document(&documents->items[i]);
    ARRAY_FREE(documents);
}

static void step(TextPlace *place) {
    const unsigned char *at = (const unsigned char *)place->text + place->offset;
    int size = *at < 0xC0 ? 1 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
    place->offset += size;
    place->character += size == 4 ? 2 : 1;
    if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
        place->line++;
        place->character = 0;
    }
}

size_t position_offset(const char *text, const json_t *position) {
    json_int_t line = json_integer_value(json_object_get(position, "line"));
    json_int_t character = json_integer_value(json_object_get(position, "character"));
    TextPlace place = {.text = text};
    while (text[place.offset] && place.line < line)
        step(&place);
    while (!strchr("\r\n", text[place.offset]) && place.character < character)
        step(&place);
    return place.offset;
}

static json_t *position_json(TextPlace *place, size_t offset) {
    while (place->offset < offset && place->text[place->offset])
        step(place);
    return json_pack("{sI sI}", "line", place->line, "character", place->character);
}

json_t *range_json(TextPlace *place, size_t start, size_t end) {
    json_t *first = position_json(place, start);
    TextPlace further = *place;
    return json_pack("{so so}", "start", first, "end", position_json(&further, end));
}
