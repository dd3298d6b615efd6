/* Highlighting in the script pane. GtkSourceView reads rules and colours only from files, so the
 * built-in ones are written to the editor's own folder. */
#include "sam/editor/panes.h"

#include "common/folder.h"

#include <gtksourceview/gtksource.h>

/* mk/editor.mk makes both. */
static const uint8_t rules[] = {
#include <noggin_lang.inc>
};
static const uint8_t colours[] = {
#include <script_colours.inc>
};

/* A failure costs only the colours. */
static void write_out(const char *folder, const char *name, const uint8_t *text, size_t size) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_file_set_contents_full(path, (const char *)text, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600,
                             NULL);
}

void script_look_prepare(Editor *editor, GtkTextBuffer *buffer) {
    const char *home = draft_home(editor->draft);
    write_out(home, "noggin.lang", rules, sizeof rules);
    write_out(home, "colours.xml", colours, sizeof colours);

    GtkSourceLanguageManager *languages = gtk_source_language_manager_get_default();
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, home);
    g_strv_builder_addv(builder,
                        (const char **)gtk_source_language_manager_get_search_path(languages));
    g_auto(GStrv) folders = g_strv_builder_end(builder);
    gtk_source_language_manager_set_search_path(languages, folders);

    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(editor->window)),
                                GTK_STATE_FLAG_NORMAL, &ink);
    GtkSourceStyleSchemeManager *schemes = gtk_source_style_scheme_manager_get_default();
    gtk_source_style_scheme_manager_prepend_search_path(schemes, home);
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(buffer),
        gtk_source_style_scheme_manager_get_scheme(schemes, ink.green > 0.5 ? "oblivion" : "sam"));
}

void script_look_choose(GtkTextBuffer *buffer, const char *path) {
    const char *name = path_has_extension(path, "nog")  ? "noggin"
                       : path_has_extension(path, "po") ? "gettext-translation"
                                                        : "ini";
    gtk_source_buffer_set_language(
        GTK_SOURCE_BUFFER(buffer),
        gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(), name));
}
