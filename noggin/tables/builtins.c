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
