#include "noggin/tables/builtins.h"

// clang-format off
#define NO_ARGS {0}
#define ARG(name, shape) {#name, SHAPE_##shape, ASSET_NONE, NULL, NULL}
#define OPTIONAL(name, shape, otherwise) {#name, SHAPE_##shape, ASSET_NONE, NULL, otherwise}
#define ASSET(name, kind) {#name, SHAPE_STRING, ASSET_##kind, NULL, NULL}
#define ASSETS(name, kind) {#name, SHAPE_STRING_LIST, ASSET_##kind, NULL, NULL}
#define CHOICE(name, choices, otherwise) {#name, SHAPE_STRING, ASSET_NONE, choices, otherwise}
// clang-format on
#define METHOD BUILTIN_METHOD
#define WAITS BUILTIN_WAITS
#define BUILTIN(id, name, area, result, flags, doc, ...)                                           \
    {#id, name, AREA_##area, SHAPE_##result, flags, doc, {__VA_ARGS__}},

const Builtin core_builtins[CORE_BUILTIN_COUNT] = {
#include "noggin/tables/core.def"
};

const Builtin stage_builtins[STAGE_BUILTIN_COUNT] = {
#include "noggin/tables/stage.def"
};

const char *shape_name(Shape shape) {
    static const char *const names[] = {
        [SHAPE_NONE] = "",
        [SHAPE_NUMBER] = "NUMBER",
        [SHAPE_BOOLEAN] = "BOOLEAN",
        [SHAPE_STRING] = "STRING",
        [SHAPE_OBJECT] = "OBJECT",
        [SHAPE_PRINTABLE] = "NUMBER, BOOLEAN or STRING",
        [SHAPE_NUMBER_LIST] = "LIST OF NUMBER",
        [SHAPE_STRING_LIST] = "LIST OF STRING",
        [SHAPE_OBJECT_LIST] = "LIST OF OBJECT",
        [SHAPE_T] = "T",
        [SHAPE_T_LIST] = "LIST OF T",
        [SHAPE_T_MAP] = "MAP OF T",
        [SHAPE_OBJECT_T] = "OBJECT",
        [SHAPE_OBJECT_T_LIST] = "LIST OF OBJECT",
    };
    return names[shape];
}

Shape shape_of_value(ValueKind kind) {
    switch (kind) {
    case VALUE_NUMBER: return SHAPE_NUMBER;
    case VALUE_BOOLEAN: return SHAPE_BOOLEAN;
    case VALUE_STRING: return SHAPE_STRING;
    case VALUE_OBJECT: return SHAPE_OBJECT;
    default: return SHAPE_NONE;
    }
}
