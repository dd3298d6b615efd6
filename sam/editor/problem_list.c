/* What `sam check` would say, kept up to date. Choosing a row goes to the place. */
#include "sam/editor/panes.h"

#include "common/folder.h"
#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <string.h>

enum { COLUMN_ICON, COLUMN_MARKUP, COLUMN_PATH, COLUMN_LINE, COLUMN_COLUMN, MOST_ROWS = 500 };

typedef struct ProblemList {
    GtkWidget *stack;
    GtkTreeView *list;
    GtkListStore *store;
    char *signature;
} ProblemList;

/* A scene that shows the place is better than its text, and the open scene is best. */
static bool go_to_object(Editor *editor, const char *path, int line) {
    if (!scene_model_at_line(editor->model, path, line))
        editor_open_scene(editor, path);
    const SceneItem *item = scene_model_at_line(editor->model, path, line);
    editor_select(editor, item ? item->kind : ITEM_OBJECT, item ? item->name : NULL);
    stage_pane_reveal(editor);
    return !line || inspector_point_at(editor, item, line);
}

static bool go_to_asset(Editor *editor, const char *path) {
    const TitleFolder *title = draft_title(editor->draft);
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        size_t length = strlen(file->short_path);
        if (strncmp(path, file->short_path, length) == 0 &&
            (!path[length] || path[length] == '/')) {
            asset_browser_choose(editor, file->kind, asset_label(editor, file));
            return true;
        }
    }
    return false;
}

static void row_chosen(Editor *editor, GtkTreePath *place) {
    GtkTreeModel *store = GTK_TREE_MODEL(editor->problems->store);
    GtkTreeIter row;
    g_autofree char *path = NULL;
    int line, column;
    gtk_tree_model_get_iter(store, &row, place);
    gtk_tree_model_get(store, &row, COLUMN_PATH, &path, COLUMN_LINE, &line, COLUMN_COLUMN, &column,
                       -1);
    bool is_shown = path_has_extension(path, "sam")
                        ? go_to_object(editor, path, line)
                        : !line && !path_has_extension(path, "nog") && go_to_asset(editor, path);
    if (!is_shown && *path && workspace_get(editor->workspace, path))
        script_pane_open(editor, path, MAX(line, 1), column);
}

void problem_list_next(Editor *editor) {
    ProblemList *problems = editor->problems;
    int count = gtk_tree_model_iter_n_children(GTK_TREE_MODEL(problems->store), NULL);
    shell_show_page(editor, PAGE_PROBLEMS);
    if (count == 0)
        return;
    g_autoptr(GtkTreePath) old = NULL;
    if (gtk_tree_selection_count_selected_rows(gtk_tree_view_get_selection(problems->list)))
        gtk_tree_view_get_cursor(problems->list, &old, NULL);
    g_autoptr(GtkTreePath) next = gtk_tree_path_new_from_indices(
        old ? (gtk_tree_path_get_indices(old)[0] + 1) % count : 0, -1);
    gtk_tree_view_set_cursor(problems->list, next, NULL, false);
    row_chosen(editor, next);
}

void problem_list_refresh(Editor *editor) {
    ProblemList *problems = editor->problems;
    size_t count = editor->survey ? MIN(editor->survey->findings.count, MOST_ROWS) : 0;
    g_autoptr(GString) signature = g_string_new("");
    for (size_t i = 0; i < count; i++) {
        const Finding *finding = &editor->survey->findings.items[i];
        g_string_append_printf(signature, "%s %d %d %s\n", finding->path, finding->line,
                               finding->column, finding->message);
    }
    if (!signature_changes(&problems->signature, signature->str))
        return;
    gtk_list_store_clear(problems->store);
    for (size_t i = 0; i < count; i++) {
        const Finding *finding = &editor->survey->findings.items[i];
        g_autofree char *line = g_strdup_printf(", line %d", finding->line);
        g_autofree char *markup =
            g_markup_printf_escaped("%s  <span alpha='55%%' size='small'>%s%s</span>",
                                    finding->message, finding->path, finding->line ? line : "");
        gtk_list_store_insert_with_values(
            problems->store, NULL, -1, COLUMN_ICON,
            finding->is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic", COLUMN_MARKUP,
            markup, COLUMN_PATH, finding->path, COLUMN_LINE, finding->line, COLUMN_COLUMN,
            finding->column, -1);
    }
    gtk_stack_set_visible_child_name(GTK_STACK(problems->stack), count ? "list" : "none");
}

GtkWidget *problem_list_create(Editor *editor) {
    enum { WRAP_WIDTH = 640 };
    GtkWidget *stack = gtk_stack_new();
    ProblemList *problems = editor->problems = widget_state(stack, sizeof *problems);
    problems->stack = stack;
    problems->store =
        gtk_list_store_new(5, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_INT, G_TYPE_INT);
    GtkTreeView *list = problems->list =
        g_object_new(GTK_TYPE_TREE_VIEW, "model", problems->store, "headers-visible", FALSE,
                     "enable-search", FALSE, "activate-on-single-click", TRUE, NULL);
    GtkCellRenderer *icon = g_object_new(GTK_TYPE_CELL_RENDERER_PIXBUF, "xpad", 6, NULL);
    GtkCellRenderer *text = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "wrap-width", WRAP_WIDTH,
                                         "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    gtk_tree_view_insert_column_with_attributes(list, -1, "", icon, "icon-name", COLUMN_ICON, NULL);
    gtk_tree_view_insert_column_with_attributes(list, -1, "", text, "markup", COLUMN_MARKUP, NULL);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(row_chosen), editor);
    gtk_stack_add_named(GTK_STACK(stack),
                        widget_styled(gtk_label_new("Nothing is wrong."), "dim-label"), "none");
    gtk_stack_add_named(GTK_STACK(stack), widget_scrolled(GTK_WIDGET(list), true), "list");
    return stack;
}
