/* Reads messages, keeps the open documents, and hands each question to its feature. */
#include "noggin/lsp/server.h"

#include "noggin/lsp/features.h"

#include <string.h>
#include <strings.h>

enum { LARGEST_MESSAGE = 128 * 1024 * 1024, SYNC_WHOLE_TEXT = 1 };
enum { PARSE_ERROR = -32700, INVALID_REQUEST = -32600, METHOD_NOT_FOUND = -32601 };

typedef struct {
    FILE *output;
    Documents documents;
    bool is_shut_down, has_exited;
} Server;

static const struct {
    const char *method;
    json_t *(*answer)(const Question *question);
} features[] = {
    {"textDocument/completion", feature_completion},
    {"textDocument/hover", feature_hover},
    {"textDocument/definition", feature_definition},
    {"textDocument/formatting", feature_formatting},
};

/* Takes the message. */
static void send_message(const Server *server, json_t *message) {
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    char *text = json_dumps(message, JSON_COMPACT);
    if (text)
        fprintf(server->output, "Content-Length: %zu\r\n\r\n%s", strlen(text), text);
    fflush(server->output);
    free(text);
    json_decref(message);
}

static void send_result(const Server *server, json_t *id, json_t *result) {
    send_message(server, json_pack("{sO so?}", "id", id, "result", result));
}

static void send_error(const Server *server, json_t *id, int code, const char *message) {
    send_message(server,
                 json_pack("{sO? s{si ss}}", "id", id, "error", "code", code, "message", message));
}

static void publish(const Server *server, const char *uri, json_t *diagnostics) {
    send_message(server, json_pack("{ss s{ss so}}", "method", "textDocument/publishDiagnostics",
                                   "params", "uri", uri, "diagnostics", diagnostics));
}

/* A change to one script may make or mend a mistake in any other. The latest changed is last. */
static void publish_all(const Server *server) {
    for (size_t i = server->documents.count; i > 0; i--) {
        const Document *document = &server->documents.items[i - 1];
        publish(server, document->uri,
                feature_diagnostics(&(Question){&server->documents, document, SIZE_MAX}));
    }
}

static const char *string_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static json_t *capabilities(void) {
    return json_pack("{s{s{sb si sb} s{s[ss]} sb sb sb} s{ss ss}}", "capabilities",
                     "textDocumentSync", "openClose", true, "change", SYNC_WHOLE_TEXT, "save", true,
                     "completionProvider", "triggerCharacters", ".", "\"", "hoverProvider", true,
                     "definitionProvider", true, "documentFormattingProvider", true, "serverInfo",
                     "name", "noggin", "version", TUMBLEBRICK_VERSION);
}

static void handle_request(Server *server, json_t *id, const char *method, const json_t *params) {
    size_t feature = 0;
    while (feature < COUNT_OF(features) && strcmp(features[feature].method, method) != 0)
        feature++;
    if (server->is_shut_down) {
        send_error(server, id, INVALID_REQUEST, "the server has been shut down");
    } else if (strcmp(method, "initialize") == 0) {
        send_result(server, id, capabilities());
    } else if (strcmp(method, "shutdown") == 0) {
        server->is_shut_down = true;
        send_result(server, id, NULL);
    } else if (feature == COUNT_OF(features)) {
        send_error(server, id, METHOD_NOT_FOUND, "the server does not do this");
    } else {
        const char *uri = string_at(json_object_get(params, "textDocument"), "uri");
        Question question = {&server->documents, documents_find(&server->documents, uri), 0};
        if (question.document)
            question.offset =
                position_offset(question.document->text, json_object_get(params, "position"));
        send_result(server, id, question.document ? features[feature].answer(&question) : NULL);
    }
}

/* False when memory runs out. */
static bool handle_notification(Server *server, const char *method, const json_t *params) {
    const json_t *document = json_object_get(params, "textDocument");
    const json_t *changes = json_object_get(params, "contentChanges");
    const char *uri = string_at(document, "uri"), *text = NULL;
    server->has_exited = strcmp(method, "exit") == 0;
    if (!uri)
        return true;
    if (strcmp(method, "textDocument/didOpen") == 0) {
        text = string_at(document, "text");
    } else if (strcmp(method, "textDocument/didChange") == 0) {
        text = string_at(json_array_get(changes, json_array_size(changes) - 1), "text");
    } else if (strcmp(method, "textDocument/didClose") == 0) {
        documents_close(&server->documents, uri);
        publish(server, uri, json_array());
    }
    if (text && !documents_set(&server->documents, uri, text))
        return false;
    publish_all(server);
    return true;
}

static bool handle_message(Server *server, const Buffer *body, Error *error) {
    json_t *message = json_loadb((const char *)body->data, body->size, JSON_ALLOW_NUL, NULL);
    json_t *id = json_object_get(message, "id"), *params = json_object_get(message, "params");
    const char *method = string_at(message, "method");
    bool ok = true;
    if (!message)
        send_error(server, NULL, PARSE_ERROR, "the message is not JSON");
    else if (method && id)
        handle_request(server, id, method, params);
    else if (method)
        ok = handle_notification(server, method, params) || error_no_memory(error);
    json_decref(message);
    return ok;
}

static bool read_message(FILE *input, Buffer *body, Error *error) {
    static const char header[] = "Content-Length:";
    unsigned long long length = 0;
    for (char line[256];;) {
        if (!fgets(line, sizeof line, input))
            return error_set(error, "the editor left without asking for a shutdown");
        if (strspn(line, "\r\n"))
            break;
        if (strncasecmp(line, header, strlen(header)) == 0)
            length = strtoull(line + strlen(header), NULL, 10);
    }
    if (length == 0 || length > LARGEST_MESSAGE)
        return error_set(error, "a message needs a Content-Length from 1 to %d", LARGEST_MESSAGE);
    body->size = 0;
    void *data = buffer_extend(body, length);
    if (!data)
        return error_no_memory(error);
    return fread(data, 1, length, input) == length || error_set(error, "a message is cut off");
}

bool server_run(FILE *input, FILE *output, Error *error) {
    Server server = {.output = output};
    Buffer body = {0};
    bool ok = true;
    while (ok && !server.has_exited)
        ok = read_message(input, &body, error) && handle_message(&server, &body, error);
    buffer_free(&body);
    documents_free(&server.documents);
    if (ok && !server.is_shut_down)
        return error_set(error, "the editor left without asking for a shutdown");
    return server.is_shut_down;
}
