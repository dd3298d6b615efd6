#include "sam/project/effect_document.h"

#include "common/text.h"
#include "sam/project/plain_value.h"

#include <math.h>
#include <string.h>
#include <strings.h>

/* N, or LOW to HIGH in either order. */
static bool read_range(const char *text, const EffectKey *key, EffectRange *range, Arena *arena,
                       Error *error) {
    size_t length = strcspn(text, " \t");
    const char *rest = text + length + strspn(text + length, " \t");
    bool is_pair = strncasecmp(rest, "to", 2) == 0;
    double first, second;
    if (!plain_number(is_pair ? arena_copy(arena, text, length) : text, &first, error) ||
        !plain_number(is_pair ? rest + 2 + strspn(rest + 2, " \t") : text, &second, error))
        return error_set(error, "%s. A range is written like '1 to 2'", error->message);
    *range = (EffectRange){(float)double_clamp(fmin(first, second), -1e30, 1e30),
                           (float)double_clamp(fmax(first, second), -1e30, 1e30)};
    return (range->low >= key->limits.low && range->high <= key->limits.high) ||
           error_set(error, "must be from %g to %g", key->limits.low, key->limits.high);
}

static bool read_choices(Effect *effect, const IniEntry *entry, Arena *arena, Error *error) {
    TitleNames items = value_items(entry->value, arena);
    if (items.count > EFFECT_MAX_CHOICES)
        return error_set(error, "has too many: the limit is %d", EFFECT_MAX_CHOICES);
    for (size_t i = 0; i < items.count; i++) {
        double colour;
        if (text_same_word(entry->key, "image"))
            effect->images[effect->image_count++] = value_name(items.items[i], arena);
        else if (plain_colour(value_text(items.items[i], arena), &colour, error))
            effect->colours[effect->colour_count++] = (uint32_t)colour;
        else
            return false;
    }
    return true;
}

static void read_key(EffectDocument *document, const IniEntry *entry, Problems *problems) {
    Arena *arena = problems->arena;
    Place place = {document->file->path, entry->line};
    const char *keys[EFFECT_RANGE_COUNT + 2] = {[EFFECT_RANGE_COUNT] = "image", "colour"};
    for (size_t i = 0; i < EFFECT_RANGE_COUNT; i++)
        keys[i] = effect_keys[i].key;
    size_t key = 0;
    while (key < COUNT_OF(keys) && !text_same_word(keys[key], entry->key))
        key++;
    if (key == EFFECT_RANGE_COUNT)
        document->images = place;

    Error error;
    if (key == COUNT_OF(keys))
        problems_error(problems, place, "an effect has no key '%s'.%s", entry->key,
                       name_suggestion(entry->key, keys, COUNT_OF(keys), arena));
    else if (key < EFFECT_RANGE_COUNT
                 ? !read_range(value_text(entry->value, arena), &effect_keys[key],
                               &document->effect.ranges[key], arena, &error)
                 : !read_choices(&document->effect, entry, arena, &error))
        problems_error(problems, place, "'%s' %s", entry->key, error.message);
}

void effect_document_read(EffectDocument *document, const TitleFile *file, Problems *problems) {
    *document = (EffectDocument){.file = file, .images = {file->path, 1}};
    for (size_t i = 0; i < EFFECT_RANGE_COUNT; i++)
        document->effect.ranges[i] = effect_keys[i].otherwise;
    IniFile ini;
    size_t errors_before = problems->error_count;
    if (!document_read(&ini, file->path, problems))
        return;
    for (size_t i = 0; i < ini.sections.count; i++) {
        const IniSection *section = &ini.sections.items[i];
        if (i > 0 || !text_same_word(section->name, "effect"))
            problems_error(problems, (Place){file->path, section->line},
                           "an effect's file has one heading, [effect], above all its keys");
        for (size_t j = 0; i == 0 && j < section->entries.count; j++)
            if (!document_key_repeats(file->path, section, &section->entries.items[j], problems))
                read_key(document, &section->entries.items[j], problems);
    }
    if (document->effect.image_count == 0 && problems->error_count == errors_before)
        problems_error(problems, document->images,
                       "an effect needs a picture. Add 'image = ...' with a sprite's name");
}
