/* One text file of the title at a time, with the build's findings marked in it. Typing goes
 * straight into the workspace, and so shares its undo, saving and recovery. */
#include "sam/editor/panes.h"

#include "sam/edit/plain_text.h"
#include "sam/editor/widgets.h"

#include <gtksourceview/gtksource.h>
#include <string.h>

enum { PAUSE_MICROSECONDS = 1000000 };

typedef struct ScriptPane {
    Editor *editor;
    GtkWidget *stack, *message, *search;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkSourceSearchContext *finder;
    char *path, *followed; /* the second is the script of the selected object */
    unsigned marked_survey;
    bool is_loading;
    unsigned selection_serial, burst; /* typing with no pause or new line is one step */
    gint64 last_typed;
    int line_count;
} ScriptPane;

const char *script_pane_path(const Editor *editor) {
    return editor->script->path;
}

static char *text_of(GtkTextBuffer *buffer) {
    char *text;
    g_object_get(buffer, "text", &text, NULL);
    return text;
}

static void typed(ScriptPane *pane) {
    Editor *editor = pane->editor;
    if (pane->is_loading || !pane->path)
        return;
    gint64 now = g_get_monotonic_time();
    int line_count = gtk_text_buffer_get_line_count(pane->buffer);
    pane->burst += now - pane->last_typed > PAUSE_MICROSECONDS || line_count > pane->line_count;
    pane->last_typed = now;
    pane->line_count = line_count;
    g_autofree char *plain = text_of(pane->buffer);
    g_autofree char *merged =
        plain_text_merge(workspace_text(editor->workspace, pane->path), plain);
    g_autofree char *merge = g_strdup_printf("%u %s", pane->burst, pane->path);
    workspace_begin(editor->workspace, "Typing", merge);
    workspace_put_text(editor->workspace, pane->path, merged);
    editor_changed(editor);
}

/* Only the stretch that differs is replaced, and the cursor goes there, as it should after undo. */
static void load(ScriptPane *pane) {
    g_autofree char *old = text_of(pane->buffer);
    g_autofree char *fresh = plain_text_of(workspace_text(pane->editor->workspace, pane->path));
    if (strcmp(old, fresh) == 0)
        return;
    Stretch stretch = text_stretch_changed(old, fresh);
    GtkTextIter from, to;
    gtk_text_buffer_get_iter_at_offset(pane->buffer, &from,
                                       (int)g_utf8_strlen(old, (gssize)stretch.start));
    gtk_text_buffer_get_iter_at_offset(pane->buffer, &to,
                                       (int)g_utf8_strlen(old, (gssize)stretch.old_end));
    pane->is_loading = true;
    gtk_text_buffer_delete(pane->buffer, &from, &to);
    gtk_text_buffer_insert(pane->buffer, &from, fresh + stretch.start,
                           (int)(stretch.new_end - stretch.start));
    pane->is_loading = false;
    gtk_text_buffer_place_cursor(pane->buffer, &from);
    gtk_text_view_scroll_mark_onscreen(pane->view, gtk_text_buffer_get_insert(pane->buffer));
}

static void find_place(const ScriptPane *pane, int line, int column, GtkTextIter *place) {
    gtk_text_buffer_get_iter_at_line(pane->buffer, place, line - 1);
    for (int i = 1; i < column && !gtk_text_iter_ends_line(place); i++)
        gtk_text_iter_forward_char(place);
}

void script_pane_open(Editor *editor, const char *path, int line, int column) {
    ScriptPane *pane = editor->script;
    bool is_other = signature_changes(&pane->path, path);
    pane->selection_serial = editor->selection.serial;
    if (is_other) {
        pane->marked_survey = 0;
        script_look_choose(pane->buffer, path);
    }
    script_pane_refresh(editor);
    editor_refresh(editor);
    if (line || is_other) {
        GtkTextIter place;
        find_place(pane, MAX(line, 1), column, &place);
        gtk_text_buffer_place_cursor(pane->buffer, &place);
        gtk_text_view_scroll_to_mark(pane->view, gtk_text_buffer_get_insert(pane->buffer), 0, true,
                                     1, 0.4);
    }
    if (line) {
        shell_show_page(editor, PAGE_SCRIPT);
        gtk_widget_grab_focus(GTK_WIDGET(pane->view));
    }
}

/* The first in the file, or on a line of it; errors come before warnings. */
static const Finding *find_finding(const ScriptPane *pane, int line) {
    const Survey *survey = pane->editor->survey;
    for (size_t i = 0; survey && pane->path && i < survey->findings.count; i++) {
        const Finding *finding = &survey->findings.items[i];
        if (strcmp(finding->path, pane->path) == 0 && (!line || finding->line == line))
            return finding;
    }
    return NULL;
}

static void show_message(ScriptPane *pane) {
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(pane->buffer, &cursor,
                                     gtk_text_buffer_get_insert(pane->buffer));
    const Finding *finding = find_finding(pane, gtk_text_iter_get_line(&cursor) + 1);
    finding = finding ? finding : find_finding(pane, 0);
    gtk_widget_set_visible(pane->message, finding != NULL);
    if (!finding)
        return;
    g_autofree char *line = g_strdup_printf("Line %d: ", finding->line);
    g_autofree char *markup = g_markup_printf_escaped("<span color='%s'><b>%s</b></span>%s",
                                                      finding->is_error ? "#CC0000" : "#B86A00",
                                                      finding->line ? line : "", finding->message);
    gtk_label_set_markup(GTK_LABEL(pane->message), markup);
}

static void mark(ScriptPane *pane, const Finding *finding) {
    const char *kind = finding->is_error ? "error" : "warning";
    GtkTextIter from, to;
    find_place(pane, finding->line, finding->column, &from);
    find_place(pane, finding->line,
               finding->column ? finding->column + MAX(finding->length, 1) : G_MAXINT, &to);
    if (gtk_text_iter_equal(&from, &to) && !gtk_text_iter_starts_line(&from))
        gtk_text_iter_backward_char(&from);
    gtk_text_buffer_apply_tag_by_name(pane->buffer, kind, &from, &to);
    gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(pane->buffer), NULL, kind, &from);
}

/* Marks move with the text, so they are put in again only when there is news. */
static void mark_findings(ScriptPane *pane) {
    const Survey *survey = pane->editor->survey;
    if (pane->marked_survey == pane->editor->survey_count)
        return;
    pane->marked_survey = pane->editor->survey_count;
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(pane->buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(pane->buffer, "error", &start, &end);
    gtk_text_buffer_remove_tag_by_name(pane->buffer, "warning", &start, &end);
    gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(pane->buffer), &start, &end, NULL);
    for (size_t i = 0; survey && i < survey->findings.count; i++)
        if (survey->findings.items[i].line &&
            strcmp(survey->findings.items[i].path, pane->path) == 0)
            mark(pane, &survey->findings.items[i]);
    show_message(pane);
}

void script_pane_follow_selection(Editor *editor) {
    ScriptPane *pane = editor->script;
    const SceneItem *object = editor_only_selected(editor);
    const char *script = object ? item_text(editor->model, object, "script") : NULL;
    bool is_new = signature_changes(&pane->followed, script) ||
                  pane->selection_serial != editor->selection.serial;
    pane->selection_serial = editor->selection.serial;
    const TitleFile *file =
        is_new && script ? draft_find(editor->draft, ASSET_SCRIPT, script) : NULL;
    if (file && !gtk_widget_is_focus(GTK_WIDGET(pane->view)))
        script_pane_open(editor, file->short_path, 0, 0);
}

void script_pane_refresh(Editor *editor) {
    ScriptPane *pane = editor->script;
    bool exists = pane->path && workspace_get(editor->workspace, pane->path);
    gtk_stack_set_visible_child_name(GTK_STACK(pane->stack), exists ? "text" : "none");
    if (exists) {
        gtk_text_view_set_editable(pane->view, workspace_is_text(editor->workspace, pane->path));
        load(pane);
        mark_findings(pane);
    }
}

static gboolean explain(ScriptPane *pane, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip) {
    GtkTextIter place;
    gtk_text_view_window_to_buffer_coords(pane->view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
    if (by_keyboard || !gtk_text_view_get_iter_at_location(pane->view, &place, x, y))
        return false;
    const Finding *finding = find_finding(pane, gtk_text_iter_get_line(&place) + 1);
    g_autofree char *markup = finding ? g_markup_escape_text(finding->message, -1)
                                      : script_hints_explain(pane->editor, &place);
    gtk_tooltip_set_markup(tooltip, markup);
    return markup != NULL;
}

static void find_from(ScriptPane *pane, bool is_next) {
    GtkTextIter from, to, start, end;
    gtk_text_buffer_get_selection_bounds(pane->buffer, &from, &to);
    gtk_source_search_settings_set_search_text(gtk_source_search_context_get_settings(pane->finder),
                                               gtk_entry_get_text(GTK_ENTRY(pane->search)));
    if (gtk_source_search_context_forward(pane->finder, is_next ? &to : &from, &start, &end,
                                          NULL)) {
        gtk_text_buffer_select_range(pane->buffer, &start, &end);
        gtk_text_view_scroll_to_mark(pane->view, gtk_text_buffer_get_insert(pane->buffer), 0.1,
                                     false, 0, 0);
    }
}

static void find_first(ScriptPane *pane) {
    find_from(pane, false);
}

static void find_next(ScriptPane *pane) {
    find_from(pane, true);
}

static void stop_finding(ScriptPane *pane) {
    gtk_entry_set_text(GTK_ENTRY(pane->search), "");
    gtk_widget_hide(pane->search);
    gtk_widget_grab_focus(GTK_WIDGET(pane->view));
}

void script_pane_find(Editor *editor) {
    shell_show_page(editor, PAGE_SCRIPT);
    gtk_widget_show(editor->script->search);
    gtk_widget_grab_focus(editor->script->search);
}

static void add_marking(ScriptPane *pane, const char *kind, GdkRGBA colour) {
    gtk_text_buffer_create_tag(pane->buffer, kind, "underline", PANGO_UNDERLINE_ERROR,
                               "underline-rgba", &colour, NULL);
    GtkSourceMarkAttributes *look = gtk_source_mark_attributes_new();
    colour.alpha = 0.12;
    gtk_source_mark_attributes_set_background(look, &colour);
    gtk_source_view_set_mark_attributes(GTK_SOURCE_VIEW(pane->view), kind, look, *kind == 'e');
    g_object_unref(look);
}

static void create_view(ScriptPane *pane) {
    pane->view =
        g_object_new(GTK_SOURCE_TYPE_VIEW, "monospace", TRUE, "show-line-numbers", TRUE,
                     "auto-indent", TRUE, "tab-width", 4, "insert-spaces-instead-of-tabs", TRUE,
                     "smart-backspace", TRUE, "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE,
                     "left-margin", 4, "has-tooltip", TRUE, NULL);
    pane->buffer = gtk_text_view_get_buffer(pane->view);
    g_object_set(pane->buffer, "max-undo-levels", 0, "implicit-trailing-newline", FALSE, NULL);
    script_look_prepare(pane->editor, pane->buffer);
    pane->finder = gtk_source_search_context_new(GTK_SOURCE_BUFFER(pane->buffer), NULL);
    gtk_source_search_settings_set_wrap_around(gtk_source_search_context_get_settings(pane->finder),
                                               true);
    add_marking(pane, "error", (GdkRGBA){0.9, 0, 0, 1});
    add_marking(pane, "warning", (GdkRGBA){0.9, 0.55, 0, 1});
    g_signal_connect_swapped(pane->buffer, "changed", G_CALLBACK(typed), pane);
    g_signal_connect_swapped(pane->buffer, "notify::cursor-position", G_CALLBACK(show_message),
                             pane);
    g_signal_connect_swapped(pane->view, "query-tooltip", G_CALLBACK(explain), pane);
    script_hints_attach(pane->editor, pane->view);
}

GtkWidget *script_pane_create(Editor *editor) {
    GtkWidget *stack = gtk_stack_new(), *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ScriptPane *pane = editor->script = widget_state(stack, sizeof *pane);
    *pane = (ScriptPane){.editor = editor,
                         .stack = stack,
                         .message = widget_label("", "bar"),
                         .search = gtk_search_entry_new()};
    create_view(pane);
    g_object_set(pane->message, "wrap", TRUE, "no-show-all", TRUE, NULL);
    g_object_set(pane->search, "placeholder-text", "Find", "no-show-all", TRUE, NULL);
    g_signal_connect_swapped(pane->search, "search-changed", G_CALLBACK(find_first), pane);
    g_signal_connect_swapped(pane->search, "activate", G_CALLBACK(find_next), pane);
    g_signal_connect_swapped(pane->search, "stop-search", G_CALLBACK(stop_finding), pane);
    widget_pack(box, pane->search, false);
    widget_pack(box, widget_scrolled(GTK_WIDGET(pane->view), true), true);
    widget_pack(box, pane->message, false);
    gtk_stack_add_named(
        GTK_STACK(stack),
        widget_styled(gtk_label_new("Select an object that has a script, to see it here."),
                      "dim-label"),
        "none");
    gtk_stack_add_named(GTK_STACK(stack), box, "text");
    return stack;
}
