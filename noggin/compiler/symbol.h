/* What a name means. It points into the tree or the tables, and owns nothing. */
#pragma once

#include "common/buffer.h"
#include "noggin/compiler/words.h"

typedef enum {
    SYMBOL_NONE,
    SYMBOL_VARIABLE,
    SYMBOL_ROUTINE,
    SYMBOL_BUILTIN,
    SYMBOL_FIELD,
    SYMBOL_TYPE, /* `type` is NULL for LIST, MAP and a script that is not being compiled */
    SYMBOL_LIBRARY,
    SYMBOL_STATE,
    SYMBOL_EVENT,
    SYMBOL_ASSET, /* or one of a parameter's choices, with ASSET_NONE */
    SYMBOL_KEYWORD,
} SymbolKind;

typedef struct {
    SymbolKind kind;
    const char *name;
    /* Where it is defined, unless it is built in. */
    Script *script;
    Span span;
    union {
        Variable *variable;
        Routine *routine;
        const Overload *overloads;
        FieldId field;
        Type *type;
        State *state;
        EventId event;
        AssetKind asset;
        const char *keyword_doc;
    };
} Symbol;

typedef ARRAY_OF(Symbol) Symbols;

Symbol symbol_of_variable(Variable *variable);
Symbol symbol_of_routine(Routine *routine);
/* Whether it is called, and gives no value. */
bool symbol_is_sub(const Symbol *symbol);

extern const Symbol keyword_symbols[];
extern const size_t keyword_count;

/* How it is declared or used, as NOGGIN: "SUB Hop(height AS NUMBER)". Overloads get a line each. */
void symbol_write_signature(const Symbol *symbol, Buffer *text);
/* The table's words for a built-in, or the comment beside a script's own name. */
void symbol_write_doc(const Symbol *symbol, Buffer *text);
