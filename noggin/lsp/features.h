/* What the server can say of a document. Each compiles it afresh among its surroundings, with the
 * editor's text for every open script, and returns new JSON, or NULL for "nothing". */
#pragma once

#include "noggin/lsp/documents.h"

typedef struct {
    const Documents *documents;
    const Document *document;
    size_t offset; /* of the cursor */
} Question;

json_t *feature_diagnostics(const Question *question);
json_t *feature_completion(const Question *question);
json_t *feature_hover(const Question *question);
json_t *feature_definition(const Question *question);
json_t *feature_formatting(const Question *question);
