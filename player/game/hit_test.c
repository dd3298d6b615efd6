#include "player/game/hit_test.h"

#include "player/game/game.h"
#include "player/game/render.h"

#include <math.h>

/* Fainter paint than this, such as a shadow's edge, does not count. */
enum { LEAST_ALPHA = 8 };

static bool covers(Game *game, Object *object, int x, int y) {
    if (object_has_box(object) || !object->playback.showing) {
        Point size = object_size(game, object);
        Point local = pose_from_stage(&object->pose, (Point){x + 0.25, y + 0.25});
        return fabs(local.x) < size.x / 2 && fabs(local.y) < size.y / 2;
    }
    /* The box first, which spares decoding a picture that is nowhere near. */
    Drawing drawing;
    return boxes_overlap(object_bounds(game, object, &object->pose),
                         (Box){x - 1, y - 1, x + 2, y + 2}) &&
           render_sprite_drawing(game, object, &drawing) &&
           drawing_alpha_at(&drawing, x, y) >= LEAST_ALPHA;
}

bool hit_test_wants_presses(const Game *game, const Object *object) {
    return object->touchable && (object->listens || object->draggable ||
                                 object->touchable_was_set || pointer_awaits(game, object));
}

Object *hit_test_press(Game *game, int x, int y) {
    stage_arrange(game);
    const Stage *stage = &game->scene.stage;
    for (size_t i = stage->painted.count; i-- > 0;) {
        Object *object = stage->painted.items[i], *receiver = object;
        if (!object->pose.visible)
            continue;
        while (receiver && receiver->touchable && !hit_test_wants_presses(game, receiver))
            receiver = receiver->parent;
        if (receiver && receiver->touchable && covers(game, object, x, y))
            return receiver;
    }
    return NULL;
}

Object *hit_test_drop(Game *game, int x, int y, const Object *dropped) {
    stage_arrange(game);
    const Stage *stage = &game->scene.stage;
    for (size_t i = stage->painted.count; i-- > 0;) {
        Object *object = stage->painted.items[i];
        if (object->pose.visible && object->touchable && !object_is_within(object, dropped) &&
            covers(game, object, x, y))
            return object;
    }
    return NULL;
}
