#include "player/game/render.h"

#include "player/game/flourish.h"
#include "player/game/game.h"
#include "player/game/label.h"
#include "player/game/maps.h"
#include "player/game/surface.h"
#include "player/game/view_cone.h"

#include <math.h>

/* `paint` is where the cel lies in a frame of some size, whose centre is the object's. That centre
 * is snapped so that the frame's pixels fall on the stage's, which keeps it sharp and quick. */
static Drawing posed(const Pose *pose, const Cel *cel, Rect paint, int width, int height) {
    return (Drawing){.cel = cel,
                     .x = (float)(floor(pose->x + 0.5) + (width % 2) / 2.0),
                     .y = (float)(floor(pose->y + 0.5) + (height % 2) / 2.0),
                     .pivot_x = (float)(width / 2.0 - paint.x),
                     .pivot_y = (float)(height / 2.0 - paint.y),
                     .scale_x = (float)(pose->flip ? -pose->scale : pose->scale),
                     .scale_y = (float)pose->scale,
                     .angle = pose->angle == 0 ? 0 : (float)fmod(pose->angle, 360),
                     .tint = TINT_NONE,
                     .opacity = (uint8_t)(pose->alpha * 255 + 0.5)};
}

static void draw_as(Game *game, const Object *object, Drawing *drawing) {
    drawing->tint = (uint32_t)object->tint;
    drawing->light = flourish_light(game, object);
    compositor_draw(game->compositor, drawing);
}

bool render_frame_drawing(Game *game, Animation *animation, int frame, const Pose *pose,
                          Drawing *drawing) {
    if (!animation || rect_is_empty(animation->sprite.bounds))
        return false;
    Error error;
    const Cel *cel = frame_cache_get(&game->frames, animation, frame, &error);
    if (!cel) {
        assets_blame(game, animation->entry, &error);
        game_fail(game, &error);
        return false;
    }
    const Sprite *sprite = &animation->sprite;
    *drawing = posed(pose, cel, sprite->bounds, sprite->width, sprite->height);
    return true;
}

bool render_sprite_drawing(Game *game, Object *object, Drawing *drawing) {
    Animation *animation = object->playback.showing;
    int frame = animation_frame(&object->playback);
    if (object->ref == game->speech.speaker)
        speech_mouth_frame(game, object, &animation, &frame);
    return render_frame_drawing(game, animation, frame, &object->pose, drawing);
}

/* A generous test, which spares decoding the pictures of a wide world that are out of view. */
static bool may_be_in_view(const Game *game, const Object *object) {
    const Sprite *sprite = &object->playback.showing->sprite;
    const Pose *pose = &object->pose;
    double reach = (sprite->width + sprite->height) / 2.0 * pose->scale + 1;
    return pose->x > -reach && pose->x < game->title->stage_width + reach && pose->y > -reach &&
           pose->y < game->title->stage_height + reach;
}

static void draw_label(Game *game, Object *object) {
    Cel *cel = label_cel(game, object);
    if (!cel)
        return;
    const Image *image = cel_image(cel);
    Drawing drawing = posed(&object->pose, cel, (Rect){0}, image->width, image->height);
    drawing.scale_x = drawing.scale_y; /* words are never mirrored */
    draw_as(game, object, &drawing);
}

static void draw_surface(Game *game, const Object *object, const Cel *cel) {
    if (!cel)
        return;
    Rect size = cel_bounds(cel);
    Drawing drawing = posed(&object->pose, cel, size, size.width, size.height);
    draw_as(game, object, &drawing);
}

static void draw_strips(Game *game, BackgroundAsset *background, Drawing look) {
    Error error;
    if (strips_draw(&background->strips, game->compositor, look, game->title->stage_width, &error))
        return;
    assets_blame(game, background->entry, &error);
    game_fail(game, &error);
}

static void draw_layer(Game *game, const Object *object) {
    Drawing look = posed(
        &(Pose){.x = object->pose.x, .y = object->pose.y, .scale = 1, .alpha = object->pose.alpha},
        NULL, (Rect){0}, 0, 0);
    look.tint = (uint32_t)object->tint;
    draw_strips(game, object->layer, look);
}

static void draw_tile(Game *game, const Object *object, Animation *animation, Point middle) {
    Pose pose = {.x = middle.x, .y = middle.y, .scale = 1, .alpha = object->pose.alpha};
    const Sprite *sprite = &animation->sprite;
    Drawing drawing;
    if (render_frame_drawing(game, animation,
                             (int)fmod(game->time * sprite->fps, sprite->frame_count), &pose,
                             &drawing))
        draw_as(game, object, &drawing);
}

static void draw_map(Game *game, const Object *object) {
    const Map *map = object->map;
    TileGrid grid = map_grid(object, &object->pose);
    Box stage = {0, 0, game->title->stage_width, game->title->stage_height};
    CellRange shown = tile_grid_cells_under(&grid, box_grown(stage, map->overhang, map->overhang));
    for (Cell cell = shown.first; cell.row <= shown.last.row; cell.row++)
        for (cell.column = shown.first.column; cell.column <= shown.last.column; cell.column++) {
            int tile = map->cells[tile_map_index(grid.map, cell)];
            if (tile && map->animations[tile - 1])
                draw_tile(game, object, map->animations[tile - 1],
                          box_centre(tile_grid_cell_box(&grid, cell)));
        }
}

static void draw_object(Game *game, Object *object) {
    Drawing drawing;
    if (object->layer)
        draw_layer(game, object);
    if (object->map)
        draw_map(game, object);
    if (object->view_alpha > 0)
        view_cone_draw(game, object);
    if (object->texture != TEXTURE_NONE)
        draw_surface(game, object, surface_texture_cel(game, object));
    if (object->is_canvas)
        draw_surface(game, object, surface_canvas_cel(game, object));
    if (object->playback.showing && may_be_in_view(game, object) &&
        render_sprite_drawing(game, object, &drawing))
        draw_as(game, object, &drawing);
    if (object->label.text)
        draw_label(game, object);
}

void render_objects(Game *game, double front) {
    Scene *scene = &game->scene;
    if (scene->assets.backdrop)
        draw_strips(game, scene->assets.backdrop,
                    drawing_plain(NULL, -scene->camera.left, -scene->camera.top));

    stage_arrange(game);
    for (size_t i = 0; i < scene->stage.painted.count; i++) {
        Object *object = scene->stage.painted.items[i];
        if (object->pose.visible && object->pose.alpha > 0 && object->pose.z <= front)
            draw_object(game, object);
    }
}

void render_scene(Game *game) {
    Scene *scene = &game->scene;
    for (size_t i = 0; i < scene->assets.backgrounds.count; i++)
        strips_trim(&scene->assets.backgrounds.items[i].strips);
    render_objects(game, INFINITY);
    particles_draw(game);

    Rect whole = {0, 0, game->title->stage_width, game->title->stage_height};
    fade_draw(&scene->fade, game->compositor, whole);
    transition_draw(&game->transition, game->compositor, whole);
    notes_draw(game, &scene->notes);
}
