/* Gives meaning to an object's keys: its script, its fields and its script's properties. */
#include "sam/build/state.h"

#include "common/text.h"
#include "player/system/texture.h"
#include "sam/project/plain_value.h"

#include <string.h>

typedef struct {
    Build *build;
    Scene *scene;
    Object *object;
    const char *key;
    Place place;
} Setting;

static bool refuse(const Setting *setting, const Error *error) {
    problems_error(&setting->build->problems, setting->place, "'%s' %s", setting->key,
                   error->message);
    return false;
}

static void report_missing_object(const Setting *setting, const char *name) {
    const Scene *scene = setting->scene;
    Suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < scene->objects.count; i++)
        suggestion_offer(&suggestion, scene->objects.items[i].document->written_name);
    char phrase[NAME_SIZE];
    problems_error(&setting->build->problems, setting->place,
                   "there is no object '%s' in the scene '%s'.%s", name,
                   scene->document->file->name, suggestion_phrase(&suggestion, phrase));
}

static bool read_object(const Setting *setting, const char *name, const char *script,
                        Value *value) {
    const Scene *scene = setting->scene;
    const Object *object = scene_find_object(scene, name_fold(name, &setting->build->arena));
    *value = value_object(object ? (ObjectRef)(object - scene->objects.items) + 1 : 0);
    /* A part may name objects of the scenes that include it, and is checked in each of those. */
    if (!object && *name && !text_same_word(name, "nothing") && !scene->is_part) {
        report_missing_object(setting, name);
        return false;
    }
    if (!object || !script || object->script_is_unknown ||
        (object->script && strcmp(object->script->file->name, script) == 0))
        return true;
    problems_error(&setting->build->problems, setting->place,
                   "'%s' needs an object that runs the script '%s', but '%s' runs %s", setting->key,
                   script, name,
                   object->script
                       ? arena_format(&setting->build->arena, "'%s'", object->script->file->name)
                       : "none");
    return false;
}

typedef struct {
    ValueKind kind;
    bool is_colour;
    const char *script; /* that an object must run, or NULL */
} Wanted;

static bool read_value(const Setting *setting, const char *written, Wanted wanted, Value *value) {
    const char *text = value_text(written, &setting->build->arena);
    Error error;
    *value = (Value){.kind = wanted.kind};
    switch (wanted.kind) {
    case VALUE_NUMBER:
        return (wanted.is_colour || text[0] == '#' ? plain_colour
                                                   : plain_number)(text, &value->number, &error) ||
               refuse(setting, &error);
    case VALUE_BOOLEAN:
        return plain_boolean(text, &value->boolean, &error) || refuse(setting, &error);
    case VALUE_OBJECT: return read_object(setting, text, wanted.script, value);
    default: value->string = text; return true;
    }
}

static bool read_list(const Setting *setting, const char *written, Wanted wanted, Value *list) {
    Arena *arena = &setting->build->arena;
    size_t length = strlen(written);
    if (written[0] == '[' && written[length - 1] == ']')
        written = arena_copy(arena, written + 1, length - 2);
    Error error;
    if (wanted.kind == VALUE_NUMBER && !plain_number_list_is_clear(written, &error))
        return refuse(setting, &error);
    TitleNames parts = value_items(written, arena);
    Value *items = ARENA_NEW(arena, Value, parts.count);
    bool ok = true;
    for (size_t i = 0; i < parts.count; i++) {
        if (*parts.items[i])
            ok &= read_value(setting, parts.items[i], wanted, &items[i]);
        else
            ok = error_set(&error, "has a comma with nothing before it") || refuse(setting, &error);
    }
    *list = value_list(items, (uint32_t)parts.count);
    return ok;
}

static const PropertyFacts *find_property(const ScriptFacts *script, const char *name) {
    for (size_t i = 0; script && i < script->property_count; i++)
        if (text_same_word(script->properties[i].name, name))
            return &script->properties[i];
    return NULL;
}

static void report_missing_property(const Setting *setting, const char *name) {
    Arena *arena = &setting->build->arena;
    const Script *script = setting->object->script;
    size_t count = script->facts->property_count;
    const char **names = ARENA_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++)
        names[i] = script->facts->properties[i].name;
    problems_error(&setting->build->problems, setting->place,
                   "the script '%s' has no property '%s'.%s", script->file->name, name,
                   count ? name_suggestion_or_list(name, names, count, arena)
                         : " Declare it there with a PROPERTY line.");
}

static void read_property(const Setting *setting, const char *name, const char *written) {
    Build *build = setting->build;
    Object *object = setting->object;
    const PropertyFacts *property =
        find_property(object->script ? object->script->facts : NULL, name);
    if (object->script_is_unknown || (object->script && object->script->facts->is_broken &&
                                      (!property || property->kind == VALUE_NONE)))
        return;
    if (!object->script) {
        problems_error(&build->problems, setting->place,
                       "'%s' has no script, so it has no property '%s'. Add 'script = ...'",
                       object->document->written_name, name);
    } else if (!property) {
        report_missing_property(setting, name);
    } else if (property->kind == VALUE_NONE) {
        problems_error(&build->problems, setting->place,
                       "a scene cannot set '%s': it gives only numbers, booleans, strings, objects "
                       "and lists of them",
                       name);
    } else {
        bool is_list = property->kind == VALUE_LIST;
        Wanted wanted = {is_list ? property->item_kind : property->kind, false, property->script};
        SceneSetting result = {.name = property->name, .is_property = true};
        if ((is_list ? read_list : read_value)(setting, written, wanted, &result.value))
            ARRAY_PUSH_IN(&build->arena, &object->properties, result);
    }
}

static void report_unknown_key(const Setting *setting) {
    Arena *arena = &setting->build->arena;
    const Script *script = setting->object->script;
    TitleNames keys = {0};
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        ARRAY_PUSH_IN(arena, &keys, object_fields[field].name);
    ARRAY_PUSH_IN(arena, &keys, "script");
    for (size_t i = 0; script && i < script->facts->property_count; i++)
        ARRAY_PUSH_IN(arena, &keys,
                      arena_format(arena, PROPERTY_PREFIX "%s", script->facts->properties[i].name));
    const char *key = setting->key, *mend = name_suggestion(key, keys.items, keys.count, arena);
    if (find_property(script ? script->facts : NULL, key))
        mend = arena_format(arena, " Did you mean '" PROPERTY_PREFIX "%s'?", key);
    else if (!*mend)
        mend = " A key is a field, such as 'x' or 'sprite', or 'script.NAME' for a property.";
    problems_error(&setting->build->problems, setting->place, "an object has no key '%s'.%s", key,
                   mend);
}

#define NEVER_NEGATIVE "width height rate mass friction damping agility viewRange hearing"

/* What the player would refuse when the scene starts, or quietly take for something else. */
static bool check_value(const Setting *setting, FieldId field, Value value) {
    double number = value.kind == VALUE_NUMBER ? value.number : 0;
    Error error;
    if (field == FIELD_ALPHA && (number < 0 || number > 1))
        error_set(&error, "runs from 0 (clear) to 1 (solid), so it cannot be %g", number);
    else if ((field == FIELD_BOUNCE || field == FIELD_VIEW_ALPHA) && (number < 0 || number > 1))
        error_set(&error, "runs from 0 to 1, so it cannot be %g", number);
    else if (field == FIELD_VIEW_ANGLE && (number < 0 || number > 360))
        error_set(&error, "runs from 0 to 360 degrees, so it cannot be %g", number);
    else if (number < 0 && text_has_word(NEVER_NEGATIVE, object_fields[field].name))
        error_set(&error, "cannot be less than 0");
    else if (field == FIELD_SCALE && number < 0)
        error_set(&error, "cannot be less than 0. For a mirror image, write 'flip = true'");
    else if (field == FIELD_FRAME && number < 1)
        error_set(&error, "counts from 1");
    else if (field == FIELD_FONT_SIZE && (number < 1 || number > LABEL_MAX_SIZE))
        error_set(&error, "runs from 1 to %d, so it cannot be %g", LABEL_MAX_SIZE, number);
    else if (field == FIELD_TEXT && strlen(value.string) > LABEL_MAX_BYTES)
        error_set(&error, "can be at most %d bytes long", LABEL_MAX_BYTES);
    else if (field == FIELD_TEXTURE && *value.string &&
             !text_has_word(&TEXTURES(TEXTURE_WORD)[1], value.string))
        error_set(&error, "cannot be '%s'. Choose from:" TEXTURES(TEXTURE_WORD), value.string);
    else
        return true;
    return refuse(setting, &error);
}

static void check_in_scene(const Setting *setting, AssetKind kind, const char *name) {
    const Scene *scene = setting->scene;
    Arena *arena = &setting->build->arena;
    TitleNames names = {0};
    for (size_t i = 0; kind == ASSET_PATH && i < scene->paths.count; i++)
        ARRAY_PUSH_IN(arena, &names, scene->paths.items[i]->path.name);
    for (size_t i = 0; kind == ASSET_MAP && i < scene->map_documents.count; i++)
        ARRAY_PUSH_IN(arena, &names, scene->map_documents.items[i]->name);
    title_names_sort(&names);
    if (!scene->is_part && !title_names_has(&names, name))
        problems_error(&setting->build->problems, setting->place,
                       "there is no %s '%s' in the scene '%s'.%s", asset_kind_noun(kind), name,
                       scene->document->file->name,
                       name_suggestion_or_list(name, names.items, names.count, arena));
}

static void read_field(const Setting *setting, FieldId id, const char *written) {
    Build *build = setting->build;
    const Field *field = &object_fields[id];
    Value value;
    if (field->access == ACCESS_READ_ONLY) {
        problems_error(&build->problems, setting->place, "'%s' can only be read. Remove this line",
                       setting->key);
        return;
    }
    if (!read_value(setting, written, (Wanted){field->kind, field->access == ACCESS_COLOUR, NULL},
                    &value) ||
        !check_value(setting, id, value))
        return;
    if (field->names != ASSET_NONE) {
        value.string = name_fold(value.string, &build->arena);
        if (!*value.string)
            return;
        if (asset_kind_is_in_scene(field->names))
            check_in_scene(setting, field->names, value.string);
        else if (field->names != ASSET_ANIMATION) /* which is checked against the object's sprite */
            assets_check_name(build, field->names, value.string, setting->place);
    }
    setting->object->fields[id] = value;
}

static Place place_of(const Object *object, const char *key) {
    const ObjectDocument *document = object->document;
    for (size_t i = 0; i < document->entries.count; i++)
        if (text_same_word(document->entries.items[i].key, key))
            return (Place){document->place.path, document->entries.items[i].line};
    return document->place;
}

static void read_script(Build *build, Object *object, const IniEntry *entry) {
    Place place = {object->document->place.path, entry->line};
    const char *name = value_name(entry->value, &build->arena);
    if (!*name)
        return;
    const Script *script =
        assets_check_name(build, ASSET_SCRIPT, name, place) ? scripts_find(build, name) : NULL;
    object->script_is_unknown = !script || !script->facts;
    object->script = object->script_is_unknown ? NULL : script;
    if (object->script && script->facts->is_library)
        problems_error(&build->problems, place,
                       "'%s' is a library, since another script USEs it, so no object can run it",
                       name);
}

static void read_keys(Build *build, Scene *scene, Object *object) {
    const ObjectDocument *document = object->document;
    for (size_t i = 0; i < document->entries.count; i++) {
        const IniEntry *entry = &document->entries.items[i];
        Setting setting = {build, scene, object, entry->key, {document->place.path, entry->line}};
        FieldId field = field_find(entry->key);
        if (field < FIELD_COUNT)
            read_field(&setting, field, entry->value);
        else if (strncmp(entry->key, PROPERTY_PREFIX, strlen(PROPERTY_PREFIX)) == 0)
            read_property(&setting, entry->key + strlen(PROPERTY_PREFIX), entry->value);
        else if (!text_same_word(entry->key, "script"))
            report_unknown_key(&setting);
    }
}

static void check_animation(Build *build, const Object *object) {
    const char *sprite = object->fields[FIELD_SPRITE].string;
    const char *animation = object->fields[FIELD_ANIMATION].string;
    if (!animation)
        return;
    Place place = place_of(object, "animation");
    if (!sprite)
        problems_error(&build->problems, place, "an animation needs a sprite. Add 'sprite = ...'");
    else if (sprite_lacks(build, sprite, ASSET_ANIMATION, animation))
        problems_error(&build->problems, place, "%s",
                       sprite_lack_message(build, sprite, ASSET_ANIMATION, animation));
}

/* Cuts a circle where it is found, so that it is reported once and later steps can follow parents.
 * `walks` notes the first object whose walk came by each. */
static void check_parents(Build *build, Scene *scene) {
    Object *objects = scene->objects.items;
    size_t *walks = ARENA_NEW(&build->arena, size_t, scene->objects.count + 1);
    for (size_t walk = 1; walk <= scene->objects.count; walk++) {
        size_t at = walk;
        for (; at && !walks[at]; at = objects[at - 1].fields[FIELD_PARENT].object)
            walks[at] = walk;
        if (at && walks[at] == walk) {
            Object *object = &objects[at - 1];
            problems_error(&build->problems, place_of(object, "parent"),
                           "'%s' would be carried by itself. Remove this parent or one of its own",
                           object->document->written_name);
            object->fields[FIELD_PARENT].object = 0;
        }
    }
}

void scene_read_values(Build *build, Scene *scene) {
    /* Scripts first: a property may need a later object to run a certain one. */
    for (size_t i = 0; i < scene->objects.count; i++) {
        Object *object = &scene->objects.items[i];
        for (size_t j = 0; j < object->document->entries.count; j++)
            if (text_same_word(object->document->entries.items[j].key, "script"))
                read_script(build, object, &object->document->entries.items[j]);
    }
    for (size_t i = 0; i < scene->objects.count; i++) {
        read_keys(build, scene, &scene->objects.items[i]);
        check_animation(build, &scene->objects.items[i]);
    }
    check_parents(build, scene);
}
