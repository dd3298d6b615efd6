#include "player/session/gestures.h"

#include "player/game/hit_test.h"

#include <math.h>
#include <string.h>
#include <utf8proc.h>

enum { DRAG_FRAMES = 8, AIM_STEPS = 12 };

bool pixel_is_on_stage(const Game *game, Pixel pixel) {
    return rect_contains((Rect){0, 0, game->title->stage_width, game->title->stage_height}, pixel.x,
                         pixel.y);
}

typedef struct {
    Object *object;
    bool dropping;
    const Object *dropped;
} Aim;

static bool reaches(Game *game, const Aim *aim, Pixel pixel) {
    return pixel_is_on_stage(game, pixel) &&
           aim->object == (aim->dropping ? hit_test_drop(game, pixel.x, pixel.y, aim->dropped)
                                         : hit_test_press(game, pixel.x, pixel.y));
}

/* Tries the centre, then wider and wider rings of a grid over the object's bounds. */
static bool take_aim(Game *game, const Aim *aim, Pixel *pixel) {
    stage_arrange(game);
    const Pose *pose = &aim->object->pose;
    *pixel = (Pixel){(int)lround(pose->x), (int)lround(pose->y)};
    if (reaches(game, aim, *pixel))
        return true;
    Box box = object_bounds(game, aim->object, pose);
    for (int ring = 0; ring < AIM_STEPS; ring++) {
        for (int row = -ring; row <= ring; row++) {
            for (int column = -ring; column <= ring; column += abs(row) == ring ? 1 : 2 * ring) {
                Pixel tried = {(int)within_reach(box.left + (box.right - box.left) *
                                                                (0.5 + column / (2.0 * AIM_STEPS))),
                               (int)within_reach(box.top + (box.bottom - box.top) *
                                                               (0.5 + row / (2.0 * AIM_STEPS)))};
                if (reaches(game, aim, tried)) {
                    *pixel = tried;
                    return true;
                }
            }
        }
    }
    return false;
}

bool aim_to_press(Game *game, Object *object, Pixel *pixel) {
    return take_aim(game, &(Aim){.object = object}, pixel);
}

bool aim_to_drop(Game *game, Object *target, const Object *dropped, Pixel *pixel) {
    return take_aim(game, &(Aim){target, true, dropped}, pixel);
}

bool gesture_pointer(Session *session, InputKind kind, Pixel pixel) {
    const TitleFacts *title = session->game->title;
    Input input = {.kind = kind,
                   .x = int_clamp(pixel.x, 0, title->stage_width - 1),
                   .y = int_clamp(pixel.y, 0, title->stage_height - 1)};
    return session_frame(session, &input);
}

bool gesture_click(Session *session, Pixel pixel) {
    return gesture_pointer(session, INPUT_PRESS, pixel) &&
           gesture_pointer(session, INPUT_RELEASE, pixel);
}

bool gesture_drag(Session *session, Pixel from, Pixel to) {
    bool going = gesture_pointer(session, INPUT_PRESS, from);
    for (int frame = 1; going && frame <= DRAG_FRAMES; frame++)
        going = gesture_pointer(session, INPUT_MOVE,
                                (Pixel){from.x + (to.x - from.x) * frame / DRAG_FRAMES,
                                        from.y + (to.y - from.y) * frame / DRAG_FRAMES});
    return going && gesture_pointer(session, INPUT_RELEASE, to);
}

bool gesture_key(Session *session, const char *name) {
    Input input = {.kind = INPUT_KEY};
    snprintf(input.text, sizeof input.text, "%s", name);
    return session_frame(session, &input);
}

bool gesture_action(Session *session, InputKind kind, Action action, int player) {
    return session_frame(session, &(Input){.kind = kind, .action = action, .player = player});
}

bool gesture_type(Session *session, const char *text) {
    while (*text) {
        Input input = {.kind = INPUT_TYPED};
        size_t length = (size_t)utf8proc_utf8class[(uint8_t)*text];
        memcpy(input.text, text, length);
        text += length;
        if (!session_frame(session, &input))
            return false;
    }
    return true;
}
