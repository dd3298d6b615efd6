#include "player/game/fields.h"

#include "player/game/game.h"
#include "player/game/label.h"
#include "player/game/maps.h"
#include "player/game/path.h"
#include "player/game/surface.h"
#include "player/game/tween.h"

#include <math.h>
#include <string.h>

#define FAR 1e9

/* Where each number and boolean lives in an Object. */
typedef struct {
    size_t offset;
    double low, high;
    bool restyles_text;
} Slot;

static const Slot slots[FIELD_COUNT] = {
    [FIELD_X] = {offsetof(Object, x), -FAR, FAR, false},
    [FIELD_Y] = {offsetof(Object, y), -FAR, FAR, false},
    [FIELD_Z] = {offsetof(Object, z), -FAR, FAR, false},
    [FIELD_WIDTH] = {offsetof(Object, width), 0, FAR, true},
    [FIELD_HEIGHT] = {offsetof(Object, height), 0, FAR, false},
    [FIELD_ALPHA] = {offsetof(Object, alpha), 0, 1, false},
    [FIELD_SCALE] = {offsetof(Object, scale), 0, 1000, false},
    [FIELD_ANGLE] = {offsetof(Object, angle), -FAR, FAR, false},
    [FIELD_TINT] = {offsetof(Object, tint), 0, 0xFFFFFF, false},
    [FIELD_FONT_SIZE] = {offsetof(Object, label.size), 1, LABEL_MAX_SIZE, true},
    [FIELD_TEXT_COLOUR] = {offsetof(Object, label.colour), 0, 0xFFFFFF, true},
    [FIELD_PARALLAX] = {offsetof(Object, parallax), -1000, 1000, false},
    [FIELD_VX] = {offsetof(Object, vx), -FAR, FAR, false},
    [FIELD_VY] = {offsetof(Object, vy), -FAR, FAR, false},
    [FIELD_GRAVITY] = {offsetof(Object, gravity), -FAR, FAR, false},
    [FIELD_BOUNCE] = {offsetof(Object, bounce), 0, 1, false},
    [FIELD_RATE] = {offsetof(Object, rate), 0, FAR, false},
    [FIELD_MASS] = {offsetof(Object, mass), 0, FAR, false},
    [FIELD_FORCE_X] = {offsetof(Object, force_x), -FAR, FAR, false},
    [FIELD_FORCE_Y] = {offsetof(Object, force_y), -FAR, FAR, false},
    [FIELD_FRICTION] = {offsetof(Object, friction), 0, FAR, false},
    [FIELD_DAMPING] = {offsetof(Object, damping), 0, FAR, false},
    [FIELD_AGILITY] = {offsetof(Object, agility), 0, FAR, false},
    [FIELD_FACING] = {offsetof(Object, facing), -FAR, FAR, false},
    [FIELD_VIEW_ANGLE] = {offsetof(Object, view_angle), 0, 360, false},
    [FIELD_VIEW_RANGE] = {offsetof(Object, view_range), 0, FAR, false},
    [FIELD_VIEW_ALPHA] = {offsetof(Object, view_alpha), 0, 1, false},
    [FIELD_VIEW_TINT] = {offsetof(Object, view_tint), 0, 0xFFFFFF, false},
    [FIELD_HEARING] = {offsetof(Object, hearing), 0, FAR, false},
    [FIELD_ONE_WAY] = {.offset = offsetof(Object, one_way)},
    [FIELD_GHOST] = {.offset = offsetof(Object, ghost)},
    [FIELD_OPAQUE] = {.offset = offsetof(Object, opaque)},
    [FIELD_VISIBLE] = {.offset = offsetof(Object, visible)},
    [FIELD_FLIP] = {.offset = offsetof(Object, flip)},
    [FIELD_TOUCHABLE] = {.offset = offsetof(Object, touchable)},
    [FIELD_DRAGGABLE] = {.offset = offsetof(Object, draggable)},
    [FIELD_SOLID] = {.offset = offsetof(Object, solid)},
    [FIELD_CANVAS] = {.offset = offsetof(Object, is_canvas)},
};

static void *slot_of(Object *object, FieldId field) {
    return (char *)object + slots[field].offset;
}

void fields_give_first_values(Object *object) {
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        if (field_first_values[field] == 0 || field == FIELD_FRAME)
            continue;
        if (object_fields[field].kind == VALUE_NUMBER)
            *(double *)slot_of(object, field) = field_first_values[field];
        else
            *(bool *)slot_of(object, field) = true;
    }
    object->width = object->height = -1;
}

static const char *path_name_of(const Object *object) {
    const KeyPath *path = tweens_looping_path(object);
    return path ? path->name : "";
}

Value field_get(Game *game, Object *object, FieldId field) {
    const Animation *showing = object->playback.showing;
    switch (field) {
    case FIELD_NAME: return value_string(object->name.written);
    case FIELD_SPRITE: return value_string(object->sprite ? object->sprite->name : "");
    case FIELD_ANIMATION: return value_string(showing ? showing->name : "");
    case FIELD_FRAME: return value_number(animation_frame(&object->playback) + 1);
    case FIELD_BACKGROUND: return value_string(object->layer ? object->layer->name : "");
    case FIELD_MAP: return value_string(object->map ? object->map->tiles.name : "");
    case FIELD_TEXTURE: return value_string(texture_name(object->texture));
    case FIELD_ALBUM: return value_string(surface_album(object));
    case FIELD_PATH: return value_string(path_name_of(object));
    case FIELD_PARENT: return value_object(object->parent ? object->parent->ref : 0);
    case FIELD_WIDTH: return value_number(object_size(game, object).x);
    case FIELD_HEIGHT: return value_number(object_size(game, object).y);
    case FIELD_TEXT: return value_string(object->label.text ? object->label.text : "");
    case FIELD_FONT: return value_string(object->label.font ? object->label.font->name : "");
    default:
        return object_fields[field].kind == VALUE_NUMBER
                   ? value_number(*(double *)slot_of(object, field))
                   : value_boolean(*(bool *)slot_of(object, field));
    }
}

static bool set_number(Game *game, Object *object, FieldId field, double number, Error *error) {
    if (isnan(number))
        return error_set(error, "'%s' cannot be set to something that is not a number",
                         object_fields[field].name);
    if (field == FIELD_FRAME) {
        animation_hold(game, object, number - 1);
        return true;
    }
    const Slot *slot = &slots[field];
    double *stored = slot_of(object, field);
    number = double_clamp(number, slot->low, slot->high);
    if (slot->restyles_text && number != *stored)
        label_invalidate(&object->label);
    *stored = number;
    if (field == FIELD_RATE)
        vm_set_rate(game->vm, object->ref, number);
    return true;
}

static bool set_sprite(Game *game, Object *object, const char *name, Error *error) {
    const SpriteAsset *sprite = *name ? assets_find_sprite(game, name, error) : NULL;
    if (*name && !sprite)
        return false;
    if (sprite != object->sprite)
        animation_set_sprite(game, object, sprite);
    return true;
}

static bool set_layer(Game *game, Object *object, const char *name, Error *error) {
    BackgroundAsset *layer = *name ? assets_find_background(game, name, error) : NULL;
    if (*name && !layer)
        return false;
    object->layer = layer;
    return true;
}

static bool set_path(Game *game, Object *object, const char *name, Error *error) {
    const KeyPath *path = *name ? path_find(game, name, error) : NULL;
    if (*name && !path)
        return false;
    if (path == tweens_looping_path(object))
        return true;
    tweens_stop_field(game, object, FIELD_X);
    return !path || tween_follow(game, object, path, 0, error) != CALL_FAULT;
}

static bool set_font(Game *game, Object *object, const char *name, Error *error) {
    const FontAsset *font = *name ? assets_find_font(game, name, error) : NULL;
    if (*name && !font)
        return false;
    if (font != object->label.font)
        label_invalidate(&object->label);
    object->label.font = font;
    return true;
}

bool field_set(Game *game, Object *object, FieldId field, Value value, Error *error) {
    if (value.kind == VALUE_NUMBER)
        return set_number(game, object, field, value.number, error);
    if (value.kind == VALUE_BOOLEAN) {
        *(bool *)slot_of(object, field) = value.boolean;
        object->touchable_was_set |= field == FIELD_TOUCHABLE;
        return true;
    }
    switch (field) {
    case FIELD_SPRITE: return set_sprite(game, object, value.string, error);
    case FIELD_ANIMATION: return animation_repeat(game, object, value.string, error);
    case FIELD_PARENT:
        return stage_set_parent(game, object, stage_object(game, value.object), error);
    case FIELD_TEXT: return label_set_text(&object->label, value.string, error);
    case FIELD_BACKGROUND: return set_layer(game, object, value.string, error);
    case FIELD_MAP: return map_show(game, object, value.string, error);
    case FIELD_TEXTURE: return surface_set_texture(object, value.string, error);
    case FIELD_ALBUM: return surface_set_album(game, object, value.string, error);
    case FIELD_PATH: return set_path(game, object, value.string, error);
    case FIELD_FONT: return set_font(game, object, value.string, error);
    default: return error_set(error, "'%s' cannot be changed", object_fields[field].name);
    }
}
