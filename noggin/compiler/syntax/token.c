#include "noggin/compiler/syntax/token.h"

const char *token_spelling(TokenKind kind) {
    static const char *const spellings[TOKEN_KIND_COUNT] = {
#define X(name, spelling) [TOKEN_##name] = (spelling),
        TOKEN_SIGNS(X)
#undef X
#define KEYWORD(name, doc) [TOKEN_##name] = #name,
#include "noggin/compiler/syntax/keywords.def"
#undef KEYWORD
    };
    return spellings[kind];
}
