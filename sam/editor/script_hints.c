/* Completion and explanations in the script pane. The answers are the language server's. */
#include "sam/editor/panes.h"

#include "common/folder.h"
#include "noggin/lsp/features.h"

#include <gtksourceview/gtksource.h>
#include <string.h>

typedef struct {
    GObject parent;
    Editor *editor;
} ScriptHints;

typedef struct {
    GObjectClass parent;
} ScriptHintsClass;

static json_t *ask(Editor *editor, const GtkTextIter *place, json_t *(*feature)(const Question *)) {
    const char *path = script_pane_path(editor);
    if (!path || !path_has_extension(path, "nog"))
        return NULL;
    g_autofree char *text = NULL,
                    *whole_path = g_build_filename(draft_path(editor->draft), path, NULL);
    g_object_get(gtk_text_iter_get_buffer(place), "text", &text, NULL);
    Document document = {whole_path, whole_path, text};
    size_t offset =
        (size_t)(g_utf8_offset_to_pointer(text, gtk_text_iter_get_offset(place)) - text);
    return feature(&(Question){&(Documents){&document, 1, 1}, &document, offset});
}

static const char *string_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

char *script_hints_explain(Editor *editor, const GtkTextIter *place) {
    json_t *answer = ask(editor, place, feature_hover);
    g_auto(GStrv) parts =
        g_strsplit(string_in(json_object_get(answer, "contents"), "value"), "```", 3);
    json_decref(answer);
    if (g_strv_length(parts) < 3)
        return NULL;
    g_autoptr(GString) doc = g_string_new(g_strstrip(parts[2]));
    g_string_replace(doc, "\\", "", 0);
    g_string_replace(doc, "`", "", 0);
    return g_markup_printf_escaped("<tt><b>%s</b></tt>%s%s",
                                   g_strstrip(parts[1] + strlen("noggin")), doc->len ? "\n" : "",
                                   doc->str);
}

/* Of the name that is being typed. In quotes that is an asset's, which may hold dots and dashes. */
static GtkTextIter find_start(const GtkTextIter *cursor) {
    GtkTextIter start = *cursor, quote = *cursor;
    bool is_quoted = false;
    for (gtk_text_iter_set_line_offset(&start, 0); gtk_text_iter_compare(&start, cursor) < 0;) {
        bool is_quote = gtk_text_iter_get_char(&start) == '"';
        gtk_text_iter_forward_char(&start);
        is_quoted ^= is_quote;
        quote = is_quote ? start : quote;
    }
    for (GtkTextIter before = start; !is_quoted && gtk_text_iter_backward_char(&before);
         start = before)
        if (!g_unichar_isalnum(gtk_text_iter_get_char(&before)) &&
            gtk_text_iter_get_char(&before) != '_')
            break;
    return is_quoted ? quote : start;
}

static void populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context) {
    GtkTextIter cursor;
    GList *proposals = NULL;
    if (gtk_source_completion_context_get_iter(context, &cursor)) {
        GtkTextIter start = find_start(&cursor);
        g_autofree char *typed = gtk_text_iter_get_text(&start, &cursor);
        json_t *items = ask(((ScriptHints *)provider)->editor, &cursor, feature_completion);
        for (size_t i = json_array_size(items); i-- > 0;) {
            const json_t *item = json_array_get(items, i);
            const char *name = string_in(item, "label"), *detail = string_in(item, "detail");
            g_autofree char *usage =
                g_strndup(detail, strcmp(name, detail) != 0 ? strcspn(detail, "\n") : 0);
            g_autofree char *markup = g_markup_printf_escaped(
                "%s  <span alpha='55%%' size='small'>%s</span>", name, usage);
            if (g_ascii_strncasecmp(name, typed, strlen(typed)) == 0)
                proposals =
                    g_list_prepend(proposals, g_object_new(GTK_SOURCE_TYPE_COMPLETION_ITEM,
                                                           "markup", markup, "text", name, NULL));
        }
        json_decref(items);
    }
    gtk_source_completion_context_add_proposals(context, provider, proposals, true);
    g_list_free_full(proposals, g_object_unref);
}

static gboolean get_start(GtkSourceCompletionProvider *provider G_GNUC_UNUSED,
                          GtkSourceCompletionContext *context,
                          GtkSourceCompletionProposal *proposal G_GNUC_UNUSED, GtkTextIter *start) {
    GtkTextIter cursor;
    bool is_known = gtk_source_completion_context_get_iter(context, &cursor);
    if (is_known)
        *start = find_start(&cursor);
    return is_known;
}

/* Only when asked: a list that came by itself would take the Enter that ends a line. */
static GtkSourceCompletionActivation
get_activation(GtkSourceCompletionProvider *provider G_GNUC_UNUSED) {
    return GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
}

static void fill_interface(void *interface, void *unused G_GNUC_UNUSED) {
    GtkSourceCompletionProviderIface *provider = interface;
    provider->populate = populate;
    provider->get_start_iter = get_start;
    provider->get_activation = get_activation;
}

void script_hints_attach(Editor *editor, GtkTextView *view) {
    GType type = g_type_register_static_simple(
        G_TYPE_OBJECT, "ScriptHints", sizeof(ScriptHintsClass), NULL, sizeof(ScriptHints), NULL, 0);
    g_type_add_interface_static(type, GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                &(GInterfaceInfo){.interface_init = fill_interface});
    ScriptHints *hints = g_object_new(type, NULL);
    hints->editor = editor;
    GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(view));
    g_object_set(completion, "show-headers", FALSE, "show-icons", FALSE, "accelerators", 0, NULL);
    gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(hints), NULL);
    g_object_unref(hints);
}
