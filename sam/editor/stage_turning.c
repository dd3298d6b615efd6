/* The round handle beside the selected picture, which turns it. */
#include "sam/editor/stage_pane.h"

#include <math.h>

enum { STALK_PIXELS = 22, SNAP_DEGREES = 15 };

/* It is at the side, since the object's name is written above. */
bool turning_handle(const StagePane *pane, Point *root, Point *handle) {
    const Editor *editor = pane->editor;
    const SceneItem *object = resizable_object(editor);
    if (!object || stage_view_is_blank(editor->view, editor_index_of(editor->model, object)))
        return false;
    size_t index = editor_index_of(editor->model, object);
    Box box = stage_view_box(editor->view, index);
    *root = (Point){box.right, (box.top + box.bottom) / 2};
    *handle = (Point){root->x + STALK_PIXELS / pane->zoom, root->y};
    if (pane->gesture.kind == GESTURE_TURN && pane->gesture.has_moved) {
        *root = stage_view_centre(editor->view, index);
        *handle = pane->gesture.to;
    }
    return true;
}

bool turning_handle_is_at(const StagePane *pane, Point place) {
    Point root, handle;
    return turning_handle(pane, &root, &handle) &&
           hypot(place.x - handle.x, place.y - handle.y) * pane->zoom <= HANDLE_REACH + 3;
}

/* In the parent's space, so that it follows the mouse under a flipped parent too. */
static double bearing(const StageView *view, size_t index, Point place) {
    Point centre = stage_view_from_world(view, index, stage_view_centre(view, index));
    Point to = stage_view_from_world(view, index, place);
    return atan2(to.y - centre.y, to.x - centre.x) * 180 / G_PI;
}

void turning_drag(StagePane *pane, bool snaps) {
    Editor *editor = pane->editor;
    SceneModel *model = pane->gesture.model;
    const SceneItem *object = editor_selected(editor, model).items[0];
    size_t index = editor_index_of(model, object);
    double angle = item_number(model, object, "angle", 0) +
                   bearing(editor->view, index, pane->gesture.to) -
                   bearing(editor->view, index, pane->gesture.from);
    double step = snaps ? SNAP_DEGREES : 1;
    angle = remainder(round(angle / step) * step, 360);
    if (angle == 0)
        item_set(model, object, "angle", NULL);
    else
        item_set_number(model, object, "angle", angle);
    shell_say(editor, "Turned to %.0f°. Hold Ctrl for any angle.", angle + 0.0);
}
