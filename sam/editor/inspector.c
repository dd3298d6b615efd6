#include "sam/editor/inspector.h"

#include "common/folder.h"

#include <string.h>

typedef struct Inspector {
    GtkWidget *heading, *note, *groups;
    GPtrArray *rows, *expanders; /* for each setting, its row and its group's expander or NULL */
    char *signature;
    unsigned selection_serial;
} Inspector;

static GtkGrid *add_group(Inspector *inspector, const char *name, GtkWidget **expander) {
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);
    *expander = NULL;
    if (*name) {
        *expander = g_object_new(GTK_TYPE_EXPANDER, "label-widget", widget_label(name, "heading"),
                                 "child", grid, NULL);
        gtk_widget_set_margin_top(grid, 2);
    }
    widget_pack(inspector->groups, *name ? *expander : grid, false);
    return GTK_GRID(grid);
}

static void destroy_child(GtkWidget *child, void *unused G_GNUC_UNUSED) {
    gtk_widget_hide(child);
    gtk_widget_destroy(child);
}

static void lay_out(Editor *editor, SettingList settings) {
    Inspector *inspector = editor->inspector;
    g_ptr_array_set_size(inspector->rows, 0);
    g_ptr_array_set_size(inspector->expanders, 0);
    gtk_container_foreach(GTK_CONTAINER(inspector->groups), destroy_child, NULL);
    GtkGrid *grid = NULL;
    GtkWidget *expander = NULL;
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        if (i == 0 || strcmp(setting->group, setting[-1].group) != 0)
            grid = add_group(inspector, setting->group, &expander);
        g_ptr_array_add(inspector->rows, row_create(editor, setting, grid, (int)i));
        g_ptr_array_add(inspector->expanders, expander);
    }
    gtk_widget_show_all(inspector->groups);
}

/* So that all that makes an object unusual is in sight. */
static void open_groups_in_use(Editor *editor, SettingList settings) {
    bool is_open = false;
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        GtkWidget *expander = editor->inspector->expanders->pdata[i];
        is_open |= group_is_prominent(setting->group) || inspector_read(editor, setting);
        if (i + 1 < settings.count && strcmp(setting->group, setting[1].group) == 0)
            continue;
        if (expander)
            gtk_expander_set_expanded(GTK_EXPANDER(expander), is_open);
        is_open = false;
    }
}

static void refresh_heading(Editor *editor) {
    Inspector *inspector = editor->inspector;
    Arena *arena = &editor->model->arena;
    SceneItems selected = editor_selected(editor, editor->model);
    const char *heading =
        selected.count == 0 ? arena_format(arena, "Scene: %s", editor_scene_name(editor))
        : selected.count > 1
            ? arena_format(arena, "%zu objects", selected.count)
            : arena_format(arena, "%s: %s",
                           inspector_label(item_noun(selected.items[0]->kind), arena),
                           selected.items[0]->name);
    const SceneItem *path = editor->selection.key >= 0 ? editor_active_path(editor) : NULL;
    if (path)
        heading = arena_format(arena, "Key %d of %s", editor->selection.key + 1, path->name);
    const char *note =
        selected.count > 1
            ? arena_format(arena, "These are the values of %s. A change goes to them all.",
                           selected.items[0]->name)
            : NULL;
    for (size_t i = 0; i < selected.count; i++)
        if (selected.items[i]->is_included)
            note = arena_format(
                arena, "Shared from the scene '%s'. A change shows wherever that is included.",
                path_stem(arena, selected.items[i]->file));
    const char *share = draft_share_of(editor->draft, selected.count ? selected.items[0]->file
                                                                     : editor->model->file);
    if (share)
        note = arena_format(arena, "This is in %s. A change shows in every title that shares it.",
                            share);
    if (!workspace_is_text(editor->workspace, editor->model->file))
        note = "This scene's file is not UTF-8 text, so it cannot be changed here.";
    gtk_label_set_text(GTK_LABEL(inspector->heading), heading);
    gtk_label_set_text(GTK_LABEL(inspector->note), note ? note : "");
    gtk_widget_set_visible(inspector->note, note != NULL);
}

void inspector_refresh(Editor *editor) {
    Inspector *inspector = editor->inspector;
    GtkWidget *grab = gtk_grab_get_current();
    refresh_heading(editor);
    SettingList settings = inspector_settings(editor);
    g_autoptr(GString) signature = g_string_new("");
    for (size_t i = 0; i < settings.count; i++) {
        const Setting *setting = &settings.items[i];
        g_string_append_printf(signature, "%s %d %d %d %s\n", setting->key, setting->home,
                               setting->form, setting->offer, setting->doc);
    }
    /* A picker that is open belongs to a row. */
    if (GTK_IS_POPOVER(grab) && g_strcmp0(signature->str, inspector->signature) != 0) {
        g_signal_connect_swapped(grab, "destroy", G_CALLBACK(editor_refresh), editor);
        return;
    }
    bool is_new = signature_changes(&inspector->signature, signature->str);
    if (is_new)
        lay_out(editor, settings);
    if (is_new || inspector->selection_serial != editor->selection.serial)
        open_groups_in_use(editor, settings);
    inspector->selection_serial = editor->selection.serial;
    for (size_t i = 0; i < settings.count; i++)
        row_refresh(inspector->rows->pdata[i], &settings.items[i]);
}

void inspector_finish_typing(Editor *editor) {
    for (unsigned i = 0; i < editor->inspector->rows->len; i++)
        row_finish_typing(editor->inspector->rows->pdata[i]);
}

bool inspector_point_at(Editor *editor, const SceneItem *item, int line) {
    const IniSection *section = item ? item->section : &editor->model->settings;
    inspector_refresh(editor);
    SettingList settings = inspector_settings(editor);
    for (size_t i = 0; i < MIN(settings.count, editor->inspector->rows->len); i++) {
        const IniEntry *entry = ini_section_find(section, settings.items[i].key);
        if (entry && entry->line == line) {
            row_focus(editor->inspector->rows->pdata[i]);
            return true;
        }
    }
    return item && line == section->line;
}

GtkWidget *inspector_create(Editor *editor) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *content =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                     "margin-start", 8, "margin-end", 6, "margin-bottom", 8, NULL);
    Inspector *inspector = editor->inspector = widget_state(box, sizeof *inspector);
    *inspector =
        (Inspector){.heading = widget_label("", "pane-heading"),
                    .note = widget_label("", "note"),
                    .groups = widget_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "inspector"),
                    .rows = g_ptr_array_new(),
                    .expanders = g_ptr_array_new()};
    gtk_label_set_ellipsize(GTK_LABEL(inspector->heading), PANGO_ELLIPSIZE_END);
    g_object_set(inspector->note, "wrap", TRUE, "no-show-all", TRUE, NULL);
    widget_pack(content, inspector->note, false);
    widget_pack(content, inspector->groups, false);
    GtkWidget *scrolled = widget_scrolled(content, false);
    gtk_container_set_focus_vadjustment(
        GTK_CONTAINER(content), gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scrolled)));
    widget_pack(box, inspector->heading, false);
    widget_pack(box, scrolled, true);
    return box;
}
