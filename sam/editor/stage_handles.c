/* The handles on the selected object: corners that resize it, and a round one that turns it. */
#include "sam/editor/stage_pane.h"

#include <math.h>

enum { STALK_PIXELS = 22, SNAP_DEGREES = 15 };

static bool has_box(SceneModel *model, const SceneItem *object) {
    return item_text(model, object, "width") || item_text(model, object, "height");
}

const SceneItem *resizable_object(const Editor *editor) {
    const SceneItem *object = editor_only_selected(editor);
    return object && object->kind == ITEM_OBJECT && editor->tool == TOOL_SELECT &&
                   !item_text(editor->model, object, "background") &&
                   (has_box(editor->model, object) ||
                    !stage_view_is_blank(editor->view, editor_index_of(editor->model, object)))
               ? object
               : NULL;
}

int corner_at(const StagePane *pane, Point place) {
    const SceneItem *object = resizable_object(pane->editor);
    for (int i = 0; object && i < CORNER_COUNT; i++) {
        Box box = stage_view_box(pane->editor->view, editor_index_of(pane->editor->model, object));
        if (pixels_between(pane, box_corner(box, i), place) <= HANDLE_REACH + 2)
            return i;
    }
    return -1;
}

/* A box changes its sides, and a picture its scale. A picture stays where it is either way. The
 * corners of a turned box are not its own, so it keeps its shape. */
void drag_corner(StagePane *pane, Point corner) {
    Editor *editor = pane->editor;
    Gesture *gesture = &pane->gesture;
    SceneModel *model = gesture->model;
    const SceneItem *object = editor_selected(editor, model).items[0];
    if (item_map(model, object)) {
        map_drag_corner(pane, corner);
        return;
    }
    size_t index = editor_index_of(model, object);
    Box old = gesture->box, box = box_between(gesture->anchor, corner);
    Point middle = box_centre(old);
    double growth =
        pixels_between(pane, corner, middle) / pixels_between(pane, gesture->anchor, middle);
    if (!has_box(model, object)) {
        item_set_number(
            model, object, "scale",
            fmax(round(item_number(model, object, "scale", 1) * growth * 100) / 100, 0.05));
        return;
    }
    if (item_text(model, object, "sprite"))
        shell_say(
            editor,
            "This is the box that the child can press. Scale, on the right, resizes the picture.");
    if (fmod(item_number(model, object, "angle", 0), 180) != 0) {
        for (const char *const *key = (const char *[]){"width", "height", NULL}; *key; key++)
            if (item_text(model, object, *key))
                item_set_number(
                    model, object, *key,
                    fmax(round(item_number(model, object, *key, 0) * growth), SMALLEST_SIDE));
        return;
    }
    if (item_text(model, object, "sprite")) {
        box = box_between(corner, (Point){2 * middle.x - corner.x, 2 * middle.y - corner.y});
    } else {
        Point from = stage_view_from_world(editor->view, index, middle);
        Point to = stage_view_from_world(editor->view, index, box_centre(box));
        item_move(model, object, round(2 * (to.x - from.x)) / 2, round(2 * (to.y - from.y)) / 2);
    }
    double scale = fmax(stage_view_scale(editor->view, index), 0.01);
    item_set_number(model, object, "width",
                    fmax(round((box.right - box.left) / scale), SMALLEST_SIDE));
    item_set_number(model, object, "height",
                    fmax(round((box.bottom - box.top) / scale), SMALLEST_SIDE));
}

/* It is at the side, since the object's name is written above. */
bool turning_handle(const StagePane *pane, Point *root, Point *handle) {
    const Editor *editor = pane->editor;
    const SceneItem *object = resizable_object(editor);
    if (!object || item_map(editor->model, object) ||
        stage_view_is_blank(editor->view, editor_index_of(editor->model, object)))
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
           pixels_between(pane, place, handle) <= HANDLE_REACH + 3;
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
