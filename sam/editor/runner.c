#include "sam/editor/panes.h"

#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <signal.h>

enum { MOST_LINES = 2000 };

typedef struct Runner {
    GtkTextView *view;
    GSubprocess *game; /* or NULL */
} Runner;

typedef struct {
    Editor *editor;
    GSubprocess *process;
    GDataInputStream *output;
    char *built; /* what a build is making; NULL for a game */
} Command;

static void append_line(Runner *runner, const char *line) {
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(runner->view);
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    GtkTextIter start, end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    gtk_text_buffer_insert(buffer, &end, valid, -1);
    gtk_text_buffer_insert(buffer, &end, "\n", -1);
    gtk_text_buffer_place_cursor(buffer, &end);
    if (gtk_text_buffer_get_line_count(buffer) > MOST_LINES) {
        gtk_text_buffer_get_start_iter(buffer, &start);
        gtk_text_buffer_get_iter_at_line(buffer, &end, MOST_LINES / 2);
        gtk_text_buffer_delete(buffer, &start, &end);
    }
    gtk_text_view_scroll_mark_onscreen(runner->view, gtk_text_buffer_get_insert(buffer));
}

static void ended(GObject *process, GAsyncResult *result, void *data) {
    Command *command = data;
    Editor *editor = command->editor;
    bool ok = g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, NULL);
    bool is_game = editor->runner->game == command->process;
    bool has_errors = editor->survey && editor->survey->error_count;
    if (is_game)
        editor->runner->game = NULL;
    if (!ok && (is_game || command->built)) {
        shell_show_page(editor, has_errors ? PAGE_PROBLEMS : PAGE_OUTPUT);
        shell_say(editor, has_errors ? "Mend the errors first. Click one to go to it."
                                     : "Something went wrong. Output says what.");
    } else if (command->built) {
        shell_say(editor, "Built %s. The player needs nothing else.", command->built);
    } else if (is_game) {
        shell_say(editor, "The game has ended.");
    }
    editor_refresh(editor);
    g_object_unref(command->output);
    g_object_unref(command->process);
    g_free(command->built);
    g_free(command);
}

static void read_line(GObject *stream, GAsyncResult *result, void *data) {
    Command *command = data;
    g_autofree char *line =
        g_data_input_stream_read_line_finish(G_DATA_INPUT_STREAM(stream), result, NULL, NULL);
    if (!line) {
        g_subprocess_wait_check_async(command->process, NULL, ended, command);
        return;
    }
    append_line(command->editor->runner, line);
    g_data_input_stream_read_line_async(command->output, G_PRIORITY_LOW, NULL, read_line, command);
}

static GSubprocess *start(Editor *editor, const char *const *arguments, const char *built) {
    Error error;
    GSubprocess *process = start_sam(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, arguments, &error);
    if (!process) {
        dialog_tell(editor->window, "That cannot be started", error.message);
        return NULL;
    }
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(editor->runner->view), "", 0);
    Command *command = g_new(Command, 1);
    *command =
        (Command){editor, process, g_data_input_stream_new(g_subprocess_get_stdout_pipe(process)),
                  g_strdup(built)};
    g_data_input_stream_read_line_async(command->output, G_PRIORITY_LOW, NULL, read_line, command);
    return process;
}

void runner_stop(Editor *editor) {
    if (editor->runner->game) {
        g_subprocess_send_signal(editor->runner->game, SIGTERM);
        shell_say(editor, "The game has ended.");
    }
    editor->runner->game = NULL;
}

void runner_play(Editor *editor, const char *scene) {
    runner_stop(editor);
    const char *folder = workspace_folder(editor->workspace);
    editor->runner->game =
        start(editor, (const char *[]){"run", folder, scene ? "--scene" : NULL, scene, NULL}, NULL);
    if (editor->runner->game)
        shell_say(editor, "Playing. Whatever you save now shows in the game at once.");
}

void runner_build(Editor *editor, const char *output) {
    const char *folder = workspace_folder(editor->workspace);
    if (start(editor, (const char *[]){"build", folder, "-o", output, NULL}, output))
        shell_say(editor, "Building…");
}

bool runner_is_playing(const Editor *editor) {
    return editor->runner->game != NULL;
}

GtkWidget *runner_create(Editor *editor) {
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                                   "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "left-margin", 6, "top-margin", 4, NULL);
    editor->runner = widget_state(view, sizeof(Runner));
    editor->runner->view = GTK_TEXT_VIEW(view);
    append_line(editor->runner, "What the game prints, and any fault in a script, shows here.");
    return widget_scrolled(view, true);
}
