/* The player's picture, and the editor's marks over it. */
#include "sam/editor/stage_pen.h"

#include "player/game/path.h"

#include <math.h>

enum { CURVE_STEPS = 24 };

static void copy_pixels(StagePane *pane, const Image *image) {
    if (!pane->picture || cairo_image_surface_get_width(pane->picture) != image->width ||
        cairo_image_surface_get_height(pane->picture) != image->height) {
        g_clear_pointer(&pane->picture, cairo_surface_destroy);
        pane->picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, image->width, image->height);
    }
    cairo_surface_flush(pane->picture);
    uint32_t *pixels = (uint32_t *)(void *)cairo_image_surface_get_data(pane->picture);
    size_t stride = (size_t)cairo_image_surface_get_stride(pane->picture) / sizeof *pixels;
    for (size_t y = 0; pixels && y < (size_t)image->height; y++) {
        const Colour *row = image->colour + y * (size_t)image->stride;
        for (size_t x = 0; x < (size_t)image->width; x++)
            pixels[y * stride + x] = (uint32_t)channel_to_byte(row[x] >> 10) << 16 |
                                     (uint32_t)channel_to_byte(row[x] >> 5) << 8 |
                                     channel_to_byte(row[x]);
    }
    cairo_surface_mark_dirty(pane->picture);
}

/* Only what is both in view and has something on it is drawn. */
static Rect area_to_draw(const StagePane *pane, Box seen, Box bright) {
    const Editor *editor = pane->editor;
    Box used = bright;
    for (size_t i = 0; !editor->shows_childs_view && i < editor->model->objects.count; i++)
        used = box_around(used, stage_view_box(editor->view, i));
    int left = (int)floor(fmax(seen.left, used.left)), top = (int)floor(fmax(seen.top, used.top));
    return (Rect){left, top,
                  int_clamp((int)ceil(fmin(seen.right, used.right)) - left, 1, LARGEST_AREA),
                  int_clamp((int)ceil(fmin(seen.bottom, used.bottom)) - top, 1, LARGEST_AREA)};
}

static void paint_scene(StagePane *pane, cairo_t *cairo, Box seen, Box bright) {
    Rect area = area_to_draw(pane, seen, bright);
    Error error;
    const Image *image = stage_view_draw(pane->editor->view, area, &error);
    if (!image) {
        write_tag(pane, cairo, error.message, (Point){8, 28}, GUIDE);
        return;
    }
    copy_pixels(pane, image);
    Point corner = stage_pane_to_screen(pane, (Point){area.x, area.y});
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        cairo_save(cairo);
        trace_box(pane, cairo, bright, 0);
        if (!is_inside)
            trace_box(pane, cairo, seen, 0);
        cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_clip(cairo);
        /* Off the stage, what was drawn on black is laid faintly over the desk. */
        cairo_set_operator(cairo, is_inside ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_ADD);
        cairo_translate(cairo, corner.x, corner.y);
        cairo_scale(cairo, pane->zoom, pane->zoom);
        cairo_set_source_surface(cairo, pane->picture, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cairo),
                                 pane->zoom < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
        cairo_paint_with_alpha(cairo, is_inside ? 1 : pane->editor->shows_childs_view ? 0 : 0.5);
        cairo_restore(cairo);
    }
}

static void paint_grid(const StagePane *pane, cairo_t *cairo, Box seen, Point world) {
    int step = pane->zoom < 0.5 ? 4 * GRID_STEP : GRID_STEP;
    for (int x = (int)fmax(seen.left, 0) / step * step; x < fmin(seen.right, world.x); x += step)
        trace_box(pane, cairo, (Box){x, 0, x + 1 / pane->zoom, world.y}, 0);
    for (int y = (int)fmax(seen.top, 0) / step * step; y < fmin(seen.bottom, world.y); y += step)
        trace_box(pane, cairo, (Box){0, y, world.x, y + 1 / pane->zoom}, 0);
    set_colour(cairo, 0x808080, 0.35);
    cairo_fill(cairo);
}

static void paint_handle(cairo_t *cairo, Point at, bool is_round, unsigned fill, unsigned edge) {
    if (is_round)
        cairo_arc(cairo, at.x, at.y, HANDLE_REACH + 1, 0, 2 * G_PI);
    else
        cairo_rectangle(cairo, round(at.x) - 4, round(at.y) - 4, 8, 8);
    set_colour(cairo, fill, 1);
    cairo_fill_preserve(cairo);
    set_colour(cairo, edge, 1);
    cairo_set_line_width(cairo, 2);
    cairo_stroke(cairo);
}

static void paint_object(const StagePane *pane, cairo_t *cairo, size_t index, bool is_selected) {
    static const double dashes[] = {5, 4};
    const Editor *editor = pane->editor;
    const SceneItem *object = &editor->model->objects.items[index];
    Box box = stage_view_box(editor->view, index);
    bool is_blank = stage_view_is_blank(editor->view, index);
    bool is_hidden = !stage_view_field(editor->view, index, FIELD_VISIBLE).boolean;
    bool is_hovered = (int)index == pane->hovered;
    bool is_marked = editor->tool < TOOL_BRUSH && (is_hidden ? !object->is_included : is_blank);
    if (!is_selected && !is_hovered && !is_marked)
        return;
    unsigned rgb = !is_selected          ? (is_blank ? HOT_SPOT : WHITE)
                   : object->is_included ? SELECTED_SHARED
                                         : SELECTED;
    trace_box(pane, cairo, box, is_selected ? 0 : 0.5);
    if (is_blank) {
        set_colour(cairo, HOT_SPOT, 0.22);
        cairo_fill_preserve(cairo);
    }
    cairo_set_dash(cairo, dashes, is_hidden ? 2 : 0, 0);
    stroke(cairo, rgb, is_selected || is_blank || is_hovered ? 1 : 0.6, is_selected ? 2 : 1);
    cairo_set_dash(cairo, NULL, 0, 0);
    g_autofree char *tag = g_strconcat(object->name, is_hidden ? " (hidden)" : "", NULL);
    Point corner = stage_pane_to_screen(pane, box_corner(box, 0));
    if (is_hovered || (is_blank && !is_hidden && pane->zoom > 0.6) ||
        (is_selected && editor->selection.names->len == 1))
        write_tag(pane, cairo, tag, (Point){corner.x + 6, corner.y - 3}, rgb == WHITE ? DESK : rgb);
    for (int i = 0; object == resizable_object(editor) && i < CORNER_COUNT; i++)
        paint_handle(cairo, stage_pane_to_screen(pane, box_corner(box, i)), false, WHITE, rgb);
}

static void paint_turning_handle(const StagePane *pane, cairo_t *cairo) {
    Point root, handle;
    if (!turning_handle(pane, &root, &handle))
        return;
    unsigned rgb = resizable_object(pane->editor)->is_included ? SELECTED_SHARED : SELECTED;
    root = stage_pane_to_screen(pane, root);
    handle = stage_pane_to_screen(pane, handle);
    cairo_move_to(cairo, root.x, root.y);
    cairo_line_to(cairo, handle.x, handle.y);
    stroke(cairo, rgb, 1, 2);
    paint_handle(cairo, handle, true, WHITE, rgb);
}

static Point path_on_screen(const StagePane *pane, const SceneItem *path, Point point) {
    return stage_pane_to_screen(pane, path_to_world(pane->editor, path, point));
}

static void paint_path(const StagePane *pane, cairo_t *cairo, const SceneItem *item) {
    const KeyPath *path = &item->path;
    bool is_active = item == editor_active_path(pane->editor);
    for (size_t i = 1; i < path->key_count; i++) {
        double from = path->keys[i - 1].seconds, length = path->keys[i].seconds - from;
        for (int step = 0; step <= CURVE_STEPS; step++) {
            Point at =
                path_on_screen(pane, item, path_point(path, from + length * step / CURVE_STEPS));
            cairo_line_to(cairo, at.x, at.y);
        }
    }
    stroke(cairo, PATH, is_active ? 1 : 0.75, is_active ? 3 : 2);
    for (size_t i = 0; is_active && i < path->key_count; i++) {
        Point at = path_on_screen(pane, item, (Point){path->keys[i].x, path->keys[i].y});
        g_autofree char *time = g_strdup_printf("%g s", path->keys[i].seconds);
        write_tag(pane, cairo, time, (Point){at.x + 7, at.y - 6}, PATH);
        paint_handle(cairo, at, true, (int)i == pane->editor->selection.key ? SELECTED : WHITE,
                     PATH);
    }
}

static void paint_gesture(const StagePane *pane, cairo_t *cairo, Box seen) {
    const Gesture *gesture = &pane->gesture;
    if (!isnan(pane->path_start.x))
        paint_handle(cairo, stage_pane_to_screen(pane, pane->path_start), true, WHITE, PATH);
    if (gesture->kind == GESTURE_NONE || !gesture->has_moved)
        return;
    if (gesture->kind == GESTURE_MARQUEE || gesture->kind == GESTURE_HOT_SPOT) {
        unsigned rgb = gesture->kind == GESTURE_MARQUEE ? SELECTED : HOT_SPOT;
        trace_box(pane, cairo, box_between(gesture->from, gesture->to), 0.5);
        set_colour(cairo, rgb, 0.2);
        cairo_fill_preserve(cairo);
        stroke(cairo, rgb, 1, 1);
    }
    Point guide = gesture->guide;
    if (!isnan(guide.x))
        trace_box(pane, cairo, (Box){guide.x, seen.top, guide.x + 1 / pane->zoom, seen.bottom}, 0);
    if (!isnan(guide.y))
        trace_box(pane, cairo, (Box){seen.left, guide.y, seen.right, guide.y + 1 / pane->zoom}, 0);
    set_colour(cairo, GUIDE, 1);
    cairo_fill(cairo);
}

static void paint_marks(const StagePane *pane, cairo_t *cairo, Box seen, Point world) {
    const Editor *editor = pane->editor;
    Box view = stage_pane_childs_view(editor);
    if (editor->snaps_to_grid && editor->tool < TOOL_BRUSH)
        paint_grid(pane, cairo, seen, world);
    paint_maps(pane, cairo, seen);
    if (view.right - view.left < world.x || view.bottom - view.top < world.y) {
        trace_box(pane, cairo, view, 0.5);
        stroke(cairo, WHITE, 0.8, 1);
        write_tag(pane, cairo, "What the child sees",
                  stage_pane_to_screen(pane, box_corner(view, 2)), DESK);
    }
    SceneItems selected = editor_selected(editor, editor->model);
    for (size_t i = 0; i < editor->model->objects.count; i++)
        paint_object(pane, cairo, i, items_have(selected, &editor->model->objects.items[i]));
    for (size_t i = 0; i < editor->model->paths.count; i++)
        paint_path(pane, cairo, &editor->model->paths.items[i]);
    paint_turning_handle(pane, cairo);
    paint_gesture(pane, cairo, seen);
}

static void write_notice(const StagePane *pane, cairo_t *cairo, const char *text) {
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(pane->area, text);
    pango_layout_set_width(layout, gtk_widget_get_allocated_width(pane->area) * PANGO_SCALE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    set_colour(cairo, WHITE, 0.8);
    cairo_move_to(cairo, 0, gtk_widget_get_allocated_height(pane->area) / 2.0 - 10);
    pango_cairo_show_layout(cairo, layout);
}

gboolean stage_paint(StagePane *pane, cairo_t *cairo) {
    Editor *editor = pane->editor;
    set_colour(cairo, DESK, 1);
    cairo_paint(cairo);
    if (!editor->view_is_ready) {
        write_notice(pane, cairo,
                     editor->survey ? "The scene cannot be shown. Problems says why."
                                    : "Getting the pictures and sounds ready…");
        return GDK_EVENT_STOP;
    }
    Box seen = box_between(stage_pane_to_world(pane, 0, 0),
                           stage_pane_to_world(pane, gtk_widget_get_allocated_width(pane->area),
                                               gtk_widget_get_allocated_height(pane->area)));
    Point world = editor_world_size(editor);
    paint_scene(pane, cairo, seen,
                editor->shows_childs_view ? stage_pane_childs_view(editor)
                                          : (Box){0, 0, world.x, world.y});
    if (!editor->shows_childs_view)
        paint_marks(pane, cairo, seen, world);
    if (pane->is_drop_target) {
        trace_box(pane, cairo, seen, 2);
        stroke(cairo, DROP, 1, 4);
    }
    if (!workspace_is_text(editor->workspace, editor->model->file))
        write_notice(pane, cairo, "This scene's file cannot be read. Problems says why.");
    else if (!*editor->model->background && editor->model->objects.count == 0)
        write_notice(pane, cairo, "Drag a background here from Assets, and then some sprites.");
    return GDK_EVENT_STOP;
}
