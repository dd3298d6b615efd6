#include "sam/editor/inspector.h"

#include "common/text.h"
#include "sam/editor/verbs.h"
#include "sam/project/document.h"
#include "sam/project/plain_value.h"

#include <math.h>
#include <string.h>

struct Row {
    Editor *editor;
    Setting setting; /* its strings are interned */
    GtkWidget *label, *control, *shown, *reset;
    unsigned revision, serial; /* of the workspace and the selection, when it last showed them */
    bool is_refreshing, is_stale;
};

static void set_style(GtkWidget *widget, const char *style, bool is_on) {
    (is_on ? gtk_style_context_add_class
           : gtk_style_context_remove_class)(gtk_widget_get_style_context(widget), style);
}

static void complain(Row *row, const char *prefix, const Error *error) {
    set_style(row->control, "error", true);
    shell_say(row->editor, "%s%s%s", prefix, *prefix ? " " : "", error->message);
}

/* What is typed into one field is one step. */
static void store(Row *row, const char *value, bool is_typed) {
    Editor *editor = row->editor;
    const char *name = gtk_label_get_text(GTK_LABEL(row->label));
    g_autofree char *label = g_strconcat(value ? "Set " : "Reset ", name, NULL);
    g_autofree char *merge =
        g_strdup_printf("%p %u %d", (void *)row, editor->selection.serial, editor->selection.key);
    Error error;
    workspace_begin(editor->workspace, label, is_typed ? merge : NULL);
    if (!inspector_write(editor, &row->setting, value, &error)) {
        complain(row, "", &error);
        return;
    }
    if (gtk_style_context_has_class(gtk_widget_get_style_context(row->control), "error"))
        shell_say(editor, "%s", "");
    set_style(row->control, "error", false);
    if (is_typed)
        row->revision = workspace_revision(editor->workspace);
    editor_changed(editor);
}

/* Half a name would be a rename, and half a number would crop the map. */
static bool waits_for_enter(const Row *row) {
    return row->setting.home == IN_NAME || row->setting.home == IN_MAP_SIZE;
}

static void typed(Row *row) {
    if (row->is_refreshing || waits_for_enter(row))
        return;
    const char *text = gtk_entry_get_text(GTK_ENTRY(row->control));
    g_autofree char *value = row->setting.form == AS_TEXT
                                 ? ini_value_quoted(text, false)
                                 : g_strstrip(g_strdelimit(g_strdup(text), "\r\n", ' '));
    double number;
    Error error;
    if (*value && row->setting.form == AS_NUMBER &&
        !(*value == '#' && row->setting.home == IN_ITEM ? plain_colour
                                                        : plain_number)(value, &number, &error))
        complain(row, gtk_label_get_text(GTK_LABEL(row->label)), &error);
    else if (*value || !row->setting.is_required)
        store(row, *value ? value : NULL, true);
}

void row_finish_typing(Row *row) {
    Editor *editor = row->editor;
    if (!waits_for_enter(row) || row->serial != editor->selection.serial ||
        row->revision != workspace_revision(editor->workspace))
        return;
    g_autofree char *text = g_strstrip(g_strdup(gtk_entry_get_text(GTK_ENTRY(row->control))));
    Error error;
    if (row->setting.home == IN_MAP_SIZE &&
        g_strcmp0(text, inspector_read(editor, &row->setting)) != 0)
        store(row, text, true);
    else if (row->setting.home == IN_NAME && !verb_rename_selected(editor, text, &error))
        complain(row, "", &error);
}

static gboolean left(Row *row) {
    if (gtk_widget_get_mapped(row->control) && !row->is_refreshing) {
        row_finish_typing(row);
        row->is_stale = true;
        editor_refresh(row->editor);
    }
    return GDK_EVENT_PROPAGATE;
}

static gboolean key_pressed(Row *row, GdkEventKey *event) {
    int direction = (event->keyval == GDK_KEY_Up) - (event->keyval == GDK_KEY_Down);
    if (event->keyval == GDK_KEY_Escape && waits_for_enter(row))
        gtk_entry_set_text(GTK_ENTRY(row->control), inspector_read(row->editor, &row->setting));
    if (event->keyval == GDK_KEY_Escape || event->keyval == GDK_KEY_Return ||
        event->keyval == GDK_KEY_KP_Enter) {
        row_finish_typing(row);
        stage_pane_focus(row->editor);
        return GDK_EVENT_STOP;
    }
    if (!direction || row->setting.form != AS_NUMBER)
        return GDK_EVENT_PROPAGATE;
    const char *text = gtk_entry_get_text(GTK_ENTRY(row->control));
    bool is_fine = text_has_word("scale alpha bounce parallax seconds", row->setting.key);
    double step = (is_fine ? 0.1 : 1) * (event->state & GDK_SHIFT_MASK ? 10 : 1);
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    ini_value_number(g_ascii_strtod(*text ? text : row->setting.usual, NULL) + direction * step,
                     number);
    gtk_entry_set_text(GTK_ENTRY(row->control), number);
    row_finish_typing(row);
    return GDK_EVENT_STOP;
}

static void toggled(Row *row) {
    if (!row->is_refreshing)
        store(row, gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(row->control)) ? "true" : "false",
              false);
}

static void coloured(Row *row) {
    GdkRGBA colour;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(row->control), &colour);
    g_autofree char *value = g_strdup_printf("#%02lX%02lX%02lX", lround(colour.red * 255),
                                             lround(colour.green * 255), lround(colour.blue * 255));
    store(row, value, false);
}

static void picked(void *context, const char *name) {
    Row *row = context;
    if (!*name) {
        verb_attach_new_script(row->editor);
        return;
    }
    bool is_list = row->setting.form == AS_LIST;
    const char *old = is_list ? inspector_read(row->editor, &row->setting) : NULL;
    g_autofree char *item = ini_value_quoted(name, is_list);
    g_autofree char *value = old && *old ? g_strjoin(", ", old, item, NULL) : g_strdup(item);
    store(row, value, false);
    stage_pane_focus(row->editor);
}

static void pick(Row *row, GtkWidget *anchor) {
    picker_open(row->editor, anchor, inspector_choices(row->editor, &row->setting), picked, row);
}

static void reset(Row *row) {
    store(row, NULL, false);
}

static GtkWidget *create_control(Row *row) {
    GtkWidget *control, *box;
    switch (row->setting.form) {
    case AS_FLAG:
        g_signal_connect_swapped(control = gtk_check_button_new(), "toggled", G_CALLBACK(toggled),
                                 row);
        return control;
    case AS_COLOUR:
        g_signal_connect_swapped(control = gtk_color_button_new(), "color-set",
                                 G_CALLBACK(coloured), row);
        return control;
    case AS_CHOICE:
        box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
        widget_pack(box, row->shown = widget_label("", NULL), true);
        widget_pack(box, gtk_image_new_from_icon_name("pan-down-symbolic", GTK_ICON_SIZE_BUTTON),
                    false);
        gtk_label_set_ellipsize(GTK_LABEL(row->shown), PANGO_ELLIPSIZE_END);
        control = widget_prompt_button(box);
        g_signal_connect_swapped(control, "clicked", G_CALLBACK(pick), row);
        return control;
    default:
        control = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, NULL);
        g_signal_connect_swapped(control, "changed", G_CALLBACK(typed), row);
        g_signal_connect_swapped(control, "focus-out-event", G_CALLBACK(left), row);
        g_signal_connect_swapped(control, "key-press-event", G_CALLBACK(key_pressed), row);
        return control;
    }
}

static void keep_setting(Row *row, const Setting *setting) {
    row->setting = *setting;
    const char **texts[] = {&row->setting.group, &row->setting.label, &row->setting.key,
                            &row->setting.doc,   &row->setting.words, &row->setting.usual};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = g_intern_string(*texts[i]);
}

static GtkWidget *create_extra(Row *row) {
    GtkWidget *button = NULL;
    if (row->setting.home == IN_SCRIPT) {
        button = widget_icon_button("document-edit-symbolic", "Edit the script (Ctrl+E)");
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(verb_edit_script), row->editor);
    } else if (row->setting.offer != OFFER_NOTHING && row->setting.form != AS_CHOICE) {
        button = row->setting.form == AS_LIST
                     ? widget_icon_button("list-add-symbolic", "Add one to the list")
                     : widget_icon_button("pan-down-symbolic", "Choose an asset's name");
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(pick), row);
    }
    return button;
}

Row *row_create(Editor *editor, const Setting *setting, GtkGrid *grid, int top) {
    GtkWidget *box = widget_styled(g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL), "linked");
    Row *row = widget_state(box, sizeof *row);
    *row = (Row){.editor = editor, .label = widget_label(setting->label, NULL), .is_stale = true};
    keep_setting(row, setting);
    widget_pack(box, row->control = create_control(row), true);
    GtkWidget *extra = create_extra(row);
    if (extra) {
        gtk_button_set_relief(GTK_BUTTON(extra), GTK_RELIEF_NORMAL);
        widget_pack(box, extra, false);
    }
    g_autofree char *doc = g_strdelimit(g_strdup(setting->doc), "`", '\'');
    g_object_set(row->label, "use-underline", setting->home != IN_ITEM, "mnemonic-widget",
                 row->control, "tooltip-text", doc, "width-chars", 11, "max-width-chars", 11,
                 "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    row->reset = widget_icon_button("edit-clear-symbolic", "Back to the usual");
    gtk_widget_set_can_focus(row->reset, false);
    g_signal_connect_swapped(row->reset, "clicked", G_CALLBACK(reset), row);
    gtk_grid_attach(grid, row->label, 0, top, 1, 1);
    gtk_grid_attach(grid, box, 1, top, 1, 1);
    gtk_grid_attach(grid, row->reset, 2, top, 1, 1);
    return row;
}

static void show_value(Row *row, const char *value) {
    const char *text = value ? value_text(value, &row->editor->model->arena) : row->setting.usual;
    bool flag = false;
    double number = 0xFFFFFF;
    if (row->setting.form == AS_FLAG) {
        flag = plain_boolean(text, &flag, &(Error){0}) && flag;
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(row->control), flag);
    } else if (row->setting.form == AS_COLOUR) {
        unsigned rgb = plain_colour(text, &number, &(Error){0}) ? (unsigned)number : 0xFFFFFF;
        gtk_color_chooser_set_rgba(
            GTK_COLOR_CHOOSER(row->control),
            &(GdkRGBA){(rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1});
    } else if (row->setting.form == AS_CHOICE) {
        gtk_label_set_text(GTK_LABEL(row->shown), *text ? text : "none");
        set_style(row->shown, "dim-label", !value);
    } else {
        gtk_entry_set_placeholder_text(GTK_ENTRY(row->control), row->setting.usual);
        gtk_entry_set_text(GTK_ENTRY(row->control), !value                         ? ""
                                                    : row->setting.form == AS_LIST ? value
                                                                                   : text);
    }
}

void row_refresh(Row *row, const Setting *setting) {
    Editor *editor = row->editor;
    const char *value = inspector_read(editor, setting);
    unsigned revision = workspace_revision(editor->workspace);
    bool is_typing = GTK_IS_ENTRY(row->control) && gtk_widget_is_focus(row->control) &&
                     !row->is_stale && row->revision == revision &&
                     row->serial == editor->selection.serial;
    keep_setting(row, setting);
    row->is_refreshing = true;
    if (!is_typing) {
        show_value(row, value);
        set_style(row->control, "error", false);
    }
    bool can_reset = value && !setting->is_required;
    gtk_widget_set_child_visible(row->reset, can_reset);
    row->is_refreshing = row->is_stale = false;
    row->revision = revision;
    row->serial = editor->selection.serial;
}

/* Once the row has been laid out, so that its picker has something to point at. */
static gboolean click_later(void *button) {
    if (gtk_widget_get_mapped(button))
        gtk_button_clicked(button);
    return G_SOURCE_REMOVE;
}

void row_focus(Row *row) {
    GtkWidget *expander = gtk_widget_get_ancestor(row->control, GTK_TYPE_EXPANDER);
    if (expander)
        gtk_expander_set_expanded(GTK_EXPANDER(expander), true);
    gtk_widget_grab_focus(row->control);
    if (row->setting.form == AS_CHOICE)
        g_idle_add_full(G_PRIORITY_LOW, click_later, g_object_ref(row->control), g_object_unref);
}
