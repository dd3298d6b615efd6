#include "player/game/surface.h"

#include "common/text.h"
#include "player/game/game.h"

#include <math.h>
#include <string.h>

enum { TEXTURE_FPS = 30, TEXTURE_MAX_SIDE = 2048, UNDO_STEPS = 20, UNDO_BYTES = 1 << 20 };

struct Surface {
    Cel *texture_cel;
    Texture texture_drawn;
    double tick_drawn;

    char album[NAME_SIZE]; /* folded */
    Canvas *canvas;
    Buffer packed; /* the canvas as it is; empty when that must be made again */
    bool unstored;
    Buffer undo[UNDO_STEPS]; /* oldest first */
    int undo_count;
    bool step_open; /* changes join the last step, until there is another press */
    unsigned step_press;
};

bool surface_set_texture(Object *object, const char *name, Error *error) {
    Texture texture = TEXTURE_NONE;
    if (!texture_named(name, &texture))
        return error_set(error, "there is no texture '%s'. There are:" TEXTURES(TEXTURE_WORD),
                         name);
    object->texture = texture;
    return true;
}

static void put_canvas_away(Surface *surface) {
    canvas_free(surface->canvas);
    surface->canvas = NULL;
    surface->step_open = false;
    buffer_free(&surface->packed);
    while (surface->undo_count)
        buffer_free(&surface->undo[--surface->undo_count]);
}

void surface_free(Surface *surface) {
    if (!surface)
        return;
    cel_free(surface->texture_cel);
    put_canvas_away(surface);
    free(surface);
}

static Surface *surface_of(Object *object, Error *error) {
    if (!object->surface && !(object->surface = calloc(1, sizeof(Surface))))
        error_no_memory(error);
    return object->surface;
}

static int side_of(double size, int most) {
    return (int)double_clamp(round(size), 1, most);
}

static Cel *redraw_texture(Game *game, Object *object, Error *error) {
    Surface *surface = surface_of(object, error);
    if (!surface)
        return NULL;
    Point size = object_size(game, object);
    int width = side_of(size.x, TEXTURE_MAX_SIDE), height = side_of(size.y, TEXTURE_MAX_SIDE);
    double tick = floor(game->time * TEXTURE_FPS + 0.25);
    const Image *old = surface->texture_cel ? cel_image(surface->texture_cel) : NULL;
    if (!old || old->width != width || old->height != height) {
        cel_free(surface->texture_cel);
        if (!(surface->texture_cel = cel_create(width, height, true, error)))
            return NULL;
    } else if (tick == surface->tick_drawn && object->texture == surface->texture_drawn) {
        return surface->texture_cel;
    }
    surface->tick_drawn = tick;
    surface->texture_drawn = object->texture;
    texture_draw(object->texture, cel_image(surface->texture_cel), tick / TEXTURE_FPS,
                 object->serial);
    return cel_commit(surface->texture_cel, error) ? surface->texture_cel : NULL;
}

const Cel *surface_texture_cel(Game *game, Object *object) {
    Error error;
    Cel *cel = redraw_texture(game, object, &error);
    if (!cel)
        game_fail(game, &error);
    return cel;
}

const char *surface_album(const Object *object) {
    return object->surface ? object->surface->album : "";
}

bool surface_set_album(Game *game, Object *object, const char *name, Error *error) {
    char folded[NAME_SIZE];
    if (!text_fold_name(name, folded))
        return error_set(error, "an album's name may have at most %d bytes", NAME_SIZE - 1);
    if (strcmp(folded, surface_album(object)) == 0)
        return true;
    Surface *surface = surface_of(object, error);
    if (!surface)
        return false;
    Point size = object_size(game, object);
    vm_spend(game->vm, 2 * (size_t)side_of(size.x, CANVAS_MAX_SIDE) *
                           (size_t)side_of(size.y, CANVAS_MAX_SIDE));
    surface_store(game, object);
    put_canvas_away(surface);
    memcpy(surface->album, folded, strlen(folded) + 1);
    return true;
}

/* Albums are kept as the variables of a library that no script can be named. */
static SavedKey key_of(const Object *object) {
    const char *album = surface_album(object);
    return *album ? (SavedKey){0, "/albums", album, "CANVAS"}
                  : (SavedKey){object->ref, NULL, "canvas", "CANVAS"};
}

static void warn(const Game *game, const Object *object, Error *error) {
    error_prefix(error, "warning: the painting on '%s'", object->name.written);
    game->options.log(error->message);
}

Canvas *surface_canvas(Game *game, Object *object, Error *error) {
    if (!object->is_canvas) {
        error_set(error, "'%s' cannot be painted on: set its 'canvas' to TRUE",
                  object->name.written);
        return NULL;
    }
    Surface *surface = surface_of(object, error);
    if (!surface || surface->canvas)
        return surface ? surface->canvas : NULL;
    Point size = object_size(game, object);
    surface->canvas =
        canvas_create(side_of(size.x, CANVAS_MAX_SIDE), side_of(size.y, CANVAS_MAX_SIDE), error);
    SavedKey key = key_of(object);
    Bytes stored;
    if (!surface->canvas || saves_load(game, &key, &stored) != SAVED_FOUND ||
        canvas_load(surface->canvas, stored, error))
        return surface->canvas;
    /* A blank page would take the place of a painting that has nothing wrong with it. */
    if (error_is_no_memory(error))
        put_canvas_away(surface);
    else
        warn(game, object, error);
    return surface->canvas;
}

const Cel *surface_canvas_cel(Game *game, Object *object) {
    Error error;
    Canvas *canvas = surface_canvas(game, object, &error);
    const Cel *cel = canvas ? canvas_cel(canvas, &error) : NULL;
    if (!cel)
        game_fail(game, &error);
    return cel;
}

static bool pack(Surface *surface, Error *error) {
    if (surface->packed.size || canvas_save(surface->canvas, &surface->packed, error))
        return true;
    buffer_free(&surface->packed);
    return false;
}

static void make_room_for_step(Surface *surface) {
    size_t total = surface->packed.size;
    for (int i = 0; i < surface->undo_count; i++)
        total += surface->undo[i].size;
    while (surface->undo_count == UNDO_STEPS || (surface->undo_count && total > UNDO_BYTES)) {
        total -= surface->undo[0].size;
        buffer_free(&surface->undo[0]);
        memmove(surface->undo, surface->undo + 1, (size_t)--surface->undo_count * sizeof(Buffer));
    }
}

Canvas *surface_canvas_to_paint(Game *game, Object *object, Error *error) {
    if (!surface_canvas(game, object, error))
        return NULL;
    Surface *surface = object->surface;
    /* What a script paints as the scene starts is the page, and not the child's to undo. */
    unsigned press = game->scene.pointer.presses;
    if (press && (!surface->step_open || surface->step_press != press)) {
        if (!pack(surface, error))
            return NULL;
        make_room_for_step(surface);
        surface->undo[surface->undo_count++] = surface->packed;
        surface->packed = (Buffer){0};
        surface->step_open = true;
        surface->step_press = press;
    }
    buffer_free(&surface->packed);
    surface->unstored = true;
    return surface->canvas;
}

bool surface_undo(Game *game, Object *object, Error *error) {
    if (!surface_canvas(game, object, error))
        return false;
    Surface *surface = object->surface;
    if (surface->undo_count == 0)
        return true;
    if (!canvas_load(surface->canvas, buffer_bytes(&surface->undo[surface->undo_count - 1]), error))
        return false;
    buffer_free(&surface->packed);
    surface->packed = surface->undo[--surface->undo_count];
    surface->step_open = false;
    surface->unstored = true;
    return true;
}

void surface_store(Game *game, Object *object) {
    Surface *surface = object->surface;
    if (!surface || !surface->unstored)
        return;
    Error error;
    SavedKey key = key_of(object);
    if (pack(surface, &error))
        surface->unstored = !saves_store(game, &key, buffer_bytes(&surface->packed));
    else
        warn(game, object, &error);
}

void surfaces_store(Game *game) {
    for (size_t i = 0; i < game->scene.stage.objects.count; i++)
        surface_store(game, game->scene.stage.objects.items[i]);
}
