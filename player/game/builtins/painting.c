#include "player/game/builtins/builtins.h"

#include "player/game/render.h"
#include "player/game/surface.h"

#include <math.h>

/* The canvas's own place for the background pixel in two arguments. */
static Point place_on(const Game *game, const Call *call, const Canvas *canvas, int index) {
    Pose pose = pose_of(game, call_receiver(game, call));
    Point local = pose_from_stage(
        &pose, (Point){within_reach(call->arguments[index].number - game->scene.camera.left),
                       within_reach(call->arguments[index + 1].number - game->scene.camera.top)});
    const Image *image = canvas_image(canvas);
    return (Point){local.x + floor(image->width / 2.0), local.y + floor(image->height / 2.0)};
}

static uint32_t rgb_of(double number) {
    return (uint32_t)double_clamp(number, 0, 0xFFFFFF);
}

static Colour colour_of(double number) {
    return colour_from_number(rgb_of(number));
}

static Canvas *canvas_to_paint(Game *game, Call *call) {
    return surface_canvas_to_paint(game, call_receiver(game, call), call->fault);
}

static CallOutcome stroke_with(Game *game, Call *call, Brush brush) {
    Canvas *canvas = canvas_to_paint(game, call);
    if (!canvas)
        return CALL_FAULT;
    Point from = place_on(game, call, canvas, 1), to = place_on(game, call, canvas, 3);
    call_spend_on(game, canvas_stroke(canvas, brush, from.x, from.y, to.x, to.y), 4);
    return CALL_DONE;
}

CallOutcome builtin_stroke(Game *game, Call *call) {
    return stroke_with(
        game, call,
        (Brush){colour_of(call->arguments[5].number), call_number_or(call, 6, 12), false});
}

CallOutcome builtin_erase(Game *game, Call *call) {
    return stroke_with(game, call, (Brush){.width = call_number_or(call, 5, 30), .erases = true});
}

CallOutcome builtin_stamp(Game *game, Call *call) {
    const SpriteAsset *sprite = assets_find_sprite(game, call->arguments[1].string, call->fault);
    Canvas *canvas = sprite ? canvas_to_paint(game, call) : NULL;
    if (!canvas)
        return CALL_FAULT;
    Point place = place_on(game, call, canvas, 2);
    Pose pose = {.x = place.x,
                 .y = place.y,
                 .scale = double_clamp(call_number_or(call, 4, 1), 0, 1000),
                 .angle = call_number_or(call, 5, 0),
                 .alpha = 1};
    Drawing drawing;
    if (!render_frame_drawing(game, sprite_asset_main_animation(sprite), 0, &pose, &drawing))
        return CALL_DONE;
    drawing.tint = rgb_of(call_number_or(call, 6, TINT_NONE));
    call_spend_on(game, rect_intersection(drawing_bounds(&drawing), call_canvas_area(canvas)), 16);
    return call_outcome(canvas_stamp(canvas, &drawing, call->fault));
}

CallOutcome builtin_flood(Game *game, Call *call) {
    Canvas *canvas = canvas_to_paint(game, call);
    if (!canvas)
        return CALL_FAULT;
    Point place = place_on(game, call, canvas, 1);
    call_spend_on(game, call_canvas_area(canvas), 1);
    return call_outcome(canvas_flood(canvas, (int)floor(place.x), (int)floor(place.y),
                                     colour_of(call->arguments[3].number), call->fault));
}

CallOutcome builtin_clear_paint(Game *game, Call *call) {
    Canvas *canvas = canvas_to_paint(game, call);
    if (!canvas)
        return CALL_FAULT;
    call_spend_on(game, call_canvas_area(canvas), 1);
    canvas_clear(canvas);
    return CALL_DONE;
}

CallOutcome builtin_undo_paint(Game *game, Call *call) {
    return call_outcome(surface_undo(game, call_receiver(game, call), call->fault));
}

CallOutcome builtin_paint_at(Game *game, Call *call) {
    const Canvas *canvas = surface_canvas(game, call_receiver(game, call), call->fault);
    if (!canvas)
        return CALL_FAULT;
    const Image *image = canvas_image(canvas);
    Point place = place_on(game, call, canvas, 1);
    int x = (int)floor(place.x), y = (int)floor(place.y);
    if (!rect_contains(call_canvas_area(canvas), x, y) ||
        image->alpha[y * image->stride + x] <= ALPHA_OPAQUE / 2)
        return call_return(call, value_number(-1));
    Colour colour = image->colour[y * image->stride + x];
    return call_return(call,
                       value_number(channel_to_byte(colour >> 10) << 16 |
                                    channel_to_byte(colour >> 5) << 8 | channel_to_byte(colour)));
}

CallOutcome builtin_painted(Game *game, Call *call) {
    const Canvas *canvas = surface_canvas(game, call_receiver(game, call), call->fault);
    if (!canvas)
        return CALL_FAULT;
    const Image *image = canvas_image(canvas);
    call_spend_on(game, call_canvas_area(canvas), 1);
    int64_t sum = 0;
    for (int i = 0; i < image->stride * image->height; i++)
        sum += image->alpha[i];
    return call_return(call,
                       value_number((double)sum / ALPHA_OPAQUE / image->width / image->height));
}
