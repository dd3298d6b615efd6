#include "sam/editor/widgets.h"

#include <string.h>

static GtkWidget *new_message(GtkWindow *parent, const char *text, const char *detail) {
    GtkWidget *dialog = gtk_message_dialog_new(parent, GTK_DIALOG_MODAL, GTK_MESSAGE_OTHER,
                                               GTK_BUTTONS_NONE, "%s", text);
    g_autofree char *valid = g_utf8_make_valid(detail, -1);
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", valid);
    gtk_window_set_title(GTK_WINDOW(dialog), text);
    /* The title is for the window list. The dialog says it once already. */
    gtk_window_set_titlebar(GTK_WINDOW(dialog), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_container_set_border_width(
        GTK_CONTAINER(
            gtk_widget_get_parent(gtk_message_dialog_get_message_area(GTK_MESSAGE_DIALOG(dialog)))),
        12);
    return dialog;
}

int dialog_ask(GtkWindow *parent, const char *question, const char *detail,
               const char *const *buttons) {
    GtkWidget *dialog = new_message(parent, question, detail), *last = NULL;
    int count = 0;
    for (; buttons[count]; count++)
        last = gtk_dialog_add_button(GTK_DIALOG(dialog), buttons[count], count);
    widget_styled(last, "suggested-action");
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), count - 1);
    gtk_widget_grab_focus(last);
    int answer = gtk_dialog_run(GTK_DIALOG(dialog));
    gtk_widget_destroy(dialog);
    return MAX(answer, -1);
}

void dialog_tell(GtkWindow *parent, const char *what, const char *detail) {
    dialog_ask(parent, what, detail, (const char *[]){"_OK", NULL});
}

void dialog_name(Editor *editor, const char *title, const char *button, const char *first,
                 AcceptName *accept, const void *context) {
    GtkWidget *dialog =
        gtk_dialog_new_with_buttons(title, editor->window, GTK_DIALOG_MODAL, "_Cancel",
                                    GTK_RESPONSE_CANCEL, button, GTK_RESPONSE_OK, NULL);
    GtkWidget *box = gtk_dialog_get_content_area(GTK_DIALOG(dialog)), *entry = gtk_entry_new();
    GtkWidget *why = widget_label("", "mistake");
    g_object_set(box, "spacing", 8, "border-width", 12, NULL);
    g_object_set(entry, "text", first, "activates-default", TRUE, "width-chars", 32, NULL);
    g_object_set(why, "wrap", TRUE, "max-width-chars", 40, NULL);
    widget_pack(box, widget_label(title, "heading"), false);
    widget_pack(box, entry, false);
    widget_pack(box, why, false);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_OK);
    gtk_widget_show_all(box);
    while (gtk_dialog_run(GTK_DIALOG(dialog)) == GTK_RESPONSE_OK) {
        g_autofree char *name = g_strstrip(g_strdup(gtk_entry_get_text(GTK_ENTRY(entry))));
        Error error;
        if (accept(editor, name, context, &error))
            break;
        widget_set_message(why, error.message);
    }
    gtk_widget_destroy(dialog);
}

char *list_of_files(const char *words, const GPtrArray *paths) {
    enum { MOST_LISTED = 8 };
    GString *text = g_string_new(words);
    for (unsigned i = 0; i < MIN(paths->len, MOST_LISTED); i++)
        g_string_append_printf(text, "\n%s", (char *)paths->pdata[i]);
    if (paths->len > MOST_LISTED)
        g_string_append_printf(text, "\nand %u more", paths->len - MOST_LISTED);
    return g_string_free(text, false);
}

bool search_matches(const char *typed, const char *name) {
    g_autofree char *part = g_utf8_casefold(typed, -1), *whole = g_utf8_casefold(name, -1);
    return strstr(whole, g_strstrip(part)) || g_str_match_string(typed, name, true);
}

GtkWidget *widget_scrolled(GtkWidget *child, bool sideways) {
    GtkWidget *scrolled = gtk_scrolled_window_new(NULL, NULL);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scrolled),
                                   sideways ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
                                   GTK_POLICY_AUTOMATIC);
    gtk_container_add(GTK_CONTAINER(scrolled), child);
    return scrolled;
}

GtkWidget *widget_icon_button(const char *icon, const char *tip) {
    GtkWidget *button = gtk_button_new_from_icon_name(icon, GTK_ICON_SIZE_BUTTON);
    g_object_set(button, "tooltip-text", tip, "relief", GTK_RELIEF_NONE, NULL);
    atk_object_set_name(gtk_widget_get_accessible(button), tip);
    return button;
}

static gboolean click_at_once(GtkButton *button) {
    gtk_button_clicked(button);
    return GDK_EVENT_STOP;
}

GtkWidget *widget_prompt_button(GtkWidget *child) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", child, NULL);
    g_signal_connect(button, "mnemonic-activate", G_CALLBACK(click_at_once), NULL);
    return button;
}

GtkWidget *widget_styled(GtkWidget *widget, const char *style) {
    if (style)
        gtk_style_context_add_class(gtk_widget_get_style_context(widget), style);
    return widget;
}

GtkWidget *widget_label(const char *text, const char *style) {
    return widget_styled(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL), style);
}

void widget_set_message(GtkWidget *label, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(GTK_LABEL(label), valid);
}

void widget_pack(GtkWidget *box, GtkWidget *child, bool grows) {
    gtk_box_pack_start(GTK_BOX(box), child, grows, true, 0);
}

void *widget_state(GtkWidget *widget, size_t size) {
    void *state = g_malloc0(size);
    g_object_set_data_full(G_OBJECT(widget), "state", state, g_free);
    return state;
}

bool signature_changes(char **kept, const char *fresh) {
    if (g_strcmp0(*kept, fresh) == 0)
        return false;
    g_free(*kept);
    *kept = g_strdup(fresh);
    return true;
}
