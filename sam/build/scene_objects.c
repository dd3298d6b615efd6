/* Gathers each scene's objects, with those of the scenes that it includes. */
#include "sam/build/state.h"

#include <string.h>

enum { DEEPEST_INCLUDE = 32 };

typedef struct {
    Build *build;
    Scene *scene;
    bool *is_included;                          /* for each of the project's scenes */
    const SceneDocument *open[DEEPEST_INCLUDE]; /* the chain of includes being followed */
    size_t depth;
    bool is_full;
} Gathering;

static const SceneDocument *find_document(const Build *build, const char *name,
                                          const char *language) {
    const Asset *asset = assets_find_in_language(build, ASSET_SCENE, name, language);
    asset = asset ? asset : assets_named(build, ASSET_SCENE, name).items;
    /* Scenes are the first kind, so an asset's index is its document's. */
    return &build->project.scenes.items[asset - build->assets.items];
}

static bool closes_circle(Gathering *gathering, const SceneDocument *document, Place place) {
    size_t first = 0;
    while (first < gathering->depth && gathering->open[first] != document)
        first++;
    if (first == gathering->depth)
        return false;
    /* Each scene of the circle meets it, so one of them speaks for all. */
    const char *chain = "";
    for (size_t i = first; i < gathering->depth; i++) {
        if (gathering->open[i] < document)
            return true;
        chain = arena_format(&gathering->build->arena, "%s%s includes ", chain,
                             gathering->open[i]->file->name);
    }
    problems_error(&gathering->build->problems, place,
                   "these includes go round in a circle: %s%s. Remove one", chain,
                   document->file->name);
    return true;
}

static void add_path(Build *build, Scene *scene, const PathDocument *path) {
    for (size_t i = 0; i < scene->paths.count; i++) {
        const PathDocument *other = scene->paths.items[i];
        if (strcmp(other->path.name, path->path.name) == 0) {
            problems_error(&build->problems, path->place,
                           "there is already a path '%s', at %s:%d. Rename one", path->path.name,
                           other->place.path, other->place.line);
            return;
        }
    }
    ARRAY_PUSH_IN(&build->arena, &scene->paths, path);
}

static void gather(Gathering *gathering, const SceneDocument *document);

static void include(Gathering *gathering, NameUse use) {
    Build *build = gathering->build;
    if (!assets_check_name(build, ASSET_SCENE, use.name, use.place))
        return;
    const SceneDocument *document =
        find_document(build, use.name, gathering->scene->document->file->language);
    size_t index = (size_t)(document - build->project.scenes.items);
    if (closes_circle(gathering, document, use.place) || gathering->is_included[index])
        return;
    if (gathering->depth == DEEPEST_INCLUDE) {
        problems_error(&build->problems, use.place, "includes lie too deep here: the limit is %d",
                       DEEPEST_INCLUDE);
        return;
    }
    gathering->is_included[index] = build->scenes.items[index].is_part = true;
    gather(gathering, document);
}

static bool has_room(Gathering *gathering, size_t count, size_t limit, const char *plural) {
    if (count > limit && !gathering->is_full) {
        problems_error(&gathering->build->problems, (Place){gathering->open[0]->file->path, 0},
                       "this scene has too many %s, with all that it includes: the limit is %zu",
                       plural, limit);
        gathering->is_full = true;
    }
    return !gathering->is_full;
}

static void gather_sections(Gathering *gathering, const SceneDocument *document) {
    Arena *arena = &gathering->build->arena;
    Scene *scene = gathering->scene;
    const size_t most = SCENE_MAX_OF_A_KIND;
    if (!has_room(gathering, scene->paths.count + document->paths.count, most, "paths") ||
        !has_room(gathering, scene->tilesets.count + document->tilesets.count, most, "tilesets") ||
        !has_room(gathering, scene->map_documents.count + document->maps.count, most, "maps"))
        return;
    for (size_t i = 0; i < document->paths.count; i++)
        add_path(gathering->build, scene, &document->paths.items[i]);
    for (size_t i = 0; i < document->tilesets.count; i++)
        ARRAY_PUSH_IN(arena, &scene->tilesets, &document->tilesets.items[i]);
    for (size_t i = 0; i < document->maps.count; i++)
        ARRAY_PUSH_IN(arena, &scene->map_documents, &document->maps.items[i]);
}

/* Included objects come where the `include` line stands. */
static void gather(Gathering *gathering, const SceneDocument *document) {
    Arena *arena = &gathering->build->arena;
    Scene *scene = gathering->scene;
    gathering->open[gathering->depth++] = document;
    for (size_t i = 0; i < document->uses.count; i++)
        ARRAY_PUSH_IN(arena, &scene->uses, document->uses.items[i]);
    gather_sections(gathering, document);
    size_t included = 0;
    for (size_t i = 0; i <= document->objects.count; i++) {
        const ObjectDocument *object =
            i < document->objects.count ? &document->objects.items[i] : NULL;
        while (included < document->includes.count &&
               (!object || document->includes.items[included].place.line < object->place.line))
            include(gathering, document->includes.items[included++]);
        size_t coming = document->objects.count - i;
        if (object &&
            has_room(gathering, scene->objects.count + coming, SCENE_MAX_OBJECTS, "objects"))
            ARRAY_PUSH_IN(arena, &scene->objects, (Object){.document = object});
    }
    gathering->depth--;
}

static int compare_objects(const void *first, const void *second) {
    const Object *a = *(Object *const *)first, *b = *(Object *const *)second;
    int order = strcmp(a->document->name, b->document->name);
    return order ? order : (a > b) - (a < b);
}

static void index_objects(Build *build, Scene *scene) {
    scene->by_name = ARENA_NEW(&build->arena, Object *, scene->objects.count);
    for (size_t i = 0; i < scene->objects.count; i++)
        scene->by_name[i] = &scene->objects.items[i];
    qsort(scene->by_name, scene->objects.count, sizeof(Object *), compare_objects);
    for (size_t i = 1; i < scene->objects.count; i++) {
        const ObjectDocument *first = scene->by_name[i - 1]->document;
        const ObjectDocument *second = scene->by_name[i]->document;
        if (strcmp(first->name, second->name) == 0)
            problems_error(&build->problems, second->place,
                           "there is already an object '%s', at %s:%d. Rename one",
                           second->written_name, first->place.path, first->place.line);
    }
}

static int compare_name(const void *name, const void *object) {
    return strcmp(name, (*(Object *const *)object)->document->name);
}

Object *scene_find_object(const Scene *scene, const char *name) {
    Object **found =
        bsearch(name, scene->by_name, scene->objects.count, sizeof(Object *), compare_name);
    return found ? *found : NULL;
}

static bool is_played(Build *build, const char *name) {
    for (size_t i = 0; i < build->scripts.count; i++) {
        const ScriptFacts *facts = build->scripts.items[i].facts;
        for (size_t j = 0; facts && j < facts->literal_count; j++)
            if (facts->literals[j].kind == ASSET_SCENE &&
                strcmp(name_fold(facts->literals[j].text, &build->arena), name) == 0)
                return true;
    }
    return strcmp(name, build->project.settings.facts.start) == 0;
}

void scenes_gather(Build *build) {
    size_t count = build->project.scenes.count;
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH_IN(&build->arena, &build->scenes,
                      (Scene){.document = &build->project.scenes.items[i]});
    bool *is_included = ARENA_NEW(&build->arena, bool, count);
    for (size_t i = 0; i < count; i++) {
        Scene *scene = &build->scenes.items[i];
        memset(is_included, 0, count);
        gather(&(Gathering){.build = build, .scene = scene, .is_included = is_included},
               scene->document);
        index_objects(build, scene);
        NameUse background = scene->document->background;
        if (*background.name &&
            assets_check_name(build, ASSET_BACKGROUND, background.name, background.place))
            scene->background = background.name;
    }
    for (size_t i = 0; i < count; i++) {
        Scene *scene = &build->scenes.items[i];
        scene->is_part = scene->is_part && !is_played(build, scene->document->file->name);
    }
}
