/* Dragging the selection, so that it lines up with the grid or with other objects. */
#include "sam/editor/stage_pane.h"

#include "sam/editor/verbs.h"

#include <math.h>

enum { SNAP_PIXELS = 6 };

typedef struct {
    double pull, line; /* the smallest move that lines something up, and where */
} Snap;

static void try_snap(Snap *snap, double low, double high, double other_low, double other_high) {
    for (int own = 0; own <= 2; own++) {
        for (int other = 0; other <= 2; other++) {
            double line = other_low + (other_high - other_low) * other / 2;
            double pull = line - (low + (high - low) * own / 2);
            if ((own == 1) == (other == 1) && fabs(pull) < fabs(snap->pull))
                *snap = (Snap){pull, line};
        }
    }
}

static Point snap_to_objects(StagePane *pane, Point by) {
    Editor *editor = pane->editor;
    Box box = pane->gesture.box;
    Snap across = {SNAP_PIXELS / pane->zoom, NAN}, down = across;
    SceneItems selected = editor_selected(editor, editor->model);
    for (size_t i = 0; i <= editor->model->objects.count; i++) {
        const SceneItem *object =
            i < editor->model->objects.count ? &editor->model->objects.items[i] : NULL;
        Box view = stage_pane_childs_view(editor),
            other = object ? stage_view_box(editor->view, i) : view;
        if (!boxes_overlap(other, view) ||
            (object &&
             (items_have(selected, object) || item_is_carried_by(editor->model, object, selected))))
            continue;
        try_snap(&across, box.left + by.x, box.right + by.x, other.left, other.right);
        try_snap(&down, box.top + by.y, box.bottom + by.y, other.top, other.bottom);
    }
    pane->gesture.guide = (Point){across.line, down.line};
    return (Point){by.x + (isnan(across.line) ? 0 : across.pull),
                   by.y + (isnan(down.line) ? 0 : down.pull)};
}

Point on_grid(Point place) {
    return (Point){round(place.x / GRID_STEP) * GRID_STEP, round(place.y / GRID_STEP) * GRID_STEP};
}

void drag_selection(StagePane *pane, bool snaps) {
    Gesture *gesture = &pane->gesture;
    Point by = point_minus(gesture->to, gesture->from);
    gesture->guide = (Point){NAN, NAN};
    if (snaps && pane->editor->snaps_to_grid) {
        by = point_minus(on_grid(point_plus(gesture->anchor, by)), gesture->anchor);
    } else if (snaps && pane->editor->snaps_to_objects) {
        by = snap_to_objects(pane, by);
    }
    selection_move(pane->editor, gesture->model, by);
}
