#include "sam/editor/verbs.h"

#include "sam/editor/panes.h"

#include <math.h>

static void move_in_world(Editor *editor, SceneModel *model, const SceneItem *object, Point by) {
    size_t index = editor_index_of(model, object);
    Point from = stage_view_from_world(editor->view, index, (Point){0, 0});
    Point to = stage_view_from_world(editor->view, index, by);
    item_move(model, object, round(to.x - from.x), round(to.y - from.y));
}

static SceneItems outermost_selected(Editor *editor, SceneModel *model) {
    SceneItems items = editor_selected(editor, model), outermost = {0};
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i]->kind != ITEM_OBJECT ||
            !item_is_carried_by(model, items.items[i], items))
            ARRAY_PUSH_IN(&model->arena, &outermost, items.items[i]);
    return outermost;
}

void selection_move(Editor *editor, SceneModel *model, Point by) {
    SceneItems items = outermost_selected(editor, model);
    for (size_t i = 0; i < items.count; i++) {
        if (items.items[i]->kind != ITEM_OBJECT)
            item_move(model, items.items[i], round(by.x), round(by.y));
        else
            move_in_world(editor, model, items.items[i], by);
    }
}

void verb_nudge(Editor *editor, Point by) {
    g_autofree char *merge =
        g_strdup_printf("nudge %u %d", editor->selection.serial, editor->selection.key);
    const SceneItem *path = editor_active_path(editor);
    workspace_begin(editor->workspace, "Nudge", merge);
    if (path && editor->selection.key >= 0) {
        PathKey key = path->path.keys[editor->selection.key];
        key.x += (float)by.x;
        key.y += (float)by.y;
        path_set_key(editor->model, path, (size_t)editor->selection.key, key, &(Error){0});
    } else {
        selection_move(editor, editor->model, by);
    }
    editor_changed(editor);
}

static double edge_of(Box box, Alignment alignment) {
    const double edges[] = {box.left, (box.left + box.right) / 2, box.right,
                            box.top,  (box.top + box.bottom) / 2, box.bottom};
    return edges[alignment];
}

static Box box_of(const Editor *editor, const SceneItem *object) {
    return stage_view_box(editor->view, editor_index_of(editor->model, object));
}

static void move_edge_to(Editor *editor, const SceneItem *object, Alignment alignment, double to) {
    double way = to - edge_of(box_of(editor, object), alignment);
    move_in_world(editor, editor->model, object,
                  alignment < ALIGN_TOP ? (Point){way, 0} : (Point){0, way});
}

void verb_align(Editor *editor, int alignment) {
    SceneItems objects = outermost_selected(editor, editor->model);
    Box all = objects.count > 1 ? box_of(editor, objects.items[0]) : stage_pane_childs_view(editor);
    for (size_t i = 1; i < objects.count; i++)
        all = box_around(all, box_of(editor, objects.items[i]));
    workspace_begin(editor->workspace, "Align", NULL);
    for (size_t i = 0; i < objects.count; i++)
        move_edge_to(editor, objects.items[i], alignment, edge_of(all, alignment));
    editor_changed(editor);
}

typedef struct {
    const SceneItem *object;
    double middle;
} Placed;

static int compare_middles(const void *first, const void *second) {
    double a = ((const Placed *)first)->middle, b = ((const Placed *)second)->middle;
    return (a > b) - (a < b);
}

void verb_spread(Editor *editor, int is_down) {
    SceneItems objects = outermost_selected(editor, editor->model);
    Alignment middle = is_down ? ALIGN_MIDDLE : ALIGN_CENTRE;
    g_autofree Placed *row = g_new(Placed, objects.count + 1);
    for (size_t i = 0; i < objects.count; i++)
        row[i] = (Placed){objects.items[i], edge_of(box_of(editor, objects.items[i]), middle)};
    qsort(row, objects.count, sizeof *row, compare_middles);
    workspace_begin(editor->workspace, "Space Evenly", NULL);
    for (size_t i = 1, last = objects.count - 1; i + 1 < objects.count; i++)
        move_edge_to(editor, row[i].object, middle,
                     row[0].middle + (row[last].middle - row[0].middle) * (double)i / (double)last);
    editor_changed(editor);
}

/* The one that is not selected and that an object must pass, or NULL. */
static const SceneItem *find_anchor(Editor *editor, SceneModel *model, const SceneItem *object,
                                    Order order) {
    SceneItems selected = editor_selected(editor, model), painted = model->painted;
    int step = order <= ORDER_FORWARD ? 1 : -1, at = 0;
    while (painted.items[at] != object)
        at++;
    const SceneItem *anchor = NULL;
    for (at += step; at >= 0 && at < (int)painted.count; at += step) {
        const SceneItem *other = painted.items[at];
        if (items_have(selected, other) || item_is_carried_by(model, other, selected))
            continue;
        anchor = other;
        if (order == ORDER_FORWARD || order == ORDER_BACKWARD)
            break;
    }
    return anchor;
}

/* The leading one goes first, so that several keep their order among themselves. */
void verb_order(Editor *editor, int order) {
    bool forward = order <= ORDER_FORWARD;
    SceneItems selected = outermost_selected(editor, editor->model),
               painted = editor->model->painted;
    workspace_begin(editor->workspace, "Reorder", NULL);
    for (size_t i = 0; i < painted.count; i++) {
        const SceneItem *old = painted.items[forward ? painted.count - 1 - i : i];
        if (!items_have(selected, old))
            continue;
        g_autoptr(SceneModel) model =
            scene_model_read(editor->workspace, editor->draft, editor->model->file);
        const SceneItem *object = scene_model_find(model, ITEM_OBJECT, old->name);
        const SceneItem *anchor = object ? find_anchor(editor, model, object, order) : NULL;
        if (anchor)
            scene_reorder(model, object, anchor, forward);
    }
    editor_changed(editor);
}
