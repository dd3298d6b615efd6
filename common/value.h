/* A script's value as the rest of the engine sees it: in a scene file, a field, a built-in's
 * argument. It borrows its text and its items. */
#pragma once

#include "common/base.h"

/* A handle with a generation, so that one to a destroyed object is harmless. 0 is NOTHING. */
typedef uint64_t ObjectRef;

typedef enum {
    VALUE_NONE,
    VALUE_NUMBER,
    VALUE_BOOLEAN,
    VALUE_STRING,
    VALUE_OBJECT,
    VALUE_LIST
} ValueKind;

typedef struct Value {
    ValueKind kind;
    uint32_t count; /* of a list's items */
    union {
        double number;
        bool boolean;
        const char *string;
        ObjectRef object;
        const struct Value *items;
    };
} Value;

static inline Value value_number(double number) {
    return (Value){.kind = VALUE_NUMBER, .number = number};
}

static inline Value value_boolean(bool boolean) {
    return (Value){.kind = VALUE_BOOLEAN, .boolean = boolean};
}

static inline Value value_string(const char *string) {
    return (Value){.kind = VALUE_STRING, .string = string};
}

static inline Value value_object(ObjectRef object) {
    return (Value){.kind = VALUE_OBJECT, .object = object};
}

static inline Value value_list(const Value *items, uint32_t count) {
    return (Value){.kind = VALUE_LIST, .count = count, .items = items};
}
