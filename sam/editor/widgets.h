/* Dialogs and small widgets that several panes use. */
#pragma once

#include "sam/editor/editor.h"

/* Gives the index of the button that was pressed, or -1. The last is the default. */
int dialog_ask(GtkWindow *parent, const char *question, const char *detail,
               const char *const *buttons);
void dialog_tell(GtkWindow *parent, const char *what, const char *detail);

/* Asks for a name until `accept` takes one, showing why it did not. */
typedef bool AcceptName(Editor *editor, const char *name, const void *context, Error *error);
void dialog_name(Editor *editor, const char *title, const char *button, const char *first,
                 AcceptName *accept, const void *context);

typedef struct {
    AssetKind kind;       /* for its picture, or ASSET_NONE */
    const char *name;     /* what is picked */
    const char *label;    /* or NULL to show the name */
    const char *pictured; /* the asset whose picture it has, or NULL for that of its name */
} Choice;

typedef ARRAY_OF(Choice) Choices;

/* A searchable list that pops up from a widget. It copies the choices. */
void picker_open(Editor *editor, GtkWidget *anchor, Choices choices,
                 void (*picked)(void *context, const char *name), void *context);

/* Whether a name holds what was typed, in any letter case. */
bool search_matches(const char *typed, const char *name);
GtkWidget *widget_scrolled(GtkWidget *child, bool sideways);
GtkWidget *widget_icon_button(const char *icon, const char *tip);
/* A button waits a moment after its Alt key, and would lose what a quick typist types next. */
GtkWidget *widget_prompt_button(GtkWidget *child);
/* Left-aligned, with a style class or NULL. */
/* GTK takes only UTF-8, and a message may hold a file's name or be cut short. */
void widget_set_message(GtkWidget *label, const char *text);
GtkWidget *widget_label(const char *text, const char *style);
GtkWidget *widget_styled(GtkWidget *widget, const char *style);
void widget_pack(GtkWidget *box, GtkWidget *child, bool grows);
/* Zeroed memory that is freed when the widget is. */
void *widget_state(GtkWidget *widget, size_t size);
/* Whether a text differs from the one that was kept, which it then replaces. */
bool signature_changes(char **kept, const char *fresh);

/* For a dialog: the first few paths, a line each, after some words. The caller frees it. */
char *list_of_files(const char *words, const GPtrArray *paths);
