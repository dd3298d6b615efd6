#include "sam/project/scene_document.h"

#include "common/text.h"

#include <string.h>
#include <strings.h>

static void add_names(NameUses *names, const char *value, Place place, Arena *arena) {
    TitleNames items = value_items(value, arena);
    for (size_t i = 0; i < items.count; i++)
        if (*items.items[i])
            ARRAY_PUSH_IN(arena, names, (NameUse){value_name(items.items[i], arena), place});
}

static void read_scene_key(SceneDocument *scene, const IniEntry *entry, Problems *problems) {
    static const char *const keys[] = {"background", "include", "uses"};
    Place place = {scene->file->path, entry->line};
    Arena *arena = problems->arena;
    if (text_same_word(entry->key, "include"))
        add_names(&scene->includes, entry->value, place, arena);
    else if (text_same_word(entry->key, "uses"))
        add_names(&scene->uses, entry->value, place, arena);
    else if (!text_same_word(entry->key, "background"))
        problems_error(problems, place, "[scene] has no key '%s'.%s", entry->key,
                       name_suggestion_or_list(entry->key, keys, COUNT_OF(keys), arena));
    else if (scene->background.place.line)
        problems_error(problems, place, "'background' is already set on line %d. Remove one",
                       scene->background.place.line);
    else
        scene->background = (NameUse){value_name(entry->value, arena), place};
}

/* "Script . host" is "script.host". */
static const char *tidy_key(const char *key, Arena *arena) {
    size_t length = strlen(PROPERTY_PREFIX) - 1;
    if (strncasecmp(key, PROPERTY_PREFIX, length) != 0)
        return key;
    const char *dot = key + length + strspn(key + length, " \t");
    return *dot == '.' ? arena_format(arena, PROPERTY_PREFIX "%s", dot + 1 + strspn(dot + 1, " \t"))
                       : key;
}

static void read_object(SceneDocument *scene, const IniSection *section, const char *name,
                        Problems *problems) {
    Arena *arena = problems->arena;
    ObjectDocument object = {.written_name = value_text(name, arena),
                             .place = {scene->file->path, section->line}};
    for (size_t i = 0; i < section->entries.count; i++) {
        IniEntry *entry = &section->entries.items[i];
        entry->key = tidy_key(entry->key, arena);
        if (document_key_repeats(object.place.path, section, entry, problems))
            continue;
        if (text_same_word(entry->key, "name"))
            object.written_name = value_text(entry->value, arena);
        else
            ARRAY_PUSH_IN(arena, &object.entries, *entry);
    }
    char folded[NAME_SIZE];
    if (!*object.written_name) {
        problems_error(problems, object.place,
                       "this object has no name. Write its heading like [object duck]");
    } else if (!text_fold_name(object.written_name, folded)) {
        problems_error(problems, object.place, "this name is too long: the limit is %d bytes",
                       NAME_SIZE - 1);
    } else {
        object.name = arena_string(arena, folded);
        ARRAY_PUSH_IN(arena, &scene->objects, object);
    }
}

static void read_section(SceneDocument *scene, const IniSection *section, Problems *problems) {
    Place place = {scene->file->path, section->line};
    size_t length = strcspn(section->name, " \t");
    const char *word = arena_copy(problems->arena, section->name, length);
    const char *rest = section->name + length + strspn(section->name + length, " \t");
    if (text_same_word(section->name, "scene")) {
        for (size_t i = 0; i < section->entries.count; i++)
            read_scene_key(scene, &section->entries.items[i], problems);
    } else if (text_same_word(word, "object")) {
        read_object(scene, section, rest, problems);
    } else if (text_same_word(word, "path")) {
        ARRAY_PUSH_IN(problems->arena, &scene->paths,
                      path_document_read(place.path, section, rest, problems));
    } else if (text_same_word(word, "tileset")) {
        ARRAY_PUSH_IN(problems->arena, &scene->tilesets,
                      tileset_document_read(place.path, section, rest, problems));
    } else if (text_same_word(word, "map")) {
        ARRAY_PUSH_IN(problems->arena, &scene->maps,
                      map_document_read(place.path, section, rest, problems));
    } else if (!*word) {
        problems_error(problems, place, "a heading, [scene] or [object NAME], must come first");
    } else {
        Suggestion heading = {.wanted = word};
        suggestion_offer(&heading, *rest ? "path" : "scene");
        suggestion_offer(&heading, *rest ? "tileset" : "scene");
        suggestion_offer(&heading, *rest ? "map" : "scene");
        const char *meant = heading.best ? heading.best : "object";
        const char *name = *rest || heading.best ? rest : word;
        problems_error(problems, place, "there is no section [%s]. Did you mean [%s%s%s]?",
                       section->name, meant, *name ? " " : "", name);
        /* It is read as what was meant, so that lines which name it bring no more errors. */
        if (*rest && !heading.best)
            read_object(scene, section, name, problems);
    }
}

void scene_document_read(SceneDocument *scene, const TitleFile *file, Problems *problems) {
    *scene = (SceneDocument){.file = file, .background.name = ""};
    IniFile ini;
    if (document_read(&ini, file->path, problems))
        for (size_t i = 0; i < ini.sections.count; i++)
            read_section(scene, &ini.sections.items[i], problems);
}
