/* Warns of what builds but would spoil the game, or is left over. */
#include "sam/build/state.h"

#include "common/folder.h"
#include "common/text.h"
#include "sam/project/companions.h"

#include <inttypes.h>
#include <string.h>

static Place top_of(const TitleFile *file) {
    return (Place){file->path, file->kind == ASSET_SCENE || file->kind == ASSET_SCRIPT};
}

/* Adds the strings that may begin a computed name, like "level" in `GoScene "level" & n`. */
static void add_beginnings(Build *build, const Scene *scene, TitleNames *beginnings) {
    for (size_t i = 0; i < scene->scripts.count; i++) {
        const ScriptFacts *facts = scene->scripts.items[i]->facts;
        for (size_t j = 0; j < facts->literal_count; j++)
            if (facts->literals[j].kind == ASSET_NONE && strlen(facts->literals[j].text) > 1)
                ARRAY_PUSH_IN(&build->arena, beginnings,
                              name_fold(facts->literals[j].text, &build->arena));
    }
}

static bool has_beginning(const TitleNames *beginnings, const char *name) {
    char start[NAME_SIZE];
    snprintf(start, sizeof start, "%s", name);
    for (size_t length = strlen(start); length > 1; start[--length] = 0)
        if (title_names_has(beginnings, start))
            return true;
    return false;
}

/* What a scene with a missing or broken script does is not known, so it gets no blame. */
static bool is_understood(const Scene *scene) {
    for (size_t i = 0; i < scene->objects.count; i++)
        if (scene->objects.items[i].script_is_unknown)
            return false;
    for (size_t i = 0; i < scene->scripts.count; i++)
        if (scene->scripts.items[i]->facts->is_broken)
            return false;
    return true;
}

static bool calls_go_scene(const Scene *scene) {
    for (size_t i = 0; i < scene->scripts.count; i++)
        if (scene->scripts.items[i]->facts->calls_stage[STAGE_go_scene])
            return true;
    return false;
}

static bool can_be_left(const Scene *scene) {
    for (size_t i = 0; i < scene->scripts.count; i++)
        if (scene->scripts.items[i]->facts->calls_core[CORE_quit])
            return true;
    return calls_go_scene(scene);
}

static void reach(Build *build, const char *name, bool *is_reached) {
    for (size_t i = 0; i < build->scenes.count; i++) {
        const Scene *scene = &build->scenes.items[i];
        if (is_reached[i] || strcmp(scene->document->file->name, name) != 0)
            continue;
        is_reached[i] = true;
        TitleNames beginnings = {0};
        add_beginnings(build, scene, &beginnings);
        title_names_sort(&beginnings);
        bool could_go_anywhere = !is_understood(scene), can_go = calls_go_scene(scene);
        for (size_t j = 0; j < build->names[ASSET_SCENE].count; j++) {
            const char *next = build->names[ASSET_SCENE].items[j];
            if (could_go_anywhere ||
                (can_go && (mentions_has(&scene->mentions, ASSET_SCENE, next) ||
                            has_beginning(&beginnings, next))))
                reach(build, next, is_reached);
        }
    }
}

static void lint_ways(Build *build) {
    const char *start = build->project.settings.facts.start;
    if (!title_names_has(&build->names[ASSET_SCENE], start))
        return;
    bool *is_reached = ARENA_NEW(&build->arena, bool, build->scenes.count);
    reach(build, start, is_reached);
    bool has_others = false;
    for (size_t i = 0; i < build->scenes.count; i++)
        has_others |= !build->scenes.items[i].is_part &&
                      strcmp(build->scenes.items[i].document->file->name, start) != 0;
    for (size_t i = 0; i < build->scenes.count; i++) {
        const Scene *scene = &build->scenes.items[i];
        const TitleFile *file = scene->document->file;
        if (!scene->is_part && !is_reached[i] && !file->source)
            problems_warning(&build->problems, top_of(file),
                             "the scene '%s' cannot be reached from '%s'. Add GoScene \"%s\" to a "
                             "scene that can, or list it in that scene's 'uses'",
                             file->name, start, file->name);
        if (!scene->is_part && has_others && is_understood(scene) && !can_be_left(scene))
            problems_warning(&build->problems, top_of(file),
                             "the scene '%s' cannot be left. Add a button whose script calls "
                             "GoScene or Quit",
                             file->name);
    }
}

static void lint_unused(Build *build) {
    const Project *project = &build->project;
    Arena *arena = &build->arena;
    Mentions used = {0};
    TitleNames beginnings = {0};
    ARRAY_PUSH_IN(arena, &used, (SceneNeed){ASSET_MOVIE, project->settings.facts.intro});
    ARRAY_PUSH_IN(arena, &used, (SceneNeed){ASSET_MOVIE, project->settings.facts.outro});
    ARRAY_PUSH_IN(arena, &used, (SceneNeed){ASSET_FONT, CAPTION_FONT});
    ARRAY_PUSH_IN(arena, &used, (SceneNeed){ASSET_BACKGROUND, COVER_BACKGROUND});
    for (size_t i = 0; i < build->scenes.count; i++) {
        const Scene *scene = &build->scenes.items[i];
        for (size_t j = 0; j < scene->mentions.count; j++)
            ARRAY_PUSH_IN(arena, &used, scene->mentions.items[j]);
        for (size_t j = 0; j < scene->scripts.count; j++)
            ARRAY_PUSH_IN(arena, &used,
                          (SceneNeed){ASSET_SCRIPT, scene->scripts.items[j]->file->name});
        add_beginnings(build, scene, &beginnings);
    }
    mentions_sort(&used);
    title_names_sort(&beginnings);
    for (size_t i = 0; i < project->folder.files.count; i++) {
        const TitleFile *file = &project->folder.files.items[i];
        AssetKind kind = file->kind;
        if (kind == ASSET_SCENE || kind == ASSET_TEXT || kind == ASSET_ANIMATION || file->source ||
            mentions_has(&used, kind, file->name) ||
            (asset_is_streamed(kind) && has_beginning(&beginnings, file->name)))
            continue;
        problems_warning(&build->problems, top_of(file), "the %s '%s' is unused. %s",
                         asset_kind_noun(kind), file->name,
                         kind == ASSET_SCRIPT ? "Give it to an object, or remove it"
                                              : "Remove it or, if a script computes its name, list "
                                                "it in the scene's 'uses'");
    }
}

static void lint_others(Build *build) {
    const TitleNames *others = &build->project.folder.others;
    for (size_t i = 0; i < others->count; i++) {
        Place place = {others->items[i], 0};
        const char *extension = path_extension(place.path);
        if (!*extension || text_has_word("txt md pot mo sf2 sf3", extension))
            continue;
        if (companion_is_possible(place.path))
            problems_warning(&build->problems, place,
                             "this has no effect, since no picture or recording beside it has its "
                             "name. Rename it");
        else
            problems_warning(&build->problems, place,
                             "this is left out, since no asset is made from a .%s file in this "
                             "folder. Move it, or save it in another format",
                             extension);
    }
}

static void lint_reworded_lines(Build *build, const TextDocument *text) {
    for (size_t i = 0; i < text->entries.count; i++) {
        const TextEntry *entry = &text->entries.items[i];
        AssetRange lines =
            entry->rewords ? assets_named(build, ASSET_LINE, entry->id) : (AssetRange){0};
        for (size_t j = 0; j < lines.count; j++) {
            const TitleFile *file = lines.items[j].file;
            if (file->source > entry->source && strcmp(file->language, text->file->language) == 0)
                problems_warning(&build->problems, entry->place,
                                 "'%s' has new words, but a child will still hear %s. Record it "
                                 "again, in this folder's dialogs",
                                 entry->written_id, file->path);
        }
    }
}

static void lint_memory(Build *build, const Scene *scene) {
    if (scene->facts.memory <= (uint64_t)SCENE_BUDGET_KB * 1024)
        return;
    const Asset *largest = NULL;
    for (size_t i = 0; i < scene->needs.count; i++) {
        const Asset *asset =
            assets_named(build, scene->needs.items[i].kind, scene->needs.items[i].name).items;
        if (!largest || asset->cached.size > largest->cached.size)
            largest = asset;
    }
    problems_warning(
        &build->problems, top_of(scene->document->file),
        "the scene '%s' needs %" PRIu64 " KB of memory, which is over the budget of %d KB.%s",
        scene->document->file->name, (scene->facts.memory + 1023) / 1024, SCENE_BUDGET_KB,
        largest ? arena_format(&build->arena, " Try shrinking %s, which takes %" PRIu64 " KB.",
                               largest->file->short_path, largest->cached.size / 1024)
                : "");
}

void lint_title(Build *build) {
    lint_ways(build);
    lint_unused(build);
    lint_others(build);
    for (size_t i = 0; i < build->project.texts.count; i++)
        lint_reworded_lines(build, &build->project.texts.items[i]);
    for (size_t i = 0; i < build->scenes.count; i++) {
        if (build->scenes.items[i].is_part)
            continue;
        lint_memory(build, &build->scenes.items[i]);
        lint_targets(build, &build->scenes.items[i]);
    }
}
