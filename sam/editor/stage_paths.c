/* Key-frame paths on the canvas. A path's numbers are its follower's x and y, so it is shown in
 * that object's space, and from that object's place if it is relative. */
#include "sam/editor/stage_pane.h"

#include "player/game/path.h"

#include <math.h>

static const SceneItem *follower_of(const Editor *editor, const SceneItem *path) {
    SceneModel *model = editor->model;
    const SceneItem *selected = editor_only_selected(editor);
    if (selected && selected->kind == ITEM_OBJECT && item_path(model, selected) == path)
        return selected;
    for (size_t i = 0; i < model->objects.count; i++)
        if (item_path(model, &model->objects.items[i]) == path)
            return &model->objects.items[i];
    return NULL;
}

static Point place_of_key(const SceneItem *path, size_t index) {
    return (Point){path->path.keys[index].x, path->path.keys[index].y};
}

static Point shift_of(const Editor *editor, const SceneItem *path, const SceneItem *follower) {
    Point first = place_of_key(path, 0);
    return path->path.relative ? (Point){item_number(editor->model, follower, "x", 0) - first.x,
                                         item_number(editor->model, follower, "y", 0) - first.y}
                               : (Point){0, 0};
}

Point path_to_world(const Editor *editor, const SceneItem *path, Point point) {
    const SceneItem *follower = follower_of(editor, path);
    if (!follower)
        return point;
    Point shift = shift_of(editor, path, follower);
    return stage_view_to_world(editor->view, editor_index_of(editor->model, follower),
                               point_plus(point, shift));
}

static Point path_from_world(const Editor *editor, const SceneItem *path, Point place) {
    const SceneItem *follower = follower_of(editor, path);
    Point shift = follower ? shift_of(editor, path, follower) : (Point){0, 0};
    if (follower)
        place =
            stage_view_from_world(editor->view, editor_index_of(editor->model, follower), place);
    return (Point){round(place.x - shift.x), round(place.y - shift.y)};
}

static bool is_near(const StagePane *pane, Point a, Point b) {
    return pixels_between(pane, a, b) <= HANDLE_REACH + 3;
}

int path_key_at(const StagePane *pane, Point place) {
    const SceneItem *path = editor_active_path(pane->editor);
    for (size_t i = 0; path && i < path->path.key_count; i++)
        if (is_near(pane, path_to_world(pane->editor, path, place_of_key(path, i)), place))
            return (int)i;
    return -1;
}

static Point nearest_between(Point from, Point to, Point place) {
    Point way = point_minus(to, from);
    double along = point_dot(point_minus(place, from), way) / point_dot(way, way);
    return point_between(from, to, double_clamp(along, 0, 1));
}

const SceneItem *path_at(const StagePane *pane, Point place, size_t *after) {
    enum { STEPS = 24 };
    const SceneModel *model = pane->editor->model;
    for (size_t index = 0; index < model->paths.count; index++) {
        const SceneItem *item = &model->paths.items[index];
        const PathKey *keys = item->path.keys;
        for (size_t i = 0; i + 1 < item->path.key_count; i++) {
            Point from = path_to_world(pane->editor, item, place_of_key(item, i));
            for (int step = 1; step <= STEPS; step++) {
                double seconds =
                    keys[i].seconds + (keys[i + 1].seconds - keys[i].seconds) * step / STEPS;
                Point to = path_to_world(pane->editor, item, path_point(&item->path, seconds));
                if (after)
                    *after = i;
                if (is_near(pane, nearest_between(from, to, place), place))
                    return item;
                from = to;
            }
        }
    }
    return NULL;
}

static void add_key(Editor *editor, const SceneItem *path, size_t after, Point point) {
    Error error;
    workspace_begin(editor->workspace, "Add Key", NULL);
    if (path_add_key(editor->model, path, after, point.x, point.y, &error))
        editor->selection.key = (int)after + 1;
    else
        shell_say(editor, "%s", error.message);
    editor_changed(editor);
}

void path_split_at(StagePane *pane, Point place) {
    size_t after;
    const SceneItem *path = path_at(pane, place, &after);
    if (!path)
        return;
    editor_select(pane->editor, ITEM_PATH, path->name);
    add_key(pane->editor, path, after, path_from_world(pane->editor, path, place));
}

static PathKey key_at(Point point) {
    return (PathKey){.x = (float)round(point.x), .y = (float)round(point.y)};
}

static void start_path_of(Editor *editor, const SceneItem *object, Point place) {
    SceneModel *model = editor->model;
    Point start = {item_number(model, object, "x", 0), item_number(model, object, "y", 0)};
    g_autofree char *wanted = g_strconcat(object->name, "-path", NULL);
    /* In the object's own file, so that every scene that includes it has the path too. */
    g_autoptr(SceneModel) home = scene_model_read(editor->workspace, editor->draft, object->file);
    Point to = stage_view_from_world(editor->view, editor_index_of(model, object), place);
    item_set(model, object, "path", scene_add_path(home, wanted, key_at(start), key_at(to)));
}

void path_extend_to(StagePane *pane, Point place) {
    Editor *editor = pane->editor;
    const SceneItem *path = editor_active_path(editor), *object = editor_only_selected(editor);
    if (path) {
        bool closes = path_key_at(pane, place) == 0;
        if (closes)
            editor->tool = TOOL_SELECT;
        add_key(editor, path, path->path.key_count - 1,
                closes ? place_of_key(path, 0) : path_from_world(editor, path, place));
        return;
    }
    workspace_begin(editor->workspace, "Add Path", NULL);
    if (object && object->kind == ITEM_OBJECT) {
        start_path_of(editor, object, place);
    } else if (isnan(pane->path_start.x)) {
        pane->path_start = place;
        return;
    } else {
        editor_select(
            editor, ITEM_PATH,
            scene_add_path(editor->model, "path", key_at(pane->path_start), key_at(place)));
        pane->path_start.x = NAN;
    }
    editor->selection.key = 1;
    editor_changed(editor);
    shell_say(editor, "Click more places. Click the first to close the loop, or press Enter.");
}

/* The two ends of a loop move together, so that it stays one. */
void path_drag_key(StagePane *pane, Point place) {
    Editor *editor = pane->editor;
    SceneModel *model = pane->gesture.model;
    const SceneItem *shown = editor_active_path(editor);
    const SceneItem *path = shown ? scene_model_find(model, ITEM_PATH, shown->name) : NULL;
    if (!path || editor->selection.key < 0)
        return;
    size_t index = (size_t)editor->selection.key, last = path->path.key_count - 1;
    Point from = path_from_world(editor, shown, pane->gesture.from),
          to = path_from_world(editor, shown, place);
    Point old = place_of_key(path, index);
    if (index == 0 && path->path.relative)
        to = (Point){old.x + to.x - from.x, old.y + to.y - from.y};
    for (size_t i = 0; i <= last; i++) {
        PathKey key = path->path.keys[i];
        bool is_other_end =
            last > 1 && index % last == 0 && i % last == 0 && key.x == old.x && key.y == old.y;
        key.x = (float)to.x;
        key.y = (float)to.y;
        if (i == index || is_other_end)
            path_set_key(model, path, i, key, &(Error){0});
    }
}
