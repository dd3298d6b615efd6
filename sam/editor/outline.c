/* The scene's objects, front first, and then its paths, maps and tilesets. Dragging a row reorders.
 */
#include "sam/editor/panes.h"

#include "common/folder.h"
#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"
#include "sam/project/plain_value.h"

#include <string.h>

enum { COLUMN_ICON, COLUMN_MARKUP, COLUMN_NAME, COLUMN_KIND };

typedef struct Outline {
    Editor *editor;
    GtkTreeView *list;
    GtkListStore *store;
    char *signature;
    unsigned selection_serial;
    bool is_refreshing;
} Outline;

static const SceneItem *item_of_row(const Outline *outline, GtkTreePath *path) {
    GtkTreeIter row;
    g_autofree char *name = NULL;
    int kind = ITEM_OBJECT;
    if (path && gtk_tree_model_get_iter(GTK_TREE_MODEL(outline->store), &row, path))
        gtk_tree_model_get(GTK_TREE_MODEL(outline->store), &row, COLUMN_NAME, &name, COLUMN_KIND,
                           &kind, -1);
    return scene_model_find(outline->editor->model, (ItemKind)kind, name);
}

static void selection_changed(Outline *outline) {
    if (outline->is_refreshing)
        return;
    Editor *editor = outline->editor;
    GList *rows =
        gtk_tree_selection_get_selected_rows(gtk_tree_view_get_selection(outline->list), NULL);
    editor_select(editor, ITEM_OBJECT, NULL);
    for (GList *each = rows; each; each = each->next) {
        const SceneItem *item = item_of_row(outline, each->data);
        if (item && item->kind == ITEM_OBJECT)
            editor_select_also(editor, item->name, true);
        else if (item && each == rows)
            editor_select(editor, item->kind, item->name);
    }
    g_list_free_full(rows, (GDestroyNotify)gtk_tree_path_free);
    stage_pane_reveal(editor);
}

static gboolean pressed(Outline *outline, GdkEventButton *event) {
    if (!gdk_event_triggers_context_menu((GdkEvent *)event))
        return GDK_EVENT_PROPAGATE;
    g_autoptr(GtkTreePath) path = NULL;
    gtk_widget_grab_focus(GTK_WIDGET(outline->list));
    if (gtk_tree_view_get_path_at_pos(outline->list, (int)event->x, (int)event->y, &path, NULL,
                                      NULL, NULL) &&
        !gtk_tree_selection_path_is_selected(gtk_tree_view_get_selection(outline->list), path))
        gtk_tree_view_set_cursor(outline->list, path, NULL, false);
    actions_pop_up_object_menu(outline->editor, (GdkEvent *)event);
    return GDK_EVENT_STOP;
}

/* The scene is changed, and the list then follows it. */
static gboolean dropped(Outline *outline, GdkDragContext *context, int x, int y, guint time) {
    Editor *editor = outline->editor;
    g_autoptr(GtkTreePath) path = NULL;
    GtkTreeViewDropPosition side = GTK_TREE_VIEW_DROP_AFTER;
    gtk_tree_view_get_dest_row_at_pos(outline->list, x, y, &path, &side);
    const SceneItem *object = editor_only_selected(editor), *other = item_of_row(outline, path);
    bool in_front = side == GTK_TREE_VIEW_DROP_BEFORE || side == GTK_TREE_VIEW_DROP_INTO_OR_BEFORE;
    gtk_drag_finish(context, true, false, time);
    if (object && object->kind == ITEM_OBJECT) {
        bool is_below_all = !other || other->kind != ITEM_OBJECT;
        workspace_begin(editor->workspace, "Reorder", NULL);
        scene_reorder(editor->model, object, is_below_all ? editor->model->painted.items[0] : other,
                      in_front && !is_below_all);
        editor_changed(editor);
    }
    return GDK_EVENT_STOP;
}

static const char *icon_of(SceneModel *model, const SceneItem *item) {
    bool is_visible = true;
    const char *visible = item_text(model, item, "visible");
    if (visible && plain_boolean(visible, &is_visible, &(Error){0}) && !is_visible)
        return "view-conceal-symbolic";
    return item->kind == ITEM_PATH                                   ? "mark-location-symbolic"
           : item->kind == ITEM_TILESET                              ? "view-app-grid-symbolic"
           : item->kind == ITEM_MAP || item_text(model, item, "map") ? "view-grid-symbolic"
           : item_text(model, item, "sprite") || item_text(model, item, "background")
               ? "image-x-generic-symbolic"
           : item_text(model, item, "text")  ? "insert-text-symbolic"
           : item_text(model, item, "width") ? "find-location-symbolic"
                                             : "system-run-symbolic";
}

static SceneItems list_rows(SceneModel *model) {
    SceneItems rows = {0};
    for (size_t i = model->painted.count; i-- > 0;)
        ARRAY_PUSH_IN(&model->arena, &rows, model->painted.items[i]);
    for (ItemKind kind = ITEM_PATH; kind < ITEM_KIND_COUNT; kind++)
        for (size_t i = 0; i < model->lists[kind].count; i++)
            ARRAY_PUSH_IN(&model->arena, &rows, &model->lists[kind].items[i]);
    return rows;
}

static bool fill(Outline *outline, SceneItems rows) {
    SceneModel *model = outline->editor->model;
    g_autoptr(GString) signature = g_string_new("");
    for (size_t i = 0; i < rows.count; i++) {
        const SceneItem *item = rows.items[i];
        g_string_append_printf(signature, "%s %s %s %d\n", item->name, item->file,
                               icon_of(model, item), item->is_included);
    }
    if (!signature_changes(&outline->signature, signature->str))
        return false;
    gtk_list_store_clear(outline->store);
    for (size_t i = 0; i < rows.count; i++) {
        const SceneItem *item = rows.items[i];
        g_autofree char *markup =
            g_markup_printf_escaped("%s  <span alpha='55%%' size='small'>%s%s%s</span>", item->name,
                                    item->kind == ITEM_OBJECT ? "" : item_noun(item->kind),
                                    item->is_included ? " from " : "",
                                    item->is_included ? path_stem(&model->arena, item->file) : "");
        gtk_list_store_insert_with_values(outline->store, NULL, -1, COLUMN_ICON,
                                          icon_of(model, item), COLUMN_MARKUP, markup, COLUMN_NAME,
                                          item->name, COLUMN_KIND, item->kind, -1);
    }
    return true;
}

void outline_refresh(Editor *editor) {
    Outline *outline = editor->outline;
    SceneModel *model = editor->model;
    outline->is_refreshing = true;
    SceneItems rows = list_rows(model);
    if (fill(outline, rows) || outline->selection_serial != editor->selection.serial) {
        GtkTreeSelection *selection = gtk_tree_view_get_selection(outline->list);
        SceneItems selected = editor_selected(editor, model);
        gtk_tree_selection_unselect_all(selection);
        for (size_t i = 0; i < rows.count; i++) {
            if (!items_have(selected, rows.items[i]))
                continue;
            g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices((int)i, -1);
            gtk_tree_selection_select_path(selection, path);
            if (selected.count == 1)
                gtk_tree_view_scroll_to_cell(outline->list, path, NULL, false, 0, 0);
        }
    }
    outline->selection_serial = editor->selection.serial;
    outline->is_refreshing = false;
}

GtkWidget *outline_create(Editor *editor) {
    static const GtkTargetEntry row = {"GTK_TREE_MODEL_ROW", GTK_TARGET_SAME_WIDGET, 0};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Outline *outline = editor->outline = widget_state(box, sizeof *outline);
    outline->editor = editor;
    outline->store = gtk_list_store_new(4, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_INT);
    GtkTreeView *list = outline->list =
        g_object_new(GTK_TYPE_TREE_VIEW, "model", outline->store, "headers-visible", FALSE,
                     "enable-search", FALSE, NULL);
    GtkCellRenderer *icon = g_object_new(GTK_TYPE_CELL_RENDERER_PIXBUF, "xpad", 6, NULL);
    GtkCellRenderer *text = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "ypad", 1, NULL);
    gtk_tree_view_insert_column_with_attributes(list, -1, "", icon, "icon-name", COLUMN_ICON, NULL);
    gtk_tree_view_insert_column_with_attributes(list, -1, "", text, "markup", COLUMN_MARKUP, NULL);
    gtk_tree_view_enable_model_drag_source(list, GDK_BUTTON1_MASK, &row, 1, GDK_ACTION_MOVE);
    gtk_tree_view_enable_model_drag_dest(list, &row, 1, GDK_ACTION_MOVE);
    GtkTreeSelection *selection = gtk_tree_view_get_selection(list);
    gtk_tree_selection_set_mode(selection, GTK_SELECTION_MULTIPLE);
    g_signal_connect_swapped(selection, "changed", G_CALLBACK(selection_changed), outline);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(verb_edit_script), editor);
    g_signal_connect_swapped(list, "button-press-event", G_CALLBACK(pressed), outline);
    g_signal_connect_swapped(list, "drag-drop", G_CALLBACK(dropped), outline);

    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    widget_pack(heading, widget_label("Objects", "pane-heading"), false);
    widget_pack(heading, widget_label("front to back", "dim-label"), true);
    widget_pack(heading, widget_styled(actions_button(editor, "forward", false), "flat"), false);
    widget_pack(heading, widget_styled(actions_button(editor, "backward", false), "flat"), false);
    widget_pack(box, heading, false);
    widget_pack(box, widget_scrolled(GTK_WIDGET(list), false), true);
    return box;
}
