/* The NOGGIN compiler, as other tools see it. Scripts are compiled together into one program, since
 * they call one another. A Compilation owns everything that these functions return. */
#pragma once

#include "common/asset_kind.h"
#include "common/buffer.h"
#include "common/value.h"
#include "noggin/tables/builtins.h"
#include "noggin/tables/events.h"
#include "noggin/tables/fields.h"

typedef struct Compilation Compilation;

typedef struct {
    const char *path;       /* to read, and for messages. Its stem is the script's name. */
    const char *short_path; /* kept in bytecode for faults: the same wherever the title is */
    const char *text;       /* NULL to read the file */
    bool wanted;            /* others are compiled only if a compiled script names them */
    bool is_shared;         /* with other programs, which may use what this one does not */
} ScriptSource;

/* The assets that literals may name. */
typedef struct {
    void *context;
    /* The folded name at an index, or NULL past the last. ASSET_ANIMATION and ASSET_MARKER give
     * those of every sprite. */
    const char *(*name)(void *context, AssetKind kind, size_t index);
    bool trusts[ASSET_KIND_COUNT]; /* kinds that it does not know in full, and are not checked */
} AssetCatalogue;

/* Parses and checks. With no catalogue, asset names are taken on trust. NULL only when memory runs
 * out: mistakes are diagnostics. */
Compilation *compilation_create(const ScriptSource *sources, size_t count,
                                const AssetCatalogue *assets, Error *error);
void compilation_free(Compilation *compilation);

/* Writes the program as a .nob, if there are no errors. Its first wanted script is the one that
 * `noggin run` starts. */
bool compilation_generate(Compilation *compilation, bool optimise, Buffer *program, Error *error);
/* The program will lack the text that `noggin dis` shows, which a player would only hold. */
void compilation_leave_out_sources(Compilation *compilation);

size_t compilation_error_count(const Compilation *compilation);
size_t compilation_warning_count(const Compilation *compilation);
/* Appends every error and warning, each with its source line and caret. */
void compilation_report(const Compilation *compilation, Buffer *report);

typedef struct {
    const char *name;
    ValueKind kind;      /* VALUE_NONE for a type that a scene cannot give */
    ValueKind item_kind; /* of a list */
    const char *script;  /* folded: what the object, or each one, must run; NULL for any */
} PropertyFacts;

typedef struct {
    AssetKind kind; /* ASSET_NONE where the place of the literal does not say */
    const char *text;
    int line, column;
    bool is_about_me; /* it is given to a method or a field of ME */
} LiteralFacts;

/* What a scene needs to know of a script. */
typedef struct {
    const char *name; /* folded */
    bool is_library;  /* another script USEs it */
    bool is_broken;   /* it has errors, so its properties may be incomplete */
    const PropertyFacts *properties;
    size_t property_count;
    const char *const *libraries; /* the folded names that it USEs */
    size_t library_count;
    const LiteralFacts *literals; /* every string literal in it */
    size_t literal_count;
    bool calls_core[CORE_BUILTIN_COUNT], calls_stage[STAGE_BUILTIN_COUNT];
    bool sets_field[FIELD_COUNT]; /* of any object */
    bool handles[EVENT_COUNT];
} ScriptFacts;

/* NULL when no script of this folded name was compiled. */
const ScriptFacts *compilation_script(const Compilation *compilation, const char *name);
