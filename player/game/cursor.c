#include "player/game/game.h"

#include "player/game/hit_test.h"
#include "player/game/render.h"

#include <math.h>

enum { RING_SIDE = 64 };

void cursor_reset(Game *game) {
    Error absent;
    game->scene.cursor = (Cursor){.sprite = assets_find_sprite(game, "cursor", &absent)};
}

bool cursor_is_drawn(const Game *game) {
    return game->scene.pointer.known && (game->scene.cursor.sprite || game->ring.shows);
}

/* A yellow ring and a dot, edged with navy so that they show on anything. */
static Cel *make_ring(Error *error) {
    Cel *cel = cel_create(RING_SIDE, RING_SIDE, true, error);
    if (!cel)
        return NULL;
    const Colour edge = colour_from_rgb(24, 32, 88), middle = colour_from_rgb(255, 232, 64);
    Image *image = cel_image(cel);
    for (int y = 0; y < RING_SIDE; y++)
        for (int x = 0; x < RING_SIDE; x++) {
            double across = x + 0.5 - RING_SIDE / 2.0, down = y + 0.5 - RING_SIDE / 2.0;
            double radius = sqrt(across * across + down * down);
            double inside = 6 - fmin(fabs(radius - 25), radius);
            image->colour[y * image->stride + x] =
                colour_blend(edge, middle, (unsigned)(double_clamp(inside - 2.5, 0, 1) * 32));
            image->alpha[y * image->stride + x] =
                (uint8_t)(double_clamp(inside, 0, 1) * ALPHA_OPAQUE);
        }
    if (cel_commit(cel, error))
        return cel;
    cel_free(cel);
    return NULL;
}

static void draw_ring(Game *game) {
    const Pointer *pointer = &game->scene.pointer;
    Error error;
    if (!game->ring.cel && !(game->ring.cel = make_ring(&error))) {
        game_fail(game, &error);
        return;
    }
    Drawing drawing = drawing_plain(game->ring.cel, pointer->x, pointer->y);
    drawing.pivot_x = drawing.pivot_y = RING_SIDE / 2.0f;
    drawing.scale_x = drawing.scale_y = pointer->down ? 0.75f : 1;
    compositor_draw(game->compositor, &drawing);
}

static Animation *animation_for_pointer(Game *game, const SpriteAsset *sprite) {
    const Pointer *pointer = &game->scene.pointer;
    Animation *press = sprite_asset_animation(sprite, "press"),
              *over = sprite_asset_animation(sprite, "over");
    if (press && pointer->down)
        return press;
    return over && hit_test_press(game, pointer->x, pointer->y)
               ? over
               : sprite_asset_main_animation(sprite);
}

static void draw_sprite(Game *game) {
    Cursor *cursor = &game->scene.cursor;
    Animation *animation = animation_for_pointer(game, cursor->sprite);
    if (animation != cursor->showing)
        *cursor = (Cursor){cursor->sprite, animation, game->time};
    const Sprite *sprite = &animation->sprite;
    double frame = (game->time - cursor->since) * sprite->fps;
    if (frame >= sprite->loop_first)
        frame = sprite->loop_first +
                fmod(frame - sprite->loop_first, sprite->loop_last - sprite->loop_first + 1);
    Pose pose = {.x = game->scene.pointer.x, .y = game->scene.pointer.y, .scale = 1, .alpha = 1};
    Drawing drawing;
    if (render_frame_drawing(game, animation, (int)frame, &pose, &drawing))
        compositor_draw(game->compositor, &drawing);
}

void cursor_draw(Game *game) {
    if (!cursor_is_drawn(game) || game->cinema.movie)
        return;
    if (game->ring.shows)
        draw_ring(game);
    if (game->scene.cursor.sprite)
        draw_sprite(game);
}
