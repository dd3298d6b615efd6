#include "sam/editor/stage_pen.h"

#include <math.h>

void set_colour(cairo_t *cairo, unsigned rgb, double alpha) {
    cairo_set_source_rgba(cairo, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0,
                          alpha);
}

void trace_box(const StagePane *pane, cairo_t *cairo, Box box, double inset) {
    const double far = 30000; /* cairo's fixed-point numbers overflow */
    Point from = stage_pane_to_screen(pane, (Point){box.left, box.top});
    Point to = stage_pane_to_screen(pane, (Point){box.right, box.bottom});
    from = (Point){round(double_clamp(from.x, -far, far)), round(double_clamp(from.y, -far, far))};
    to = (Point){round(double_clamp(to.x, -far, far)), round(double_clamp(to.y, -far, far))};
    cairo_rectangle(cairo, from.x + inset, from.y + inset, to.x - from.x - 2 * inset,
                    to.y - from.y - 2 * inset);
}

void stroke(cairo_t *cairo, unsigned rgb, double alpha, double width) {
    cairo_set_line_width(cairo, width + 2);
    set_colour(cairo, 0, 0.35 * alpha);
    cairo_stroke_preserve(cairo);
    cairo_set_line_width(cairo, width);
    set_colour(cairo, rgb, alpha);
    cairo_stroke(cairo);
}

void write_tag(const StagePane *pane, cairo_t *cairo, const char *text, Point at, unsigned rgb) {
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(pane->area, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *markup = g_markup_printf_escaped("<small>%s</small>", valid);
    int width, height;
    pango_layout_set_markup(layout, markup, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    at = (Point){round(at.x), fmax(round(at.y) - height - 2, 0)};
    set_colour(cairo, rgb, 0.92);
    cairo_rectangle(cairo, at.x, at.y, width + 8, height + 2);
    cairo_fill(cairo);
    set_colour(cairo, rgb == PATH || rgb == HOT_SPOT ? 0 : WHITE, 1);
    cairo_move_to(cairo, at.x + 4, at.y + 1);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}
