#include "sam/edit/script_index.h"

#include "common/text.h"
#include "noggin/compiler/compilation.h"
#include "sam/edit/plain_text.h"

#include <string.h>

struct ScriptIndex {
    Workspace *workspace;
    Arena arena;
    Compilation *compilation;
};

typedef struct {
    size_t start, end;
    const char *text;
} Replacement;

ScriptIndex *script_index_create(Workspace *workspace, Draft *draft) {
    ScriptIndex *index = g_new0(ScriptIndex, 1);
    index->workspace = workspace;
    const TitleFolder *title = draft_title(draft);
    ARRAY_OF(ScriptSource) sources = {0};
    for (size_t i = 0; i < title->files.count; i++) {
        if (title->files.items[i].kind != ASSET_SCRIPT)
            continue;
        const char *path = arena_string(&index->arena, title->files.items[i].short_path);
        const char *text = arena_string(&index->arena, workspace_text(workspace, path));
        ARRAY_PUSH_IN(&index->arena, &sources, (ScriptSource){path, path, text, .wanted = true});
    }
    Error error;
    index->compilation = compilation_create(sources.items, sources.count, NULL, &error);
    if (!index->compilation)
        g_error("%s", error.message);
    return index;
}

void script_index_free(ScriptIndex *index) {
    compilation_free(index->compilation);
    arena_free(&index->arena);
    g_free(index);
}

bool renaming_matches(const Renaming *renaming, const char *name) {
    char folded[NAME_SIZE];
    return name && text_fold_name(name, folded) && strcmp(folded, renaming->old) == 0;
}

static const ScriptFacts *facts_of(const ScriptIndex *index, const char *script) {
    char folded[NAME_SIZE];
    return script && text_fold_name(script, folded) ? compilation_script(index->compilation, folded)
                                                    : NULL;
}

const PropertyFacts *script_index_property(const ScriptIndex *index, const char *script,
                                           const char *property) {
    const ScriptFacts *facts = facts_of(index, script);
    for (size_t i = 0; facts && i < facts->property_count; i++)
        if (text_same_word(facts->properties[i].name, property))
            return &facts->properties[i];
    return NULL;
}

static void note_uses(const ScriptIndex *index, const ScriptFacts *facts, bool *can_use) {
    for (FieldId field = 0; facts && field < FIELD_COUNT; field++)
        can_use[object_fields[field].names] |= facts->sets_field[field];
    for (size_t i = 0; facts && i < STAGE_BUILTIN_COUNT; i++)
        for (const BuiltinParameter *each = stage_builtins[i].parameters; each->name; each++)
            can_use[each->names] |= facts->calls_stage[i];
    for (size_t i = 0; facts && i < facts->library_count; i++)
        note_uses(index, facts_of(index, facts->libraries[i]), can_use);
}

/* As the build does, this takes a string for any kind of asset that its script has a use for. */
bool script_index_would_mean(const ScriptIndex *index, const char *script,
                             const Renaming *renaming) {
    bool can_use[ASSET_KIND_COUNT] = {0};
    note_uses(index, facts_of(index, script), can_use);
    for (AssetKind kind = ASSET_NONE + 1; kind < ASSET_KIND_COUNT; kind++)
        if (kind != renaming->kind && can_use[kind] && renaming->is_asset[kind])
            return false;
    return renaming->kind != ASSET_NONE && can_use[renaming->kind];
}

static void replace_string(GArray *replacements, const Script *script, Span span,
                           const char *text) {
    const char *first = memchr(script->text + span.start, '"', span.end - span.start);
    const char *last = g_strrstr_len(script->text + span.start, span.end - span.start, "\"");
    if (first < last)
        g_array_append_val(replacements, ((Replacement){(size_t)(first + 1 - script->text),
                                                        (size_t)(last - script->text), text}));
}

static bool follows_call_of_named(const Script *script, Span span) {
    const char *end = script->text + span.start;
    while (end > script->text && strchr("( \t", end[-1]))
        end--;
    const char *start = end;
    while (start > script->text && (g_ascii_isalnum(start[-1]) || start[-1] == '_'))
        start--;
    return end - start == 5 && g_ascii_strncasecmp(start, "Named", 5) == 0;
}

static void find_strings(const ScriptIndex *index, const Script *script, Renaming *renaming,
                         GArray *replacements) {
    const Exprs *literals = &script->unit->literals;
    for (size_t i = 0; i < literals->count; i++) {
        const Expr *literal = literals->items[i];
        if (!renaming_matches(renaming, literal->string))
            continue;
        AssetKind kind = literal->asset;
        bool is_object = follows_call_of_named(script, literal->span);
        bool is_clear = is_object || kind != ASSET_NONE;
        if (renaming->kind == ASSET_LINE && kind == ASSET_TEXT)
            kind = ASSET_LINE;
        bool means_it = is_clear ? kind == renaming->kind
                                 : script_index_would_mean(index, script->name, renaming);
        if (means_it && !renaming->is_shared)
            replace_string(replacements, script, literal->span, renaming->fresh);
        else
            renaming->doubtful += means_it || !is_clear;
    }
}

/* "numeral-train" is the type NumeralTrain. */
static char *type_name_of(const char *name) {
    GString *type = g_string_new("");
    bool starts_word = true;
    for (const char *at = name; *at; at++) {
        bool is_gap = !(*at & 0x80) && !g_ascii_isalnum(*at);
        if (!is_gap)
            g_string_append_c(type, starts_word ? g_ascii_toupper(*at) : *at);
        starts_word = is_gap;
    }
    return g_string_free(type, false);
}

static void find_script_names(const Script *script, const Renaming *renaming, const char *new_type,
                              GArray *replacements) {
    g_autofree char *old_type = type_name_of(renaming->old);
    for (size_t i = 0; i < script->uses.count; i++)
        if (renaming_matches(renaming, script->uses.items[i].name))
            replace_string(replacements, script, script->uses.items[i].span, renaming->fresh);
    for (size_t i = 0; i < script->unit->type_names.count; i++) {
        Name name = script->unit->type_names.items[i]->name;
        if (text_same_word(name.text, old_type))
            g_array_append_val(replacements,
                               ((Replacement){name.span.start, name.span.end, new_type}));
    }
}

static int compare_last_first(const void *a, const void *b) {
    size_t first = ((const Replacement *)a)->start, second = ((const Replacement *)b)->start;
    return (first < second) - (first > second);
}

static void apply(Workspace *workspace, const Script *script, GArray *replacements,
                  Renaming *renaming) {
    const char *file = workspace_text(workspace, script->path);
    size_t mark = (size_t)(text_after_mark(file) - file), done = SIZE_MAX;
    g_autoptr(GString) text = g_string_new(file);
    g_array_sort(replacements, compare_last_first);
    for (unsigned i = 0; i < replacements->len; i++) {
        Replacement each = g_array_index(replacements, Replacement, i);
        if (each.start == done)
            continue;
        done = each.start;
        g_string_erase(text, (gssize)(mark + each.start), (gssize)(each.end - each.start));
        g_string_insert(text, (gssize)(mark + each.start), each.text);
        renaming->changed++;
    }
    if (replacements->len)
        workspace_put_text(workspace, script->path, text->str);
}

/* A line with a mistake in it is not compiled, so its strings are among no literals. */
static int count_unread_strings(const Script *script, const Renaming *renaming) {
    int count = 0;
    for (const char *at = script->text; *(at += strcspn(at, "\"'"));) {
        size_t length = strcspn(at + 1, *at == '"' ? "\"\n" : "\n");
        g_autofree char *text = g_strndup(at + 1, length);
        count += *at == '"' && renaming_matches(renaming, text);
        at += 1 + length + (at[1 + length] != 0);
    }
    for (size_t i = 0; i < script->unit->literals.count; i++)
        count -= renaming_matches(renaming, script->unit->literals.items[i]->string);
    for (size_t i = 0; i < script->uses.count; i++)
        count -= renaming_matches(renaming, script->uses.items[i].name);
    return MAX(count, 0);
}

void script_index_rename(const ScriptIndex *index, Renaming *renaming) {
    g_autofree char *new_type = type_name_of(renaming->fresh);
    for (size_t i = 0; i < index->compilation->tree.scripts.count; i++) {
        const Script *script = index->compilation->tree.scripts.items[i];
        g_autoptr(GArray) replacements = g_array_new(false, false, sizeof(Replacement));
        if (renaming->kind == ASSET_SCRIPT)
            find_script_names(script, renaming, new_type, replacements);
        else
            find_strings(index, script, renaming, replacements);
        renaming->doubtful += count_unread_strings(script, renaming);
        apply(index->workspace, script, replacements, renaming);
    }
}
