#include "sam/editor/panes.h"
#include "sam/editor/widgets.h"

#include <string.h>

enum { COLUMN_PICTURE, COLUMN_LABEL, COLUMN_NAME, PICTURE_SIZE = 32 };

typedef struct {
    GtkWidget *popover, *search, *list;
    GtkTreeModel *filter;
    void (*picked)(void *context, const char *name);
    void *context;
} Picker;

static gboolean is_listed(GtkTreeModel *model, GtkTreeIter *row, void *data) {
    g_autofree char *label = NULL;
    gtk_tree_model_get(model, row, COLUMN_LABEL, &label, -1);
    return search_matches(gtk_entry_get_text(GTK_ENTRY(((Picker *)data)->search)), label);
}

/* The one that was typed in full, or else the first. */
static void search_changed(Picker *picker) {
    gtk_tree_model_filter_refilter(GTK_TREE_MODEL_FILTER(picker->filter));
    GtkTreeSelection *selection = gtk_tree_view_get_selection(GTK_TREE_VIEW(picker->list));
    const char *typed = gtk_entry_get_text(GTK_ENTRY(picker->search));
    GtkTreeIter row;
    for (int i = 0; *typed && gtk_tree_model_iter_nth_child(picker->filter, &row, NULL, i); i++) {
        g_autofree char *label = NULL;
        gtk_tree_model_get(picker->filter, &row, COLUMN_LABEL, &label, -1);
        if (i == 0 || g_ascii_strcasecmp(label, typed) == 0)
            gtk_tree_selection_select_iter(selection, &row);
    }
}

static void pick(Picker *picker) {
    GtkTreeIter row;
    if (!gtk_tree_selection_get_selected(gtk_tree_view_get_selection(GTK_TREE_VIEW(picker->list)),
                                         NULL, &row))
        return;
    g_autofree char *name = NULL;
    gtk_tree_model_get(picker->filter, &row, COLUMN_NAME, &name, -1);
    gtk_widget_hide(picker->popover);
    picker->picked(picker->context, name);
}

static gboolean destroy_popover(void *popover) {
    gtk_widget_destroy(popover);
    return G_SOURCE_REMOVE;
}

static void closed(GtkWidget *popover) {
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, destroy_popover, g_object_ref(popover),
                    g_object_unref);
}

static GtkListStore *list_choices(Editor *editor, Choices choices) {
    GtkListStore *store = gtk_list_store_new(3, GDK_TYPE_PIXBUF, G_TYPE_STRING, G_TYPE_STRING);
    for (size_t i = 0; i < choices.count; i++) {
        const Choice *choice = &choices.items[i];
        GdkPixbuf *large = choice->kind
                               ? thumbnail_of(editor, choice->kind,
                                              choice->pictured ? choice->pictured : choice->name,
                                              choice->kind == ASSET_ANIMATION)
                               : NULL;
        g_autoptr(GdkPixbuf) small =
            large ? gdk_pixbuf_scale_simple(large, PICTURE_SIZE, PICTURE_SIZE, GDK_INTERP_BILINEAR)
                  : NULL;
        gtk_list_store_insert_with_values(store, NULL, -1, COLUMN_PICTURE, small, COLUMN_LABEL,
                                          choice->label ? choice->label : choice->name, COLUMN_NAME,
                                          choice->name, -1);
    }
    return store;
}

void picker_open(Editor *editor, GtkWidget *anchor, Choices choices,
                 void (*picked)(void *context, const char *name), void *context) {
    GtkWidget *popover = gtk_popover_new(anchor), *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    g_autoptr(GtkListStore) store = list_choices(editor, choices);
    g_autoptr(GtkTreeModel) filter = gtk_tree_model_filter_new(GTK_TREE_MODEL(store), NULL);
    Picker *picker = widget_state(popover, sizeof *picker);
    *picker =
        (Picker){popover, gtk_search_entry_new(), gtk_tree_view_new(), filter, picked, context};
    gtk_tree_model_filter_set_visible_func(GTK_TREE_MODEL_FILTER(filter), is_listed, picker, NULL);
    GtkTreeView *list = GTK_TREE_VIEW(picker->list);
    g_object_set(list, "model", filter, "headers-visible", FALSE, "activate-on-single-click", TRUE,
                 "enable-search", FALSE, NULL);
    gtk_tree_view_insert_column_with_attributes(list, -1, "", gtk_cell_renderer_pixbuf_new(),
                                                "pixbuf", COLUMN_PICTURE, NULL);
    gtk_tree_view_insert_column_with_attributes(list, -1, "", gtk_cell_renderer_text_new(), "text",
                                                COLUMN_LABEL, NULL);
    GtkWidget *scrolled = widget_scrolled(picker->list, false);
    gtk_widget_set_size_request(scrolled, 220, int_clamp((int)choices.count * 36, 72, 300));
    widget_pack(box, picker->search, false);
    widget_pack(box, scrolled, true);
    g_object_set(popover, "child", box, "border-width", 6, "position", GTK_POS_BOTTOM, NULL);
    g_signal_connect_swapped(picker->search, "changed", G_CALLBACK(search_changed), picker);
    g_signal_connect_swapped(picker->search, "activate", G_CALLBACK(pick), picker);
    g_signal_connect_swapped(picker->search, "stop-search", G_CALLBACK(gtk_widget_hide), popover);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(pick), picker);
    g_signal_connect(popover, "closed", G_CALLBACK(closed), NULL);
    gtk_widget_show_all(popover);
    gtk_widget_grab_focus(picker->search);
}
