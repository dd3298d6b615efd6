/* What the mouse and the keys do on the canvas. A drag is one step of undo: at each new position it
 * takes the step back, and makes it again from the scene as it was when the button went down. */
#include "sam/editor/stage_pane.h"

#include "sam/editor/verbs.h"

#include <math.h>

enum { SHAKE_PIXELS = 4, ARROW_PIXELS = 40, USUAL_HOT_SPOT = 96 };

Box box_between(Point a, Point b) {
    return (Box){fmin(a.x, b.x), fmin(a.y, b.y), fmax(a.x, b.x), fmax(a.y, b.y)};
}

Point box_corner(Box box, int corner) {
    return (Point){corner & 1 ? box.right : box.left, corner & 2 ? box.bottom : box.top};
}

double pixels_between(const StagePane *pane, Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y) * pane->zoom;
}

static void begin(StagePane *pane, GestureKind kind, const char *label) {
    Editor *editor = pane->editor;
    pane->gesture.kind = kind;
    if (!label)
        return;
    pane->gesture.model = scene_model_read(editor->workspace, editor->draft, editor->model->file);
    workspace_begin(editor->workspace, label, NULL);
}

static void end(StagePane *pane) {
    g_clear_pointer(&pane->gesture.model, scene_model_free);
    pane->gesture.kind = GESTURE_NONE;
    editor_refresh(pane->editor);
}

void stage_pane_cancel(Editor *editor) {
    StagePane *pane = editor->stage;
    if (pane->gesture.model) {
        workspace_rewind(editor->workspace);
        editor_changed(editor);
    }
    pane->path_start.x = NAN;
    end(pane);
}

static void begin_move(StagePane *pane) {
    Editor *editor = pane->editor;
    Gesture *gesture = &pane->gesture;
    SceneItems items = editor_selected(editor, editor->model);
    gesture->anchor = gesture->from;
    gesture->box = box_between(gesture->from, gesture->from);
    if (gesture->pressed >= 0) {
        gesture->anchor = stage_view_centre(editor->view, (size_t)gesture->pressed);
        gesture->box = stage_view_box(editor->view, (size_t)gesture->pressed);
    }
    for (size_t i = 0; i < items.count && items.items[i]->kind == ITEM_OBJECT; i++)
        gesture->box = box_around(
            gesture->box,
            stage_view_box(editor->view, editor_index_of(editor->model, items.items[i])));
    begin(pane, GESTURE_MOVE, "Move");
}

static void press_with_select(StagePane *pane, bool adds) {
    Editor *editor = pane->editor;
    Gesture *gesture = &pane->gesture;
    int key = path_key_at(pane, gesture->from), corner = corner_at(pane, gesture->from);
    const SceneItem *path = path_at(pane, gesture->from, NULL);
    /* An object sits on its path's first key, and a press there means the object. */
    if (key > 0 || (key == 0 && editor->selection.kind == ITEM_PATH)) {
        editor->selection.key = key;
        begin(pane, GESTURE_KEY, "Move Key");
    } else if (turning_handle_is_at(pane, gesture->from)) {
        begin(pane, GESTURE_TURN, "Turn");
    } else if (corner >= 0) {
        gesture->box =
            stage_view_box(editor->view, editor_index_of(editor->model, resizable_object(editor)));
        gesture->anchor = box_corner(gesture->box, corner ^ 3);
        begin(pane, GESTURE_RESIZE, "Resize");
    } else if ((gesture->pressed = stage_view_pick(editor->view, gesture->from)) >= 0) {
        const SceneItem *object = &editor->model->objects.items[gesture->pressed];
        bool is_selected = items_have(editor_selected(editor, editor->model), object);
        if (adds)
            editor_select_also(editor, object->name, !is_selected);
        else if (!is_selected)
            editor_select(editor, ITEM_OBJECT, object->name);
        editor->selection.key = -1;
        if (!adds)
            begin_move(pane);
    } else if (path) {
        editor_select(editor, ITEM_PATH, path->name);
        begin_move(pane);
    } else {
        if (!adds)
            editor_select(editor, ITEM_OBJECT, NULL);
        begin(pane, GESTURE_MARQUEE, NULL);
    }
}

static void press_on_map(StagePane *pane, bool picks) {
    static const char *const labels[] = {[TOOL_BRUSH] = "Paint",
                                         [TOOL_ERASER] = "Erase",
                                         [TOOL_RECTANGLE] = "Paint Rectangle",
                                         [TOOL_FILL] = "Fill"};
    if (picks || pane->editor->tool == TOOL_PICK) {
        tiles_pick(pane, pane->gesture.from);
    } else {
        begin(pane, GESTURE_TILES, labels[pane->editor->tool]);
        tiles_press(pane);
    }
}

static void double_clicked(StagePane *pane, Point place) {
    Editor *editor = pane->editor;
    stage_pane_cancel(editor);
    if (editor->tool == TOOL_PATH)
        editor->tool = TOOL_SELECT;
    else if (stage_view_pick(editor->view, place) >= 0 && editor_map_object(editor))
        editor->tool = verb_find_map(editor) ? TOOL_BRUSH : TOOL_SELECT;
    else if (stage_view_pick(editor->view, place) >= 0)
        verb_edit_script(editor);
    else
        path_split_at(pane, place);
}

static void pop_up_menu(StagePane *pane, GdkEventButton *event) {
    Editor *editor = pane->editor;
    int index = stage_view_pick(editor->view, pane->gesture.from);
    const SceneItem *object = index >= 0 ? &editor->model->objects.items[index] : NULL;
    if (!items_have(editor_selected(editor, editor->model), object))
        editor_select(editor, ITEM_OBJECT, object ? object->name : NULL);
    actions_pop_up_object_menu(editor, (GdkEvent *)event);
}

static gboolean pressed(StagePane *pane, GdkEventButton *event) {
    Editor *editor = pane->editor;
    Point place = stage_pane_to_world(pane, event->x, event->y);
    gtk_widget_grab_focus(pane->area);
    if (editor->view_is_ready && event->type == GDK_2BUTTON_PRESS && editor->tool < TOOL_BRUSH &&
        event->button == GDK_BUTTON_PRIMARY && !(event->state & GDK_SHIFT_MASK))
        double_clicked(pane, place);
    if (!editor->view_is_ready || event->type != GDK_BUTTON_PRESS || pane->gesture.kind)
        return GDK_EVENT_STOP;
    pane->gesture = (Gesture){.from = place, .to = place, .guide = {NAN, NAN}, .pressed = -1};
    if (event->button == GDK_BUTTON_MIDDLE || pane->space_is_down) {
        begin(pane, GESTURE_PAN, NULL);
    } else if (editor->shows_childs_view) {
        editor->shows_childs_view = false;
        stage_pane_show_model(editor);
    } else if (editor->tool >= TOOL_BRUSH) {
        press_on_map(pane, event->button != GDK_BUTTON_PRIMARY);
    } else if (event->button != GDK_BUTTON_PRIMARY) {
        pop_up_menu(pane, event);
    } else if (editor->tool == TOOL_SELECT) {
        press_with_select(pane, event->state & GDK_SHIFT_MASK);
    } else if (editor->tool == TOOL_HOT_SPOT) {
        begin(pane, GESTURE_HOT_SPOT, NULL);
    } else if (editor->tool == TOOL_PATH) {
        path_extend_to(pane, place);
    } else {
        editor->tool = TOOL_SELECT;
        verb_add_object(editor, "Add Words", "words", place, "text = Hello\n");
        const SceneItem *words = editor_only_selected(editor);
        if (words)
            inspector_point_at(editor, words, words->section->line + 1);
        shell_say(editor, "Type the words, and press Enter.");
    }
    editor_refresh(editor);
    return GDK_EVENT_STOP;
}

static void drag(StagePane *pane, bool snaps) {
    Editor *editor = pane->editor;
    Gesture *gesture = &pane->gesture;
    Point place = snaps && editor->snaps_to_grid
                      ? on_grid(gesture->to)
                      : (Point){round(gesture->to.x), round(gesture->to.y)};
    workspace_rewind(editor->workspace);
    if (gesture->kind == GESTURE_MOVE)
        drag_selection(pane, snaps);
    else if (gesture->kind == GESTURE_RESIZE)
        drag_corner(pane, place);
    else if (gesture->kind == GESTURE_TURN)
        turning_drag(pane, snaps);
    else
        path_drag_key(pane, place);
    editor_changed(editor);
}

static void hover(StagePane *pane, Point place) {
    Editor *editor = pane->editor;
    bool selects = editor->tool == TOOL_SELECT && !editor->shows_childs_view;
    int hovered = selects ? stage_view_pick(editor->view, place) : -1;
    int corner = selects ? corner_at(pane, place) : -1;
    if (hovered != pane->hovered)
        gtk_widget_queue_draw(pane->area);
    pane->hovered = hovered;
    if (editor->tool >= TOOL_BRUSH)
        tiles_hover(pane);
    const char *shape = editor->tool != TOOL_SELECT                    ? "crosshair"
                        : selects && turning_handle_is_at(pane, place) ? "grab"
                        : corner < 0                                   ? "default"
                        : corner % 3                                   ? "nesw-resize"
                                                                       : "nwse-resize";
    g_autoptr(GdkCursor) cursor = gdk_cursor_new_from_name(gdk_display_get_default(), shape);
    gdk_window_set_cursor(gtk_widget_get_window(pane->area), cursor);
}

static gboolean moved(StagePane *pane, GdkEventMotion *event) {
    Gesture *gesture = &pane->gesture;
    if (!pane->editor->view_is_ready)
        return GDK_EVENT_STOP;
    pane->pointer = gesture->to = stage_pane_to_world(pane, event->x, event->y);
    gesture->has_moved |= pixels_between(pane, gesture->from, gesture->to) >= SHAKE_PIXELS;
    if (gesture->kind == GESTURE_NONE)
        hover(pane, gesture->to);
    else if (gesture->kind == GESTURE_PAN)
        stage_pane_scroll_to(pane,
                             point_plus(pane->middle, point_minus(gesture->from, gesture->to)));
    else if (gesture->kind == GESTURE_TILES)
        tiles_drag(pane);
    else if (gesture->model && gesture->has_moved)
        drag(pane, !(event->state & GDK_CONTROL_MASK));
    else
        gtk_widget_queue_draw(pane->area);
    return GDK_EVENT_STOP;
}

static void add_hot_spot(Editor *editor, const Gesture *gesture) {
    Box box = editor->snaps_to_grid ? box_between(on_grid(gesture->from), on_grid(gesture->to))
                                    : box_between(gesture->from, gesture->to);
    Point size = {box.right - box.left, box.bottom - box.top};
    if (size.x < SMALLEST_SIDE || size.y < SMALLEST_SIDE)
        size = (Point){USUAL_HOT_SPOT, USUAL_HOT_SPOT};
    g_autofree char *lines = g_strdup_printf("width = %.0f\nheight = %.0f\n", size.x, size.y);
    editor->tool = TOOL_SELECT;
    verb_add_object(editor, "Add Hot Spot", "spot", box_centre(box), lines);
    shell_say(editor, "Give the hot spot a script, on the right, to say what a press does.");
}

/* What other scenes share is left out, with layers and maps, so that it is not moved by accident.
 */
static void select_within(Editor *editor, Box area) {
    for (size_t i = 0; i < editor->model->objects.count; i++) {
        const SceneItem *object = &editor->model->objects.items[i];
        if (!object->is_included && !item_text(editor->model, object, "background") &&
            !item_map(editor->model, object) &&
            boxes_overlap(stage_view_box(editor->view, i), area))
            editor_select_also(editor, object->name, true);
    }
}

static gboolean released(StagePane *pane) {
    Editor *editor = pane->editor;
    Gesture gesture = pane->gesture;
    end(pane);
    if (!editor->view_is_ready)
        return GDK_EVENT_STOP;
    if (gesture.kind == GESTURE_HOT_SPOT)
        add_hot_spot(editor, &gesture);
    else if (gesture.kind == GESTURE_MARQUEE && gesture.has_moved)
        select_within(editor, box_between(gesture.from, gesture.to));
    else if (gesture.kind == GESTURE_MOVE && !gesture.has_moved && gesture.pressed >= 0)
        editor_select(editor, ITEM_OBJECT, editor->model->objects.items[gesture.pressed].name);
    return GDK_EVENT_STOP;
}

static gboolean key_changed(StagePane *pane, GdkEventKey *event) {
    Editor *editor = pane->editor;
    guint key = event->keyval;
    double step = event->state & GDK_SHIFT_MASK ? 10 : 1;
    Point by = {step * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                step * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up))};
    if (key == GDK_KEY_space)
        pane->space_is_down = event->type == GDK_KEY_PRESS;
    if (event->type != GDK_KEY_PRESS || !editor->view_is_ready)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Escape || (key == GDK_KEY_Return && !pane->gesture.kind)) {
        if (key == GDK_KEY_Escape && editor->tool == TOOL_SELECT && !pane->gesture.kind)
            editor_select(editor, ITEM_OBJECT, NULL);
        shell_say(
            editor, "%s",
            editor->tool == TOOL_PATH
                ? "Drag a key to move it, or double-click the line to add one. F4 shows it run."
                : "");
        editor->tool = TOOL_SELECT;
        stage_pane_cancel(editor);
    } else if ((by.x != 0 || by.y != 0) && editor->tool >= TOOL_BRUSH) {
        stage_pane_scroll_to(pane,
                             point_plus(pane->middle, point_times(by, ARROW_PIXELS / pane->zoom)));
    } else if ((by.x != 0 || by.y != 0) && !pane->gesture.kind) {
        verb_nudge(editor, by);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static gboolean left(StagePane *pane) {
    pane->hovered = -1;
    pane->pointer.x = NAN;
    pane->space_is_down = false;
    gtk_widget_queue_draw(pane->area);
    return GDK_EVENT_PROPAGATE;
}

void stage_tools_attach(StagePane *pane) {
    gtk_widget_add_events(pane->area, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                          GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK);
    g_signal_connect_swapped(pane->area, "button-press-event", G_CALLBACK(pressed), pane);
    g_signal_connect_swapped(pane->area, "motion-notify-event", G_CALLBACK(moved), pane);
    g_signal_connect_swapped(pane->area, "button-release-event", G_CALLBACK(released), pane);
    g_signal_connect_swapped(pane->area, "grab-broken-event", G_CALLBACK(released), pane);
    g_signal_connect_swapped(pane->area, "leave-notify-event", G_CALLBACK(left), pane);
    g_signal_connect_swapped(pane->area, "key-press-event", G_CALLBACK(key_changed), pane);
    g_signal_connect_swapped(pane->area, "key-release-event", G_CALLBACK(key_changed), pane);
}
