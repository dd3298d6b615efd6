/* The window's frame: where the panes go, the tool bar and the status line. */
#include "sam/editor/panes.h"

#include "common/folder.h"
#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <string.h>

enum { LEFT_WIDTH = 262, RIGHT_WIDTH = 300, BOTTOM_HEIGHT = 190, WRITING_HEIGHT = 270 };

typedef struct Shell {
    GtkWidget *scene_button, *scene_label, *zoom_label, *middle, *pages, *script_tab, *problems_tab;
    GtkWidget *message, *progress, *verdict, *meter, *meter_label;
} Shell;

static const char style[] =
    ".heading { font-weight: bold; }"
    ".pane-heading { font-weight: bold; padding: 6px 8px; }"
    ".bar { padding: 3px 6px; }"
    ".mistake { color: @error_color; }"
    ".note { background: alpha(@warning_color, 0.18); padding: 6px; border-radius: 4px; }"
    ".inspector entry, .inspector button { min-height: 22px; padding: 1px 6px; }"
    ".palette button { min-height: 22px; padding: 1px 8px; }"
    ".inspector button.image-button { min-width: 16px; padding: 1px 3px; }"
    "iconview { font-size: smaller; }"
    "window:drop(active) iconview { background-color: #D6F5E6; }"
    "notebook tab { min-height: 22px; padding: 1px 12px; }"
    "levelbar block { min-height: 8px; }"
    "levelbar block.filled.fine { background: @success_color; border-color: @success_color; }"
    "levelbar block.filled.near { background: @warning_color; border-color: @warning_color; }"
    "levelbar block.filled.over { background: @error_color; border-color: @error_color; }";

static void scene_picked(void *editor, const char *path) {
    if (*path)
        editor_open_scene(editor, path);
    else
        verb_new_scene(editor);
    stage_pane_focus(editor);
}

static void choose_scene(Editor *editor) {
    const TitleFolder *title = draft_title(editor->draft);
    Arena *arena = &editor->model->arena;
    Choices choices = {0};
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        if (file->kind == ASSET_SCENE)
            ARRAY_PUSH_IN(
                arena, &choices,
                (Choice){.name = file->short_path,
                         .label = *file->language
                                      ? arena_format(arena, "%s (%s)", file->name, file->language)
                                      : file->name});
    }
    ARRAY_PUSH_IN(arena, &choices, (Choice){.name = "", .label = "New scene…"});
    picker_open(editor, editor->shell->scene_button, choices, scene_picked, editor);
}

static GtkWidget *create_scene_button(Editor *editor) {
    Shell *shell = editor->shell;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *caption = gtk_label_new_with_mnemonic("Sce_ne");
    shell->scene_label = widget_label("", "heading");
    g_object_set(shell->scene_label, "width-chars", 10, "max-width-chars", 10, "ellipsize",
                 PANGO_ELLIPSIZE_END, NULL);
    widget_pack(box, caption, false);
    widget_pack(box, shell->scene_label, true);
    widget_pack(box, gtk_image_new_from_icon_name("pan-down-symbolic", GTK_ICON_SIZE_BUTTON),
                false);
    shell->scene_button = widget_prompt_button(box);
    gtk_widget_set_tooltip_text(shell->scene_button, "Open another scene, or make one");
    gtk_label_set_mnemonic_widget(GTK_LABEL(caption), shell->scene_button);
    g_signal_connect_swapped(shell->scene_button, "clicked", G_CALLBACK(choose_scene), editor);
    return shell->scene_button;
}

static GtkWidget *create_tool_bar(Editor *editor) {
    GtkWidget *bar = widget_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10), "bar");
    widget_pack(bar, create_scene_button(editor), false);
    widget_pack(bar, actions_button(editor, "save", true), false);
    widget_pack(bar, actions_button_group(editor, "undo redo", false), false);
    widget_pack(bar, actions_button_group(editor, "select hot-spot words path tiles", true), false);
    widget_pack(bar, actions_button_group(editor, "zoom-out fit zoom-in", false), false);
    widget_pack(bar, editor->shell->zoom_label = widget_label("", "dim-label"), true);
    widget_pack(bar, actions_button_group(editor, "childs-view", true), false);
    widget_pack(bar, widget_styled(actions_button(editor, "play", true), "suggested-action"),
                false);
    widget_pack(bar, actions_button(editor, "stop", false), false);
    return bar;
}

static gboolean show_problems(Editor *editor) {
    shell_show_page(editor, PAGE_PROBLEMS);
    return GDK_EVENT_STOP;
}

static GtkWidget *create_status_line(Editor *editor) {
    Shell *shell = editor->shell;
    GtkWidget *bar = widget_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10), "bar");
    shell->message = widget_label("", NULL);
    gtk_label_set_ellipsize(GTK_LABEL(shell->message), PANGO_ELLIPSIZE_END);
    shell->progress =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "no-show-all", TRUE, NULL);
    shell->verdict = gtk_label_new("");
    g_signal_connect_swapped(shell->verdict, "activate-link", G_CALLBACK(show_problems), editor);
    shell->meter =
        g_object_new(GTK_TYPE_LEVEL_BAR, "width-request", 120, "valign", GTK_ALIGN_CENTER, NULL);
    GtkLevelBar *meter = GTK_LEVEL_BAR(shell->meter);
    for (const char *const *name = (const char *[]){"low", "high", "full", NULL}; *name; name++)
        gtk_level_bar_remove_offset_value(meter, *name);
    gtk_level_bar_add_offset_value(meter, "fine", 0.85);
    gtk_level_bar_add_offset_value(meter, "near", 0.999);
    gtk_level_bar_add_offset_value(meter, "over", 1);
    shell->meter_label = widget_label("", NULL);
    const char *tip = "The memory that this scene needs, against what the smallest computer has. "
                      "Long animations and sounds cost most.";
    gtk_widget_set_tooltip_text(shell->meter, tip);
    gtk_widget_set_tooltip_text(shell->meter_label, tip);
    widget_pack(bar, shell->message, true);
    widget_pack(bar, shell->progress, false);
    widget_pack(bar, shell->verdict, false);
    widget_pack(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL), false);
    widget_pack(bar, shell->meter_label, false);
    widget_pack(bar, shell->meter, false);
    return bar;
}

/* The one that `grows` takes any room that the window gains. */
static GtkWidget *split(GtkOrientation way, GtkWidget *first, GtkWidget *second, int grows,
                        int position) {
    GtkWidget *paned = gtk_paned_new(way);
    gtk_paned_pack1(GTK_PANED(paned), first, grows == 1, false);
    gtk_paned_pack2(GTK_PANED(paned), second, grows == 2, false);
    gtk_paned_set_position(GTK_PANED(paned), position);
    return paned;
}

static GtkWidget *create_panes(Editor *editor, int width, int height) {
    Shell *shell = editor->shell;
    GtkNotebook *pages = GTK_NOTEBOOK(shell->pages = gtk_notebook_new());
    gtk_notebook_set_show_border(pages, false);
    gtk_notebook_append_page(pages, script_pane_create(editor),
                             shell->script_tab = gtk_label_new("Script"));
    gtk_notebook_append_page(pages, tile_palette_create(editor), gtk_label_new("Tiles"));
    gtk_notebook_append_page(pages, problem_list_create(editor),
                             shell->problems_tab = gtk_label_new("Problems"));
    gtk_notebook_append_page(pages, runner_create(editor), gtk_label_new("Output"));
    shell->middle = split(GTK_ORIENTATION_VERTICAL, stage_pane_create(editor), shell->pages, 1,
                          height - BOTTOM_HEIGHT);
    GtkWidget *left = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    widget_pack(left, asset_browser_create(editor), true);
    widget_pack(left, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), false);
    widget_pack(left, asset_viewer_create(editor), false);
    GtkWidget *right = split(GTK_ORIENTATION_VERTICAL, outline_create(editor),
                             inspector_create(editor), 2, height / 4);
    return split(GTK_ORIENTATION_HORIZONTAL, left,
                 split(GTK_ORIENTATION_HORIZONTAL, shell->middle, right, 1,
                       width - LEFT_WIDTH - RIGHT_WIDTH),
                 2, LEFT_WIDTH);
}

static gboolean close_requested(Editor *editor) {
    verb_quit(editor);
    return GDK_EVENT_STOP;
}

void shell_create(Editor *editor) {
    enum { BARS_HEIGHT = 96, USUAL_WIDTH = 1440, USUAL_HEIGHT = 900 };
    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_css_provider_load_from_data(css, style, -1, NULL);
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    GdkRectangle screen = {.width = USUAL_WIDTH, .height = USUAL_HEIGHT};
    GdkMonitor *monitor = gdk_display_get_monitor(gdk_display_get_default(), 0);
    if (monitor)
        gdk_monitor_get_workarea(monitor, &screen);
    int width = MIN(screen.width, USUAL_WIDTH), height = MIN(screen.height, USUAL_HEIGHT);

    GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    editor->window = GTK_WINDOW(window);
    editor->shell = widget_state(window, sizeof(Shell));
    actions_create(editor);
    widget_pack(box, actions_menu_bar(editor), false);
    widget_pack(box, create_tool_bar(editor), false);
    widget_pack(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), false);
    widget_pack(box, create_panes(editor, width, height - BARS_HEIGHT), true);
    widget_pack(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), false);
    widget_pack(box, create_status_line(editor), false);
    g_object_set(window, "child", box, "default-width", width, "default-height", height, NULL);
    g_signal_connect_swapped(window, "delete-event", G_CALLBACK(close_requested), editor);
    gtk_widget_show_all(window);
    stage_pane_focus(editor);
    shell_say(editor, "Drag a picture from Assets onto the stage, or drop in files of your own.");
}

static void refresh_meter(Editor *editor) {
    uint64_t kilobytes = 0;
    for (size_t i = 0; editor->survey && i < editor->survey->scenes.count; i++)
        if (strcmp(editor->survey->scenes.items[i].path, editor->model->file) == 0)
            kilobytes = (editor->survey->scenes.items[i].memory + 1023) / 1024;
    g_autofree char *text = g_strdup_printf(
        "%s %.1f of %.1f MB", kilobytes > SCENE_BUDGET_KB ? "Too much memory:" : "Memory",
        (double)kilobytes / 1024, SCENE_BUDGET_KB / 1024.0);
    gtk_label_set_text(GTK_LABEL(editor->shell->meter_label), kilobytes ? text : "Memory");
    gtk_level_bar_set_value(GTK_LEVEL_BAR(editor->shell->meter),
                            MIN(1, (double)kilobytes / SCENE_BUDGET_KB));
}

static void refresh_verdict(Editor *editor) {
    if (!editor->survey)
        return;
    size_t all = editor->survey->findings.count, errors = editor->survey->error_count;
    size_t count = errors ? errors : all;
    g_autofree char *tab = g_strdup_printf(all ? "Problems (%zu)" : "Problems", all);
    g_autofree char *verdict = g_strdup_printf("<a href=''><span color='%s'>%zu %s%s</span></a>",
                                               errors ? "#CC0000" : "#B86A00", count,
                                               errors ? "error" : "warning", count == 1 ? "" : "s");
    gtk_label_set_text(GTK_LABEL(editor->shell->problems_tab), tab);
    gtk_label_set_markup(GTK_LABEL(editor->shell->verdict), all ? verdict : "No problems");
}

void shell_refresh(Editor *editor) {
    Shell *shell = editor->shell;
    g_autofree char *title =
        g_strdup_printf("%s%s – %s – SAM", workspace_is_unsaved(editor->workspace) ? "• " : "",
                        editor_scene_name(editor), editor_setting(editor, "name"));
    g_autofree char *zoom = g_strdup_printf("%.0f%%", stage_pane_zoom_of(editor) * 100);
    if (g_strcmp0(title, gtk_window_get_title(editor->window)) != 0)
        gtk_window_set_title(editor->window, title);
    g_object_set(shell->scene_label, "label", editor_scene_name(editor), NULL);
    g_object_set(shell->zoom_label, "label", zoom, NULL);
    const char *path = script_pane_path(editor);
    g_autofree char *tab =
        path && workspace_get(editor->workspace, path)
            ? g_strconcat(path_name(path), draft_share_of(editor->draft, path) ? " (shared)" : "",
                          NULL)
            : g_strdup("Script");
    g_object_set(shell->script_tab, "label", tab, NULL);
    refresh_meter(editor);
    refresh_verdict(editor);
}

void shell_show_page(Editor *editor, Page page) {
    GtkPaned *middle = GTK_PANED(editor->shell->middle);
    int highest = gtk_widget_get_allocated_height(GTK_WIDGET(middle)) - WRITING_HEIGHT;
    gtk_notebook_set_current_page(GTK_NOTEBOOK(editor->shell->pages), (int)page);
    if (page == PAGE_SCRIPT && gtk_paned_get_position(middle) > highest)
        gtk_paned_set_position(middle, highest);
}

void shell_swap_page(Editor *editor, Page from, Page to) {
    GtkNotebook *pages = GTK_NOTEBOOK(editor->shell->pages);
    if (gtk_notebook_get_current_page(pages) == (int)from)
        gtk_notebook_set_current_page(pages, (int)to);
}

void shell_say(Editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    widget_set_message(editor->shell->message, text);
}

void shell_show_progress(Editor *editor, double fraction, const char *text) {
    GtkWidget *progress = editor->shell->progress;
    gtk_widget_set_visible(progress, fraction >= 0);
    if (fraction < 0)
        return;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(progress), fraction);
    gtk_label_set_text(GTK_LABEL(editor->shell->verdict), text);
}
