#include "common/effect.h"

#include "common/string_pool.h"

#include <string.h>

#define TAG_RANGES TAG('R', 'N', 'G', 'S')
#define TAG_IMAGES TAG('I', 'M', 'G', 'S')
#define TAG_COLOURS TAG('C', 'O', 'L', 'S')

static const ContainerFormat format = {TAG('E', 'F', 'C', 'T'), 1, 1, "particle effect"};

const EffectKey effect_keys[EFFECT_RANGE_COUNT] = {
#define X(id, key, low, high, least, most) {key, {low, high}, {least, most}},
    EFFECT_RANGES(X)
#undef X
};

static bool open_ranges(Effect *effect, const Container *container, Error *error) {
    const void *stored;
    size_t count;
    if (!container_array(container, TAG_RANGES, sizeof(EffectRange), &stored, &count, error))
        return false;
    for (size_t i = 0; i < EFFECT_RANGE_COUNT; i++) {
        const EffectKey *key = &effect_keys[i];
        EffectRange range = i < count ? ((const EffectRange *)stored)[i] : key->otherwise;
        if (!(range.low >= key->limits.low && range.low <= range.high &&
              range.high <= key->limits.high))
            return error_set(error, "its '%s' is out of range", key->key);
        effect->ranges[i] = range;
    }
    return true;
}

static bool open_choices(const Container *container, uint32_t tag, uint32_t *choices, int *count,
                         Error *error) {
    const void *stored;
    size_t stored_count;
    if (!container_array(container, tag, sizeof *choices, &stored, &stored_count, error))
        return false;
    if (stored_count > EFFECT_MAX_CHOICES)
        return error_set(error, "it has more than %d images or colours", EFFECT_MAX_CHOICES);
    memcpy(choices, stored, stored_count * sizeof *choices);
    *count = (int)stored_count;
    return true;
}

bool effect_open(Effect *effect, Bytes file, Error *error) {
    Container container;
    Bytes strings;
    uint32_t names[EFFECT_MAX_CHOICES];
    if (!container_open(&container, file, &format, error) ||
        !string_pool_open(&strings, &container, error) || !open_ranges(effect, &container, error) ||
        !open_choices(&container, TAG_IMAGES, names, &effect->image_count, error) ||
        !open_choices(&container, TAG_COLOURS, effect->colours, &effect->colour_count, error))
        return false;
    bool named = effect->image_count > 0;
    for (int i = 0; named && i < effect->image_count; i++) {
        effect->images[i] = string_pool_at(strings, names[i]);
        named = effect->images[i] != NULL;
    }
    return named || error_set(error, "its list of images is damaged");
}

bool effect_write(Buffer *out, const Effect *effect, Error *error) {
    Buffer strings = {0};
    uint32_t names[EFFECT_MAX_CHOICES];
    for (int i = 0; i < effect->image_count; i++)
        names[i] = string_pool_add(&strings, effect->images[i]);
    const ContainerPart parts[] = {
        {TAG_RANGES, {(const uint8_t *)effect->ranges, sizeof effect->ranges}},
        {TAG_IMAGES, {(const uint8_t *)names, (size_t)effect->image_count * sizeof(uint32_t)}},
        {TAG_COLOURS,
         {(const uint8_t *)effect->colours, (size_t)effect->colour_count * sizeof(uint32_t)}},
        {TAG_STRINGS, buffer_bytes(&strings)},
    };
    bool ok = buffer_check(&strings, error) &&
              container_build(out, &format, parts, COUNT_OF(parts), error);
    buffer_free(&strings);
    return ok;
}
