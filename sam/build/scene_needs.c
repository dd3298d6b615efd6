/* Finds every asset that a scene can use, and so what must be in memory while it plays. */
#include "common/text.h"
#include "sam/build/state.h"

#include <string.h>

static bool is_held_in_memory(AssetKind kind) {
    return !asset_is_streamed(kind) && kind != ASSET_SCENE && kind != ASSET_TEXT;
}

static void add_script(Build *build, Scene *scene, const Script *script, Mentions *guesses) {
    if (!script || !script->facts)
        return;
    for (size_t i = 0; i < scene->scripts.count; i++)
        if (scene->scripts.items[i] == script)
            return;
    ARRAY_PUSH_IN(&build->arena, &scene->scripts, script);
    for (size_t i = 0; i < script->mentions.count; i++)
        ARRAY_PUSH_IN(&build->arena, &scene->mentions, script->mentions.items[i]);
    for (size_t i = 0; i < script->guesses.count; i++)
        ARRAY_PUSH_IN(&build->arena, guesses, script->guesses.items[i]);
    for (size_t i = 0; i < script->facts->library_count; i++)
        add_script(build, scene, scripts_find(build, script->facts->libraries[i]), guesses);
}

static void add_strings(Build *build, Mentions *guesses, Value value) {
    if (value.kind == VALUE_STRING)
        mentions_add(build, guesses, ASSET_NONE, value.string);
    for (uint32_t i = 0; value.kind == VALUE_LIST && i < value.count; i++)
        add_strings(build, guesses, value.items[i]);
}

static void add_object(Build *build, Scene *scene, const Object *object, Mentions *guesses) {
    add_script(build, scene, object->script, guesses);
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        if (object_fields[field].names != ASSET_NONE && object->fields[field].string)
            mentions_add(build, &scene->mentions, object_fields[field].names,
                         object->fields[field].string);
    for (size_t i = 0; i < object->properties.count; i++)
        add_strings(build, guesses, object->properties.items[i].value);
}

/* A string counts only as a kind that the scene's scripts have some use for. Otherwise the scene
 * "pond" in `GoScene Pick(["pond"])` would load the background "pond". */
static void add_guesses(Build *build, Scene *scene, const Mentions *guesses) {
    bool can_use[ASSET_KIND_COUNT] = {0};
    for (size_t i = 0; i < scene->scripts.count; i++) {
        const ScriptFacts *facts = scene->scripts.items[i]->facts;
        for (FieldId field = 0; field < FIELD_COUNT; field++)
            can_use[object_fields[field].names] |= facts->sets_field[field];
        for (size_t j = 0; j < STAGE_BUILTIN_COUNT; j++)
            for (const BuiltinParameter *each = stage_builtins[j].parameters; each->name; each++)
                can_use[each->names] |= facts->calls_stage[j];
    }
    for (size_t i = 0; i < guesses->count; i++)
        if (can_use[guesses->items[i].kind])
            ARRAY_PUSH_IN(&build->arena, &scene->mentions, guesses->items[i]);
}

static void add_particle_images(Build *build, Scene *scene) {
    mentions_sort(&scene->mentions);
    const Mentions before = scene->mentions;
    for (size_t i = 0; i < build->project.effects.count; i++) {
        const EffectDocument *document = &build->project.effects.items[i];
        if (mentions_has(&before, ASSET_EFFECT, document->file->name))
            for (int j = 0; j < document->effect.image_count; j++)
                mentions_add(build, &scene->mentions, ASSET_SPRITE, document->effect.images[j]);
    }
}

/* '*' is any run of characters, and '?' is any one. */
static bool matches(const char *pattern, const char *name) {
    const char *after_star = NULL, *resume = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            resume = name;
        } else if (*pattern == '?' || *pattern == *name) {
            name++;
            while (*pattern == '?' && text_continues_character(*name))
                name++;
            pattern++;
        } else if (after_star) {
            pattern = after_star;
            name = ++resume;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == 0;
}

static bool can_be_listed(AssetKind kind) {
    return kind != ASSET_SCRIPT && !asset_is_inner(kind);
}

static void report_unmatched(Build *build, NameUse use) {
    Arena *arena = &build->arena;
    size_t fixed = strcspn(use.name, "*?");
    TitleNames candidates = {0};
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        for (size_t i = 0; can_be_listed(kind) && i < build->names[kind].count; i++) {
            const char *name = build->names[kind].items[i];
            /* A pattern's start may have lost or gained a letter. */
            for (int slack = -1; use.name[fixed] && fixed && slack <= 1; slack++) {
                const char *mended =
                    arena_format(arena, "%.*s%s", (int)fixed + slack, name, use.name + fixed);
                if (matches(mended, name))
                    ARRAY_PUSH_IN(arena, &candidates, mended);
            }
            if (!use.name[fixed])
                ARRAY_PUSH_IN(arena, &candidates, name);
        }
    }
    const char *mend = name_suggestion(use.name, candidates.items, candidates.count, arena);
    problems_error(&build->problems, use.place, "no asset is named '%s'.%s", use.name,
                   *mend ? mend : " List names with no folder or extension, and commas between.");
}

static void add_use(Build *build, Scene *scene, NameUse use) {
    size_t count_before = scene->mentions.count, fixed = strcspn(use.name, "*?");
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        TitleNames names = title_names_starting(&build->names[kind], use.name, fixed);
        for (size_t i = 0; can_be_listed(kind) && i < names.count; i++)
            if (matches(use.name, names.items[i]))
                ARRAY_PUSH_IN(&build->arena, &scene->mentions, (SceneNeed){kind, names.items[i]});
    }
    if (scene->mentions.count == count_before && !build->names_are_partial[ASSET_TEXT])
        report_unmatched(build, use);
}

static void add_needs(Build *build, Scene *scene, SceneNeed mention) {
    /* A line or a text that a language lacks is only unfinished work. */
    if (mention.kind != ASSET_LINE && mention.kind != ASSET_TEXT)
        assets_check_languages(build, mention.kind, mention.name);
    AssetRange range = assets_named(build, mention.kind, mention.name);
    for (size_t i = 0; is_held_in_memory(mention.kind) && i < range.count; i++)
        ARRAY_PUSH_IN(&build->arena, &scene->needs,
                      (SceneNeed){range.items[i].entry.kind, range.items[i].entry.name});
}

void scene_find_needs(Build *build, Scene *scene) {
    Mentions guesses = {0};
    mentions_add(build, &scene->mentions, ASSET_SPRITE, "cursor"); /* the pointer's picture */
    mentions_add(build, &scene->mentions, ASSET_FONT, FALLBACK_FONT);
    if (scene->background)
        mentions_add(build, &scene->mentions, ASSET_BACKGROUND, scene->background);
    for (size_t i = 0; i < scene->objects.count; i++)
        add_object(build, scene, &scene->objects.items[i], &guesses);
    for (size_t i = 0; i < scene->maps.count; i++)
        if (*scene->maps.items[i].sprite)
            mentions_add(build, &scene->mentions, ASSET_SPRITE, scene->maps.items[i].sprite);
    add_guesses(build, scene, &guesses);
    for (size_t i = 0; i < scene->uses.count; i++)
        add_use(build, scene, scene->uses.items[i]);
    add_particle_images(build, scene);
    mentions_sort(&scene->mentions);
    for (size_t i = 0; i < scene->mentions.count; i++)
        add_needs(build, scene, scene->mentions.items[i]);
    mentions_sort(&scene->needs);
}
