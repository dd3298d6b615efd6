/* Makes the menus, the keys and the buttons from the table of actions. */
#include "sam/editor/action_table.h"

#include "sam/editor/widgets.h"

#include <string.h>

typedef struct {
    Editor *editor;
    const Action *action;
    GtkWidget *widget;
} Control;

typedef struct Actions {
    GPtrArray *controls;
    GtkWidget *pop_up;
    bool is_refreshing;
} Actions;

static bool is_possible(const Editor *editor, const Action *action) {
    unsigned count = editor->selection.names->len;
    unsigned objects = editor->selection.kind != ITEM_OBJECT || !editor->view_is_ready ? 0 : count;
    switch (action->needs) {
    case SELECTION: return count > 0;
    case OBJECTS: return objects > 0;
    case ONE: return objects == 1;
    case THREE: return objects >= 3;
    case CAN_UNDO: return workspace_undo_label(editor->workspace) != NULL;
    case CAN_REDO: return workspace_redo_label(editor->workspace) != NULL;
    case PLAYING: return runner_is_playing(editor);
    default: return true;
    }
}

static void run(Editor *editor, const Action *action) {
    if (!is_possible(editor, action) || stage_pane_is_busy(editor))
        return;
    if (action->run)
        action->run(editor);
    else
        action->run_with(editor, action->argument);
    editor_refresh(editor);
}

static void control_used(const Control *control) {
    if (!control->editor->actions->is_refreshing)
        run(control->editor, control->action);
}

static bool has_keys(const Action *action, const GdkEventKey *event) {
    g_auto(GStrv) choices = g_strsplit(action->keys ? action->keys : "", " ", -1);
    guint latin = event->keyval; /* so that Ctrl+S is the same key on a Greek keyboard */
    if (gdk_keyval_to_unicode(latin) > 0x24F)
        gdk_keymap_translate_keyboard_state(gdk_keymap_get_for_display(gdk_display_get_default()),
                                            event->hardware_keycode, 0, 0, &latin, NULL, NULL,
                                            NULL);
    for (char **choice = choices; *choice; choice++) {
        guint key;
        GdkModifierType held;
        gtk_accelerator_parse(*choice, &key, &held);
        if (key == gdk_keyval_to_lower(latin) &&
            held == (event->state & gtk_accelerator_get_default_mod_mask()))
            return true;
    }
    return false;
}

/* GTK would try accelerators before the focus, and then no one could type a "v". */
static gboolean key_pressed(Editor *editor, GdkEventKey *event) {
    const Action *action = action_table;
    while (action < action_table + action_count && !has_keys(action, event))
        action++;
    if (action == action_table + action_count)
        return GDK_EVENT_PROPAGATE;
    GtkWidget *focus = gtk_window_get_focus(editor->window);
    bool is_typing = GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
    if ((is_typing && !action->beats_typing) || GTK_IS_POPOVER(gtk_grab_get_current()))
        return GDK_EVENT_PROPAGATE;
    if (GTK_IS_ICON_VIEW(focus) && action->needs == OBJECTS)
        return GDK_EVENT_PROPAGATE;
    run(editor, action);
    return GDK_EVENT_STOP;
}

static GtkWidget *add_control(Editor *editor, const Action *action, GtkWidget *widget,
                              const char *signal) {
    Control *control = widget_state(widget, sizeof *control);
    *control = (Control){editor, action, widget};
    g_ptr_array_add(editor->actions->controls, control);
    g_signal_connect_swapped(widget, signal, G_CALLBACK(control_used), control);
    return widget;
}

static const char *label_of(const Action *action) {
    return action->label + (*action->label == '-');
}

static void first_keys(const Action *action, guint *key, GdkModifierType *held) {
    g_autofree char *first =
        action->keys ? g_strndup(action->keys, strcspn(action->keys, " ")) : NULL;
    gtk_accelerator_parse(first ? first : "", key, held);
}

static void add_item(Editor *editor, GtkWidget *menu, const Action *action) {
    GtkWidget *item = action->is_on ? gtk_check_menu_item_new_with_mnemonic(label_of(action))
                                    : gtk_menu_item_new_with_mnemonic(label_of(action));
    if (action->is_choice)
        gtk_check_menu_item_set_draw_as_radio(GTK_CHECK_MENU_ITEM(item), true);
    guint key;
    GdkModifierType held;
    first_keys(action, &key, &held);
    gtk_accel_label_set_accel(GTK_ACCEL_LABEL(gtk_bin_get_child(GTK_BIN(item))), key, held);
    gtk_container_add(GTK_CONTAINER(menu), add_control(editor, action, item, "activate"));
}

void actions_create(Editor *editor) {
    Actions *actions = editor->actions = g_new(Actions, 1);
    *actions = (Actions){.controls = g_ptr_array_new(), .pop_up = gtk_menu_new()};
    for (size_t i = 0; i < action_count; i++)
        if (action_table[i].is_in_pop_up)
            add_item(editor, actions->pop_up, &action_table[i]);
    gtk_menu_attach_to_widget(GTK_MENU(actions->pop_up), GTK_WIDGET(editor->window), NULL);
    gtk_widget_show_all(actions->pop_up);
    g_signal_connect_swapped(editor->window, "key-press-event", G_CALLBACK(key_pressed), editor);
}

GtkWidget *actions_menu_bar(Editor *editor) {
    GtkWidget *bar = gtk_menu_bar_new(), *menu = NULL;
    for (const Action *action = action_table; action < action_table + action_count; action++) {
        if (!action->name) {
            GtkWidget *heading = gtk_menu_item_new_with_mnemonic(action->label);
            gtk_menu_item_set_submenu(GTK_MENU_ITEM(heading), menu = gtk_menu_new());
            gtk_container_add(GTK_CONTAINER(bar), heading);
            continue;
        }
        if (*action->label == '-')
            gtk_container_add(GTK_CONTAINER(menu), gtk_separator_menu_item_new());
        add_item(editor, menu, action);
    }
    return bar;
}

GtkWidget *actions_button(Editor *editor, const char *name, bool with_label) {
    const Action *action = action_table;
    while (g_strcmp0(action->name, name) != 0)
        action++;
    g_autoptr(GString) label = g_string_new(label_of(action));
    g_string_replace(label, "_", "", 0);
    guint key;
    GdkModifierType held;
    first_keys(action, &key, &held);
    g_autofree char *keys = gtk_accelerator_get_label(key, held);
    g_autofree char *tip =
        g_strconcat(action->tip ? action->tip : label->str, key ? " (" : NULL, keys, ")", NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    if (action->icon)
        widget_pack(box, gtk_image_new_from_icon_name(action->icon, GTK_ICON_SIZE_BUTTON), true);
    if (with_label)
        widget_pack(box, gtk_label_new(label->str), false);
    GtkWidget *button = g_object_new(action->is_on ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                                     "child", box, "tooltip-text", tip, "can-focus", FALSE, NULL);
    atk_object_set_name(gtk_widget_get_accessible(button), label->str);
    return add_control(editor, action, button, "clicked");
}

GtkWidget *actions_button_group(Editor *editor, const char *names, bool with_labels) {
    GtkWidget *group = widget_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name; name++)
        widget_pack(group, actions_button(editor, *name, with_labels), false);
    return group;
}

void actions_pop_up_object_menu(Editor *editor, const GdkEvent *event) {
    actions_refresh(editor);
    gtk_menu_popup_at_pointer(GTK_MENU(editor->actions->pop_up), event);
}

void actions_refresh(Editor *editor) {
    Actions *actions = editor->actions;
    actions->is_refreshing = true;
    for (unsigned i = 0; i < actions->controls->len; i++) {
        const Control *control = actions->controls->pdata[i];
        const Action *action = control->action;
        gtk_widget_set_sensitive(control->widget, is_possible(editor, action));
        if (action->is_on)
            g_object_set(control->widget, "active", action->is_on(editor, action->argument), NULL);
        if (GTK_IS_MENU_ITEM(control->widget) &&
            (action->needs == CAN_UNDO || action->needs == CAN_REDO)) {
            const char *step =
                (action->needs == CAN_UNDO ? workspace_undo_label
                                           : workspace_redo_label)(editor->workspace);
            g_autoptr(GString) words = g_string_new(step);
            g_string_replace(words, "_", "__", 0); /* one alone would mark a mnemonic */
            g_autofree char *label = g_strjoin(" ", action->label, words->str, NULL);
            gtk_menu_item_set_label(GTK_MENU_ITEM(control->widget), label);
        }
    }
    actions->is_refreshing = false;
}
