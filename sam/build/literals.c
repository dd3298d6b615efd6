/* Checks a script's literals against what only the whole title can tell. */
#include "sam/build/state.h"

static bool can_change_sprites(const Scene *scene) {
    for (size_t i = 0; i < scene->scripts.count; i++)
        if (scene->scripts.items[i]->facts->sets_field[FIELD_SPRITE])
            return true;
    return false;
}

typedef struct {
    TitleNames sprites;
    bool is_certain; /* no object that runs the script can have another sprite */
} Wearers;

static Wearers find_wearers(Build *build, const Script *script) {
    Wearers wearers = {.is_certain = true};
    for (size_t i = 0; i < build->scenes.count; i++) {
        const Scene *scene = &build->scenes.items[i];
        for (size_t j = 0; j < scene->objects.count; j++) {
            const Object *object = &scene->objects.items[j];
            if (object->script != script)
                continue;
            wearers.is_certain &= !can_change_sprites(scene);
            if (object->fields[FIELD_SPRITE].string)
                ARRAY_PUSH_IN(&build->arena, &wearers.sprites, object->fields[FIELD_SPRITE].string);
        }
    }
    title_names_sort(&wearers.sprites);
    return wearers;
}

/* A script that several sprites share may ask which it has, so only a lack in all is an error. */
static void check_own_animation(Build *build, const TitleNames *sprites, AssetKind kind,
                                const char *name, Place place) {
    size_t lacking = 0;
    for (size_t i = 0; i < sprites->count; i++)
        lacking += sprite_lacks(build, sprites->items[i], kind, name);
    for (size_t i = 0; i < sprites->count; i++) {
        if (!sprite_lacks(build, sprites->items[i], kind, name))
            continue;
        const char *message = sprite_lack_message(build, sprites->items[i], kind, name);
        if (lacking == sprites->count)
            problems_error(&build->problems, place, "%s", message);
        else
            problems_warning(&build->problems, place, "%s", message);
    }
}

static void check_script(Build *build, const Script *script) {
    Wearers wearers = find_wearers(build, script);
    for (size_t i = 0; i < script->facts->literal_count; i++) {
        const LiteralFacts *literal = &script->facts->literals[i];
        Place place = {script->file->path, literal->line};
        const char *name = name_fold(literal->text, &build->arena);
        if (!title_names_has(&build->names[literal->kind], name))
            continue; /* the compiler has said so, if it should be a name */
        if (literal->kind == ASSET_LINE && !assets_find(build, ASSET_LINE, name))
            problems_warning(&build->problems, place,
                             "the line '%s' is not recorded, so it will be silent. Add "
                             "dialogs/%s/%s.wav",
                             name, build->project.settings.facts.language, name);
        if (literal->is_about_me && wearers.is_certain &&
            (literal->kind == ASSET_ANIMATION || literal->kind == ASSET_MARKER))
            check_own_animation(build, &wearers.sprites, literal->kind, name, place);
    }
}

void literals_check(Build *build) {
    for (size_t i = 0; i < build->scripts.count; i++)
        if (build->scripts.items[i].facts)
            check_script(build, &build->scripts.items[i]);
}
