/* The scripts that may be compiled: finding one by its name or its type, and reading its text. */
#include "noggin/compiler/compilation.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/text.h"

#include <ctype.h>
#include <string.h>

static bool is_word_gap(char character) {
    return character > 0 && !isalnum((unsigned char)character);
}

/* "numeral-train" becomes "NumeralTrain". */
static const char *type_name_of(Arena *arena, const char *stem) {
    char *name = arena_string(arena, stem), *end = name;
    for (const char *at = stem; *at; at++)
        if (!is_word_gap(*at))
            *end++ = at == stem || is_word_gap(at[-1]) ? (char)toupper((unsigned char)*at) : *at;
    *end = 0;
    return name;
}

static Word *folded_word(Compilation *compilation, const char *name) {
    char folded[NAME_SIZE];
    return words_intern_text(&compilation->words, text_fold_name(name, folded) ? folded : name);
}

static Word *type_word(Compilation *compilation, const char *name) {
    return folded_word(compilation, type_name_of(&compilation->arena, name));
}

static void index_source(Compilation *compilation, Source *source) {
    Arena *arena = &compilation->arena;
    Word *type = type_word(compilation, source->type_name);
    Source *first = table_get(&compilation->sources_by_type, type);
    if (first) {
        source->twin = first;
        first->twin = source;
    } else {
        table_set(&compilation->sources_by_type, arena, type, source);
    }
    if (!source_named(compilation, source->name))
        table_set(&compilation->sources_by_name, arena, folded_word(compilation, source->name),
                  source);
}

void sources_add(Compilation *compilation, const ScriptSource *sources, size_t count) {
    Arena *arena = &compilation->arena;
    for (size_t i = 0; i < count; i++) {
        Source source = {.given = sources[i]};
        const char *stem = path_stem(arena, source.given.path);
        char folded[NAME_SIZE];
        source.name = text_fold_name(stem, folded) ? arena_string(arena, folded) : stem;
        source.type_name = type_name_of(arena, stem);
        PUSH(compilation, &compilation->sources, source);
    }
    for (size_t i = 0; i < count; i++)
        index_source(compilation, &compilation->sources.items[i]);
}

Source *source_named(Compilation *compilation, const char *name) {
    return table_get(&compilation->sources_by_name, folded_word(compilation, name));
}

Source *source_of_type(Compilation *compilation, const char *type_name) {
    return table_get(&compilation->sources_by_type, type_word(compilation, type_name));
}

/* The error leaves out the path, which a diagnostic has already. */
static bool load_bytes(Arena *arena, const ScriptSource *source, Bytes *bytes, Error *error) {
    if (source->text) {
        *bytes = (Bytes){(const uint8_t *)source->text, strlen(source->text)};
        return bytes->size <= MAX_SCRIPT_SIZE ||
               error_set(error, "the file is too large: the limit is %d KB",
                         MAX_SCRIPT_SIZE / 1024);
    }
    Error cause;
    if (file_read(source->path, MAX_SCRIPT_SIZE, arena, bytes, &cause))
        return bytes->size > 0 || error_set(error, "the file is empty");
    size_t prefix = strlen(source->path) + 2;
    return error_set(error, "%s", cause.message + (prefix < strlen(cause.message) ? prefix : 0));
}

/* Returns how many lines there are. A carriage return by itself ends one too. */
static uint32_t take_text(Arena *arena, Script *script, const uint8_t *data, size_t size) {
    char *text = arena_copy(arena, data, size);
    uint32_t lines = 1;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\r' && text[i + 1] != '\n')
            text[i] = '\n';
        lines += text[i] == '\n';
    }
    script->text = text;
    script->text_size = size;
    script->unit->health = ARENA_NEW(arena, uint8_t, lines + 1);
    return lines;
}

static bool read_script(Compilation *compilation, const Source *source, Script *script) {
    Bytes bytes;
    Error error;
    if (!load_bytes(&compilation->arena, &source->given, &bytes, &error)) {
        take_text(&compilation->arena, script, NULL, 0);
        report_error(compilation, script, (Span){0}, "%s", error.message);
        return false;
    }
    bytes = text_without_mark(bytes);
    uint32_t valid = (uint32_t)text_valid_length(bytes);
    uint32_t lines = take_text(&compilation->arena, script, bytes.data, valid);
    if (valid < bytes.size)
        report_error(compilation, script, (Span){valid, valid, lines},
                     "this is not UTF-8 text. Save the file as plain text, in UTF-8");
    return valid == bytes.size;
}

Script *source_include(Compilation *compilation, Source *source, bool is_quiet) {
    if (source->script)
        return source->script;
    const ScriptSource *given = &source->given;
    Script *script = source->script = NEW(compilation, Script);
    script->name = source->name;
    script->path = arena_string(&compilation->arena, given->path);
    script->short_path =
        arena_string(&compilation->arena, given->short_path ? given->short_path : given->path);
    script->index = (uint32_t)compilation->tree.scripts.count;
    script->type = NEW(compilation, Type);
    *script->type = (Type){.kind = TYPE_OBJECT, .script = script, .name = source->type_name};
    script->unit = NEW(compilation, Unit);
    script->unit->is_quiet = is_quiet;
    script->unit->is_shared = given->is_shared;
    PUSH(compilation, &compilation->tree.scripts, script);

    script->unit->is_incomplete = !read_script(compilation, source, script);
    if (source->twin && !source->twin->script && strcmp(source->twin->name, source->name) == 0)
        report_error(compilation, script, (Span){0},
                     "%s has the same name as this script. Rename one of them",
                     source->twin->given.path);
    return script;
}
