#include "sam/editor/stage_pane.h"

#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <math.h>

enum { FIT_MARGIN = 6, WHEEL_PIXELS = 60 };
enum { DROP_ASSET, DROP_FILES };

static Point size_of(const StagePane *pane) {
    return (Point){gtk_widget_get_allocated_width(pane->area),
                   gtk_widget_get_allocated_height(pane->area)};
}

/* On a whole pixel of the screen, which keeps the picture sharp. */
Point stage_pane_to_screen(const StagePane *pane, Point place) {
    Point size = size_of(pane);
    return (Point){place.x * pane->zoom + round(size.x / 2 - pane->middle.x * pane->zoom),
                   place.y * pane->zoom + round(size.y / 2 - pane->middle.y * pane->zoom)};
}

Point stage_pane_to_world(const StagePane *pane, double x, double y) {
    Point origin = stage_pane_to_screen(pane, (Point){0, 0});
    return (Point){(x - origin.x) / pane->zoom, (y - origin.y) / pane->zoom};
}

Box stage_pane_childs_view(const Editor *editor) {
    const StagePane *pane = editor->stage;
    Point stage = editor_stage_size(editor), world = editor_world_size(pane->editor);
    double left = round(double_clamp(pane->middle.x - stage.x / 2, 0, world.x - stage.x));
    double top = round(double_clamp(pane->middle.y - stage.y / 2, 0, world.y - stage.y));
    return (Box){left, top, left + stage.x, top + stage.y};
}

Box box_around(Box a, Box b) {
    return (Box){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                 fmax(a.bottom, b.bottom)};
}

static gboolean tick(GtkWidget *area, GdkFrameClock *clock, void *data) {
    StagePane *pane = data;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = double_clamp((double)(now - pane->last_tick) / G_USEC_PER_SEC, 0, 0.1);
    pane->last_tick = now;
    if (pane->editor->view_is_ready)
        stage_view_step(pane->editor->view, seconds, &(Error){0});
    gtk_widget_queue_draw(area);
    return G_SOURCE_CONTINUE;
}

static bool show_from(StagePane *pane, Point camera) {
    Editor *editor = pane->editor;
    Error error;
    pane->camera = camera;
    editor->view_is_ready =
        editor->view &&
        stage_view_show(editor->view, editor->model,
                        editor->shows_childs_view ? VIEW_CHILD : VIEW_EDITING, camera, &error);
    if (editor->view && !editor->view_is_ready)
        shell_say(editor, "%s", error.message);
    return editor->view_is_ready;
}

static void follow_camera(StagePane *pane) {
    Box view = stage_pane_childs_view(pane->editor);
    if (view.left != pane->camera.x || view.top != pane->camera.y)
        show_from(pane, (Point){view.left, view.top});
    gtk_widget_queue_draw(pane->area);
}

void stage_pane_show_model(Editor *editor) {
    StagePane *pane = editor->stage;
    pane->hovered = -1;
    show_from(pane, pane->camera);
    follow_camera(pane);
    if (editor->shows_childs_view && !pane->ticker)
        pane->ticker = gtk_widget_add_tick_callback(pane->area, tick, pane, NULL);
    if (!editor->shows_childs_view && pane->ticker) {
        gtk_widget_remove_tick_callback(pane->area, pane->ticker);
        pane->ticker = 0;
    }
}

/* The middle of the view may go anywhere that there is something to see. */
static Box reach_of(const StagePane *pane) {
    const Editor *editor = pane->editor;
    Point world = editor_world_size(pane->editor);
    Box reach = {0, 0, world.x, world.y};
    for (size_t i = 0; editor->view_is_ready && i < editor->model->objects.count; i++)
        reach = box_around(reach, stage_view_box(editor->view, i));
    return reach;
}

static void adjust(GtkAdjustment *adjustment, double middle, double low, double high, double page) {
    gtk_adjustment_configure(adjustment, middle, low, high + page, page / 10, page * 0.8, page);
}

void stage_pane_scroll_to(StagePane *pane, Point middle) {
    Box reach = reach_of(pane);
    Point size = size_of(pane);
    pane->middle = (Point){double_clamp(middle.x, reach.left, reach.right),
                           double_clamp(middle.y, reach.top, reach.bottom)};
    pane->is_adjusting = true;
    adjust(pane->across, pane->middle.x, reach.left, reach.right, size.x / pane->zoom);
    adjust(pane->down, pane->middle.y, reach.top, reach.bottom, size.y / pane->zoom);
    pane->is_adjusting = false;
    follow_camera(pane);
}

static void scrolled(StagePane *pane) {
    if (pane->is_adjusting)
        return;
    pane->middle =
        (Point){gtk_adjustment_get_value(pane->across), gtk_adjustment_get_value(pane->down)};
    follow_camera(pane);
}

static void fit(StagePane *pane) {
    Point size = size_of(pane), stage = editor_stage_size(pane->editor);
    double zoom = fmin((size.x - 2 * FIT_MARGIN) / stage.x, (size.y - 2 * FIT_MARGIN) / stage.y);
    zoom = zoom >= 1 ? floor(zoom) : fmax(zoom, 0.125);
    if (!pane->fits ||
        (zoom == pane->zoom && stage.x == pane->fitted.x && stage.y == pane->fitted.y))
        return;
    Box view = stage_pane_childs_view(pane->editor);
    bool keeps_place = stage.x == pane->fitted.x && stage.y == pane->fitted.y;
    pane->zoom = zoom;
    pane->fitted = stage;
    pane->middle = (Point){(keeps_place ? view.left : 0) + stage.x / 2,
                           (keeps_place ? view.top : 0) + stage.y / 2};
    editor_refresh(pane->editor);
}

void stage_pane_refresh(Editor *editor) {
    StagePane *pane = editor->stage;
    fit(pane);
    if (pane->gesture.kind == GESTURE_NONE)
        stage_pane_scroll_to(pane, pane->middle);
    gtk_widget_queue_draw(pane->area);
}

static void resized(StagePane *pane) {
    fit(pane);
    editor_refresh(pane->editor);
}

static double filling(double middle, double world, double page) {
    return world <= page ? world / 2 : double_clamp(middle, page / 2, world - page / 2);
}

void stage_pane_zoom(Editor *editor, double zoom) {
    StagePane *pane = editor->stage;
    Point world = editor_world_size(pane->editor), size = size_of(pane);
    if (zoom > 0 && zoom < pane->zoom) /* to see more of the world, not more of the desk */
        pane->middle = (Point){filling(pane->middle.x, world.x, size.x / zoom),
                               filling(pane->middle.y, world.y, size.y / zoom)};
    pane->fits = zoom == 0;
    pane->zoom = pane->fits ? 1 : double_clamp(zoom, fmax(0.125, size.x / LARGEST_AREA), 8);
    pane->fitted = (Point){0, 0};
    fit(pane);
    editor_refresh(editor);
}

double stage_pane_zoom_of(const Editor *editor) {
    return editor->stage->zoom;
}

Point stage_pane_middle(const Editor *editor) {
    return editor->stage->middle;
}

void stage_pane_reveal(Editor *editor) {
    StagePane *pane = editor->stage;
    const SceneItem *item = editor->selection.kind > ITEM_PATH ? editor_map_object(editor)
                                                               : editor_only_selected(editor);
    bool is_path = editor->selection.kind == ITEM_PATH;
    if (!item || !editor->view_is_ready || (is_path && !item->path.key_count))
        return;
    Point size = size_of(pane);
    Box seen =
        box_between(stage_pane_to_world(pane, 0, 0), stage_pane_to_world(pane, size.x, size.y));
    Point start =
        is_path ? path_to_world(editor, item, (Point){item->path.keys[0].x, item->path.keys[0].y})
                : (Point){0, 0};
    Box box = is_path ? box_between(start, start)
                      : stage_view_box(editor->view, editor_index_of(editor->model, item));
    if (!boxes_overlap(box, seen))
        stage_pane_scroll_to(pane, (Point){box.right < seen.left || box.left > seen.right
                                               ? (box.left + box.right) / 2
                                               : pane->middle.x,
                                           box.bottom < seen.top || box.top > seen.bottom
                                               ? (box.top + box.bottom) / 2
                                               : pane->middle.y});
}

void stage_pane_focus(Editor *editor) {
    gtk_widget_grab_focus(editor->stage->area);
}

bool stage_pane_is_busy(const Editor *editor) {
    return editor->stage->gesture.kind != GESTURE_NONE;
}

/* Where the whole height already shows, the wheel travels along the world. */
static gboolean wheel_turned(StagePane *pane, GdkEventScroll *event) {
    Point turn = {(event->direction == GDK_SCROLL_RIGHT) - (event->direction == GDK_SCROLL_LEFT),
                  (event->direction == GDK_SCROLL_DOWN) - (event->direction == GDK_SCROLL_UP)};
    if (event->direction == GDK_SCROLL_SMOOTH)
        gdk_event_get_scroll_deltas((GdkEvent *)event, &turn.x, &turn.y);
    Point world = editor_world_size(pane->editor), size = size_of(pane), way;
    if (event->state & GDK_CONTROL_MASK) {
        Point before = stage_pane_to_world(pane, event->x, event->y);
        stage_pane_zoom(pane->editor, pane->zoom * pow(2, -turn.y / 4));
        Point after = stage_pane_to_world(pane, event->x, event->y);
        way = (Point){before.x - after.x, before.y - after.y};
    } else {
        if ((event->state & GDK_SHIFT_MASK) ||
            (world.y * pane->zoom <= size.y && world.x * pane->zoom > size.x))
            turn = (Point){turn.x + turn.y, 0};
        way = (Point){turn.x * WHEEL_PIXELS / pane->zoom, turn.y * WHEEL_PIXELS / pane->zoom};
    }
    stage_pane_scroll_to(pane, point_plus(pane->middle, way));
    pane->pointer = stage_pane_to_world(pane, event->x, event->y);
    if (pane->editor->tool >= TOOL_BRUSH && pane->editor->view_is_ready)
        tiles_hover(pane);
    return GDK_EVENT_STOP;
}

static void dropped(StagePane *pane, GdkDragContext *context G_GNUC_UNUSED, int x, int y,
                    GtkSelectionData *data, guint kind) {
    Point place = stage_pane_to_world(pane, x, y);
    if (kind == DROP_FILES) {
        verb_import_dropped(pane->editor, data, &place);
    } else if (gtk_selection_data_get_length(data) > 0) {
        char *name;
        long asset = strtol((const char *)gtk_selection_data_get_data(data), &name, 10);
        verb_place_asset(pane->editor, (AssetKind)asset, name + 1, place);
    }
}

static gboolean drag_came(StagePane *pane) {
    if (!pane->is_drop_target)
        gtk_widget_queue_draw(pane->area);
    pane->is_drop_target = true;
    return GDK_EVENT_PROPAGATE;
}

static void drag_left(StagePane *pane) {
    pane->is_drop_target = false;
    gtk_widget_queue_draw(pane->area);
}

GtkWidget *stage_pane_create(Editor *editor) {
    static const GtkTargetEntry targets[] = {{ASSET_TARGET, GTK_TARGET_SAME_APP, DROP_ASSET},
                                             {"text/uri-list", 0, DROP_FILES}};
    GtkWidget *grid = gtk_grid_new();
    StagePane *pane = editor->stage = widget_state(grid, sizeof *pane);
    *pane =
        (StagePane){.editor = editor,
                    .area = g_object_new(GTK_TYPE_DRAWING_AREA, "expand", TRUE, "can-focus", TRUE,
                                         "width-request", 200, "height-request", 120, NULL),
                    .across = gtk_adjustment_new(0, 0, 0, 0, 0, 0),
                    .down = gtk_adjustment_new(0, 0, 0, 0, 0, 0),
                    .zoom = 1,
                    .fits = true,
                    .hovered = -1,
                    .pointer = {NAN, NAN},
                    .path_start = {NAN, NAN}};
    gtk_grid_attach(GTK_GRID(grid), pane->area, 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, pane->down), 1, 0,
                    1, 1);
    gtk_grid_attach(GTK_GRID(grid), gtk_scrollbar_new(GTK_ORIENTATION_HORIZONTAL, pane->across), 0,
                    1, 1, 1);
    gtk_widget_add_events(pane->area, GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
    gtk_drag_dest_set(pane->area, GTK_DEST_DEFAULT_ALL, targets, COUNT_OF(targets),
                      GDK_ACTION_COPY);
    g_signal_connect_swapped(pane->area, "draw", G_CALLBACK(stage_paint), pane);
    g_signal_connect_swapped(pane->area, "size-allocate", G_CALLBACK(resized), pane);
    g_signal_connect_swapped(pane->area, "scroll-event", G_CALLBACK(wheel_turned), pane);
    g_signal_connect_swapped(pane->area, "drag-data-received", G_CALLBACK(dropped), pane);
    g_signal_connect_swapped(pane->across, "value-changed", G_CALLBACK(scrolled), pane);
    g_signal_connect_swapped(pane->down, "value-changed", G_CALLBACK(scrolled), pane);
    g_signal_connect_swapped(pane->area, "drag-motion", G_CALLBACK(drag_came), pane);
    g_signal_connect_swapped(pane->area, "drag-leave", G_CALLBACK(drag_left), pane);
    stage_tools_attach(pane);
    return grid;
}
