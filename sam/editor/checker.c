#include "sam/editor/panes.h"

#include "common/file.h"
#include "sam/editor/widgets.h"
#include "sam/project/title_stamp.h"

#include <string.h>

enum { SETTLE_MILLISECONDS = 150, WATCH_MILLISECONDS = 500, LONGEST_UNKEPT_MILLISECONDS = 1000 };

typedef struct Checker {
    Editor *editor;
    guint settle_source, keep_source;
    bool is_surveying, is_wanted_again, is_stamping;
    unsigned kept_revision;
    uint64_t stamp;
    char *preview_path, *preview_version;
    SurveyRequest request; /* the thread's, while it is surveying */
} Checker;

typedef struct {
    Editor *editor;
    double fraction;
    char *text;
} Progress;

static void start_survey(Checker *checker);

static gboolean show_progress(void *data) {
    Progress *progress = data;
    if (progress->editor->checker->is_surveying)
        shell_show_progress(progress->editor, progress->fraction, progress->text);
    g_free(progress->text);
    g_free(progress);
    return G_SOURCE_REMOVE;
}

static void note_progress(void *context, size_t done, size_t total, const char *short_path) {
    Progress *progress = g_new(Progress, 1);
    g_autofree char *name = g_utf8_make_valid(short_path, -1);
    *progress = (Progress){((Checker *)context)->editor, (double)done / (double)total,
                           g_strdup_printf("Converting %s", name)};
    g_idle_add(show_progress, progress);
}

static void survey_in_thread(GTask *task, void *source G_GNUC_UNUSED, void *request,
                             GCancellable *cancel G_GNUC_UNUSED) {
    g_task_return_pointer(task, survey_make(request), NULL);
}

static void survey_done(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *data) {
    Checker *checker = data;
    Survey *survey = g_task_propagate_pointer(G_TASK(result), NULL);
    checker->is_surveying = false;
    bool has_new_preview = survey->preview_version &&
                           signature_changes(&checker->preview_version, survey->preview_version);
    shell_show_progress(checker->editor, -1, "");
    editor_take_survey(checker->editor, survey, has_new_preview ? checker->preview_path : NULL);
    if (checker->is_wanted_again)
        start_survey(checker);
}

static void start_survey(Checker *checker) {
    Editor *editor = checker->editor;
    checker->is_wanted_again = checker->is_surveying;
    if (checker->is_surveying)
        return;
    Error error;
    if (!draft_update(editor->draft, &error))
        shell_say(editor, "%s", error.message);
    checker->is_surveying = true;
    checker->request = (SurveyRequest){draft_path(editor->draft), checker->preview_path,
                                       checker->preview_version, note_progress, checker};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, survey_done, checker);
    g_task_set_task_data(task, &checker->request, NULL);
    g_task_run_in_thread(task, survey_in_thread);
}

/* Until something is changed here, a copy from an earlier crash is left alone. */
static gboolean keep_copy(void *data) {
    Checker *checker = data;
    Editor *editor = checker->editor;
    checker->keep_source = 0;
    Error error;
    if (checker->kept_revision != workspace_revision(editor->workspace) &&
        !recovery_store(editor->recovery, editor->workspace, &error))
        shell_say(editor, "Save soon: no spare copy can be kept. %s", error.message);
    checker->kept_revision = workspace_revision(editor->workspace);
    return G_SOURCE_REMOVE;
}

static gboolean settled(void *data) {
    Checker *checker = data;
    if (stage_pane_is_busy(checker->editor))
        return G_SOURCE_CONTINUE;
    checker->settle_source = 0;
    start_survey(checker);
    return G_SOURCE_REMOVE;
}

void checker_note_change(Editor *editor) {
    Checker *checker = editor->checker;
    g_clear_handle_id(&checker->settle_source, g_source_remove);
    checker->settle_source = g_timeout_add(SETTLE_MILLISECONDS, settled, checker);
    if (!checker->keep_source)
        checker->keep_source = g_timeout_add(LONGEST_UNKEPT_MILLISECONDS, keep_copy, checker);
}

/* The question may come in the middle of typing, so a stray key must keep what is being typed. */
static bool settle_conflict(Editor *editor, const char *path) {
    bool is_gone = !workspace_get_saved(editor->workspace, path);
    g_autofree char *detail = g_strdup_printf(
        "Its change to %s clashes with one that you have not saved. %s If you take theirs, Undo "
        "brings yours back.",
        path,
        is_gone ? "If you keep yours, saving makes the file again."
                : "If you keep yours, saving moves theirs to File › Earlier Versions.");
    int answer = dialog_ask(editor->window,
                            is_gone ? "Another program removed this file"
                                    : "Another program changed this file",
                            detail, (const char *[]){"_Take Theirs", "_Keep Mine", NULL});
    if (answer == 0) {
        workspace_begin(editor->workspace, "Change by another program", NULL);
        workspace_revert(editor->workspace, path);
        editor_changed(editor);
    }
    return answer >= 0;
}

bool checker_notice_disk(Editor *editor) {
    unsigned revision = workspace_revision(editor->workspace);
    g_autoptr(GPtrArray) conflicts = workspace_notice_disk(editor->workspace);
    if (revision != workspace_revision(editor->workspace))
        shell_say(editor, "Took in what another program saved.");
    draft_relist(editor->draft);
    editor_changed(editor);
    bool is_settled = true;
    for (unsigned i = 0; i < conflicts->len; i++)
        is_settled &= settle_conflict(editor, conflicts->pdata[i]);
    return is_settled;
}

static void stamp_in_thread(GTask *task, void *source G_GNUC_UNUSED, void *folder,
                            GCancellable *cancel G_GNUC_UNUSED) {
    uint64_t stamp = title_stamp(folder);
    g_task_return_pointer(task, g_memdup2(&stamp, sizeof stamp), g_free);
}

/* A drag or a dialog is left to finish first. */
static void stamp_done(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *data) {
    Checker *checker = data;
    g_autofree uint64_t *stamp = g_task_propagate_pointer(G_TASK(result), NULL);
    if (*stamp != checker->stamp && !stage_pane_is_busy(checker->editor) &&
        !gtk_grab_get_current()) {
        checker->stamp = *stamp;
        checker_notice_disk(checker->editor);
    }
    checker->is_stamping = false;
}

static gboolean watch(void *data) {
    Checker *checker = data;
    if (!checker->is_stamping) {
        checker->is_stamping = true;
        g_autoptr(GTask) task = g_task_new(NULL, NULL, stamp_done, checker);
        g_task_set_task_data(task, g_strdup(workspace_folder(checker->editor->workspace)), g_free);
        g_task_run_in_thread(task, stamp_in_thread);
    }
    return G_SOURCE_CONTINUE;
}

void checker_start(Editor *editor) {
    Checker *checker = editor->checker = g_new(Checker, 1);
    *checker = (Checker){.editor = editor,
                         .stamp = title_stamp(workspace_folder(editor->workspace)),
                         .preview_path =
                             g_build_filename(draft_path(editor->draft), ".preview.pak", NULL)};
    g_timeout_add(WATCH_MILLISECONDS, watch, checker);
    start_survey(checker);
}
