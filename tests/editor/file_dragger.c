/* Stands in for a file manager: a small window from which the files that it is given can be
 * dragged.
 */
#include <gtk/gtk.h>

static void give_files(char **uris, GdkDragContext *context G_GNUC_UNUSED, GtkSelectionData *data) {
    gtk_selection_data_set_uris(data, uris);
}

int main(int argc, char **argv) {
    gtk_init(&argc, &argv);
    g_auto(GStrv) uris = g_new0(char *, (size_t)argc);
    for (int i = 1; i < argc; i++) {
        g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[i]);
        uris[i - 1] = g_file_get_uri(file);
    }
    GtkWidget *button = gtk_button_new_with_label("Files");
    gtk_drag_source_set(button, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_source_add_uri_targets(button);
    g_signal_connect_swapped(button, "drag-data-get", G_CALLBACK(give_files), uris);
    g_signal_connect(button, "drag-end", gtk_main_quit, NULL);
    gtk_widget_show_all(g_object_new(GTK_TYPE_WINDOW, "title", "Files", "child", button, NULL));
    gtk_main();
    return 0;
}
